"""An integration's tasks on an executor, whose workers are each sent the integrand once."""

import os
import platform
import uuid
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, Executor, Future, wait
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from ._estimate import Shape
from ._job import Job, Piece, Run, size

# `wait` does not wake for a future that was cancelled before it ran, so they are looked over.
_SECONDS_BETWEEN_LOOKS = 0.05
_JOBS_KEPT = 4

_jobs: OrderedDict[str, Job] = OrderedDict()
"""In a worker: the latest jobs that it was sent, by name."""


class DaskClient(Protocol):
    """What is used of `dask.distributed.Client`."""

    def get_executor(self, **options: Any) -> Any: ...

    def submit(self, function: Any, /, *arguments: Any, **options: Any) -> Any: ...


class _Answer(NamedTuple):
    sums: str
    shape: Shape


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
        pending: dict[Future[_Answer | _Unknown], Piece] = {}
        copies, shape, self._sent = int(not self._sent), run.shape, True
        try:
            while tasks or pending:
                for index, task in enumerate(tasks):
                    pending[self._submit(task, shape, index < copies)] = task
                wait(pending, _SECONDS_BETWEEN_LOOKS, FIRST_EXCEPTION)
                tasks, lacking = [], set()
                for future in [future for future in pending if future.done()]:
                    task, answer = pending.pop(future), future.result()
                    if isinstance(answer, _Unknown):
                        tasks.append(task)
                        lacking.add(answer.worker)
                    else:
                        run.merge(*answer)
                        done(size(task))
                copies = len(lacking)
        finally:
            for future in pending:
                future.cancel()

    def close(self) -> None:
        """Frees the job in this process, whose threads may have been the workers."""
        _jobs.pop(self._name, None)
        self._on_cluster = None

    def _submit(self, task: Piece, shape: Shape | None, with_job: bool) -> Future[Any]:
        if self._on_cluster is not None:
            return self._executor.submit(_evaluate, self._on_cluster, task, shape)
        job = self._job if with_job else None
        return self._executor.submit(_evaluate_by_name, self._name, job, task, shape)


class _Parcel:
    """Keeps Dask from taking the job apart in search of futures."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def open(self) -> Job:
        return self._job


def _evaluate(job: Job, task: Piece, shape: Shape | None) -> _Answer:
    run = Run(job, shape)
    run.evaluate(task, lambda _points: None)
    return _Answer(str(run.integral.take_sums()), run.shape or ())


def _evaluate_by_name(
    name: str, job: Job | None, task: Piece, shape: Shape | None
) -> _Answer | _Unknown:
    if job is not None:
        _jobs[name] = job
        with suppress(KeyError):
            while len(_jobs) > _JOBS_KEPT:
                _jobs.popitem(last=False)
    job = job or _jobs.get(name)
    return _Unknown((platform.node(), os.getpid())) if job is None else _evaluate(job, task, shape)
