"""Integration with error bars, here or on an executor."""

from collections.abc import Iterable
from concurrent.futures import Executor, as_completed
from typing import Any, Protocol, SupportsFloat, SupportsIndex

import numpy as np

from ._arguments import Path, path_of, seed_of, whole
from ._job import Integrand, Job, Piece, Run, evaluate_apart, size
from ._law import LawLike, law_of
from ._mappable import method_text
from ._progress import Bar
from ._record import Table
from ._value import Value


class DaskClient(Protocol):
    """What is used of `dask.distributed.Client`."""

    def get_executor(self, **options: Any) -> Any: ...


class Estimate(Value):
    """The result of `integrate`. The first four are floats, or arrays for several outputs.

    Attributes:
        value: The mean of the replicates' means.
        standard_error: The estimated standard deviation of `value`.
        low, high: The ends of Student's t interval.
        converged: False if the budget ended before a tolerance was met.
        points: The points in each replicate.
        replicates: The number of replicates.
        seed: The seed, also where it was drawn for `seed=None`.
    """

    _FIELDS = (
        "value",
        "standard_error",
        "low",
        "high",
        "converged",
        "points",
        "replicates",
        "seed",
    )
    __slots__ = _FIELDS
    __hash__ = None  # type: ignore[assignment]

    def __init__(
        self,
        value: Any,
        standard_error: Any,
        low: Any,
        high: Any,
        converged: bool,
        points: int,
        replicates: int,
        seed: int,
    ) -> None:
        self.value, self.standard_error, self.low, self.high = value, standard_error, low, high
        self.converged, self.points, self.replicates, self.seed = (
            converged,
            points,
            replicates,
            seed,
        )

    def _arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._FIELDS}


def integrate(
    f: Integrand,
    dimensions: SupportsIndex | None = None,
    *,
    seed: SupportsIndex | None,
    path: Path = (),
    method: str | type[Table] = "sobol",
    distribution: LawLike | None = None,
    points: SupportsIndex = 1024,
    replicates: SupportsIndex = 16,
    abs_tol: SupportsFloat | None = None,
    rel_tol: SupportsFloat | None = None,
    max_points: SupportsIndex = 2**24,
    confidence: SupportsFloat = 0.95,
    block_points: SupportsIndex | None = None,
    executor: Executor | DaskClient | None = None,
    progress: bool = False,
) -> Estimate:
    """The mean of `f` over the unit cube or a distribution, with a confidence interval.

    Args:
        f: Maps points of the shape (n, dimensions) to finite values of the shape (n,) or (n, k).
            Each call gets a new float64 array in Fortran order, which it may keep or change.
        dimensions: It may be left out if the distribution has a number of columns.
        seed, path: As for `Sobol`. Replicate r is the table's `child(r)`.
        method: A class such as `Sobol`, or its name. A Latin hypercube gets `points` rows.
        distribution: Anything that a table's `map` takes.
        points: The points in each replicate. Sobol prefers a power of two.
        replicates: The number of independent replicates, from whose spread the interval comes.
        abs_tol, rel_tol: `points` doubles until every output's half-width is below `abs_tol`, or
            below `rel_tol` times its value.
        max_points: The most points in each replicate that doubling may reach.
        confidence: The probability that an interval is meant to cover the integral.
        block_points: The most points in one call of `f`. By default they fit the cache.
        executor: A Dask client or a `concurrent.futures` executor. The bits stay the same.
        progress: Show a bar on standard error.

    >>> r = dg.integrate(lambda x: x.sum(axis=1) ** 2, dimensions=3, seed=7, abs_tol=1e-4)
    >>> r.converged and abs(r.value - 2.5) < 2e-4
    True
    """
    law = law_of(distribution)
    if dimensions is None and law.columns is None:
        raise TypeError("dimensions is needed, unless the distribution has a number of columns")
    dimensions = whole(law.columns if dimensions is None else dimensions, "dimensions")
    if law.columns not in (None, dimensions):
        raise ValueError(f"dimensions must be the distribution's {law.columns}, got {dimensions}")
    job = Job(
        integrand=f,
        method=method_text(method, whole(points, "points")),
        seed=seed_of(seed),
        path=path_of(path),
        distribution=law.distribution,
        dimensions=dimensions,
        points=whole(points, "points"),
        replicates=whole(replicates, "replicates", 32),
        abs_tol=None if abs_tol is None else float(abs_tol),
        rel_tol=None if rel_tol is None else float(rel_tol),
        max_points=whole(max_points, "max_points"),
        confidence=float(confidence),
        block_points=_block_points(block_points, dimensions),
    )
    run, pool = Run(job), _executor_of(executor)
    with Bar(progress) as bar:
        pieces, outcome = run.integral.next()
        while outcome is None:
            bar.planned += sum(map(size, pieces))
            if pool is None:
                for task in job.tasks(pieces):
                    run.evaluate(task, bar.advance)
            else:
                _share_out(run, job.tasks(pieces), pool, bar)
            pieces, outcome = run.integral.next()
    intervals, taken, converged = outcome
    value, error, low, high = (
        np.reshape(field, run.shape) if run.shape else field[0]
        for field in zip(*intervals, strict=True)
    )
    return Estimate(value, error, low, high, converged, taken, job.replicates, job.seed)


def _block_points(given: SupportsIndex | None, dimensions: int) -> int:
    if given is not None:
        return whole(given, "block_points")
    # As many as stay in the cache, but enough to pay for a call while a block is below 8 MiB.
    cached, most = (cells // max(dimensions, 1) for cells in (2**16, 2**20))
    return max(min(max(cached, 256), most, 2**14), 1)


def _executor_of(given: Executor | DaskClient | None) -> Executor | None:
    if given is None or isinstance(given, Executor):
        return given
    if not hasattr(given, "get_executor"):
        raise TypeError(f"executor must be a Dask client or an Executor, got {given!r}")
    # A pure task would be named by its pickle, which can miss what the integrand depends on.
    executor: Executor = given.get_executor(pure=False)
    return executor


def _share_out(run: Run, tasks: Iterable[Piece], executor: Executor, bar: Bar) -> None:
    sizes = {}
    try:
        for task in tasks:
            sizes[executor.submit(evaluate_apart, run.job, task)] = size(task)
        for future in as_completed(sizes):
            run.merge(*future.result())
            bar.advance(sizes[future])
    finally:
        for future in sizes:
            future.cancel()
