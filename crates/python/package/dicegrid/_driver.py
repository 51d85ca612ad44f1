"""The loops of an integration: its rounds, and the pilot that chooses its plan."""

from concurrent.futures import Executor
from dataclasses import replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._estimate import Estimate
from ._job import Job, Run
from ._plan import Plan
from ._progress import Bar
from ._workers import DaskClient, Workers


class Driver:
    """Evaluates what the library asks for, here or on an executor."""

    def __init__(self, run: Run, executor: Executor | DaskClient | None, bar: Bar) -> None:
        self._run, self._bar = run, bar
        self._workers = None if executor is None else Workers(executor, run.job)

    def finish(self) -> _native.Estimate:
        run, bar = self._run, self._bar
        apart = bar.done - run.integral.done()
        while True:
            tasks, planned, estimate = run.integral.next()
            bar.planned = apart + planned
            if estimate is not None:
                return estimate
            if self._workers is not None:
                self._workers.evaluate(run, tasks, bar.advance)
            else:
                for task in tasks:
                    run.evaluate(task, bar.advance)

    def probe(self, flat: list[NDArray[np.float64]]) -> list[NDArray[np.float64]]:
        run, bar = self._run, self._bar
        blocks = [one.reshape(-1, run.job.dimensions, order="F") for one in flat]
        count = sum(map(len, blocks))
        bar.planned = max(bar.planned, bar.done + count, run.job.points * run.job.replicates)
        if self._workers is not None:
            values = self._workers.probe(run, blocks)
        else:
            # An integrand may use one array for all its results.
            values = [run.probe(block).copy() for block in blocks]
        bar.advance(count)
        return values

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._workers is not None:
            self._workers.close()


def planned(opening: Run, executor: Executor | DaskClient | None, bar: Bar) -> tuple[Run, int]:
    """The final run of the method "auto", and the values taken that are no part of it."""
    with Driver(opening, executor, bar) as driver:
        last_round = driver.finish() if _has_tolerance(opening.job) else None
        plan, points, replicates, taken = opening.integral.choose(last_round, driver.probe)
    job = replace(
        opening.job, method="sobol", plan=Plan(plan), points=points, replicates=replicates
    )
    run = Run(job, opening.shape)
    if not plan.is_plain():
        return run, taken + opening.integral.done()
    run.integral.merge(opening.integral.take_sums())
    return run, taken


def continuing(job: Job, earlier: Estimate) -> Job:
    """What an automatic job becomes when it goes on from a result: a run of that result's plan."""
    plain = earlier.plan is None or earlier.plan._native.is_plain()
    replicates = max(job.replicates, earlier.replicates)
    if _has_tolerance(job):
        job = replace(job, replicates=replicates)
        return (
            job if plain else replace(job, method="sobol", plan=earlier.plan, points=earlier.points)
        )
    left = job.points * job.replicates - earlier.evaluations + earlier.points * earlier.replicates
    points = earlier.points << max((left // (earlier.points * replicates)).bit_length() - 1, 0)
    replicates = max(left // points, earlier.replicates)
    return replace(job, method="sobol", plan=earlier.plan, points=points, replicates=replicates)


def _has_tolerance(job: Job) -> bool:
    return any(bounds != (None, None) for bounds in job.tolerances)
