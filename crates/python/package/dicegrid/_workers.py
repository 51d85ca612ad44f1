"""An integration's tasks on an executor, whose workers are each sent the integrand once."""

import os
import platform
import uuid
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Executor, Future, wait
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._estimate import Shape
from ._job import Job, Piece, Run, size

# `wait` does not wake for a future that was cancelled before it ran, so they are looked over.
_SECONDS_BETWEEN_LOOKS = 0.05
_JOBS_KEPT = 4

_Task: TypeAlias = Callable[[Job], Any]

_jobs: OrderedDict[str, Job] = OrderedDict()
"""In a worker: the latest jobs that it was sent, by name."""


class DaskClient(Protocol):
    """What is used of `dask.distributed.Client`."""

    def get_executor(self, **options: Any) -> Any: ...

    def submit(self, function: Any, /, *arguments: Any, **options: Any) -> Any: ...


class _Unknown(NamedTuple):
    """The answer of a worker that has not been sent the job."""

    worker: tuple[str, int]


class Workers:
    """Dask hands the job from worker to worker. Other executors' workers ask for it and keep it."""

    def __init__(self, executor: Executor | DaskClient, job: Job) -> None:
        self._name, self._job, self._sent = uuid.uuid4().hex, job, False
        self._on_cluster = None
        if isinstance(executor, Executor):
            self._executor = executor
        elif hasattr(executor, "get_executor"):
            # A pure task would be named by its pickle, which can miss the integrand's state.
            self._executor = executor.get_executor(pure=False)
            # Unlike scattered data, a task's result is made again if its worker dies.
            self._on_cluster = executor.submit(_Parcel(job).open, pure=False)
        else:
            raise TypeError(f"executor must be a Dask client or an Executor, got {executor!r}")

    def evaluate(self, run: Run, tasks: list[Piece], done: Callable[[int], object]) -> None:
        """Adds the tasks to the run, and tells `done` the size of each finished one."""

        def accept(index: int, sums: tuple[str, Shape]) -> None:
            run.merge(*sums)
            done(size(tasks[index]))

        self._share_out([partial(_sums, task, run.shape) for task in tasks], accept)

    def probe(self, run: Run, blocks: list[NDArray[np.float64]]) -> list[NDArray[np.float64]]:
        """`Run.probe` of each block."""
        values: dict[int, NDArray[np.float64]] = {}
        self._share_out([partial(_values, block) for block in blocks], values.__setitem__)
        for one in values.values():
            run.check_shape(one.shape[1:])
        return [values[index] for index in range(len(blocks))]

    def _share_out(self, tasks: Sequence[_Task], accept: Callable[[int, Any], None]) -> None:
        pending: dict[Future[Any], int] = {}
        copies, unsent, self._sent = int(not self._sent), list(range(len(tasks))), True
        try:
            while unsent or pending:
                for count, index in enumerate(unsent):
                    pending[self._submit(tasks[index], count < copies)] = index
                wait(pending, _SECONDS_BETWEEN_LOOKS, FIRST_EXCEPTION)
                unsent, lacking = [], set()
                for future in [future for future in pending if future.done()]:
                    index, answer = pending.pop(future), future.result()
                    if isinstance(answer, _Unknown):
                        unsent.append(index)
                        lacking.add(answer.worker)
                    else:
                        accept(index, answer)
                copies = len(lacking)
        finally:
            for future in pending:
                future.cancel()

    def close(self) -> None:
        """Frees the job in this process, whose threads may have been the workers."""
        _jobs.pop(self._name, None)
        self._on_cluster = None

    def _submit(self, task: _Task, with_job: bool) -> Future[Any]:
        if self._on_cluster is not None:
            return self._executor.submit(task, self._on_cluster)
        return self._executor.submit(_by_name, self._name, self._job if with_job else None, task)


class _Parcel:
    """Keeps Dask from taking the job apart in search of futures."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def open(self) -> Job:
        return self._job


def _sums(task: Piece, shape: Shape | None, job: Job) -> tuple[str, Shape]:
    run = Run(job, shape)
    run.evaluate(task, lambda _points: None)
    return str(run.integral.take_sums()), run.shape or ()


def _values(block: NDArray[np.float64], job: Job) -> NDArray[np.float64]:
    # What arrives may be read-only, or be needed again.
    return Run(job).probe(block.copy(order="F"))


def _by_name(name: str, job: Job | None, task: _Task) -> Any:
    if job is not None:
        _jobs[name] = job
        with suppress(KeyError):
            while len(_jobs) > _JOBS_KEPT:
                _jobs.popitem(last=False)
    job = job or _jobs.get(name)
    return _Unknown((platform.node(), os.getpid())) if job is None else task(job)
