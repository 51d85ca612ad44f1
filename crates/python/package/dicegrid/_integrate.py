"""Integration with error bars, here or on an executor."""

import warnings
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Path, path_of, reals, seed_of, whole
from ._driver import Driver, continuing, planned
from ._estimate import Estimate, Shape, estimate_of, warning_of
from ._job import Integrand, Job, Run, dimensions_of
from ._law import LawLike, law_of
from ._mappable import method_text
from ._plan import Plan
from ._progress import Bar
from ._record import Table
from ._workers import DaskClient

Tolerance: TypeAlias = SupportsFloat | ArrayLike | Iterable[SupportsFloat | None] | None


def integrate(
    f: Integrand,
    dimensions: SupportsIndex | None = None,
    *,
    seed: SupportsIndex | None,
    path: Path = (),
    method: str | type[Table] | Plan = "sobol",
    distribution: LawLike | None = None,
    bounds: ArrayLike | None = None,
    points: SupportsIndex = 1024,
    replicates: SupportsIndex = 16,
    abs_tol: Tolerance = None,
    rel_tol: Tolerance = None,
    max_points: SupportsIndex = 2**24,
    confidence: SupportsFloat = 0.95,
    guards: bool = True,
    resume: Estimate | None = None,
    block_points: SupportsIndex | None = None,
    executor: Executor | DaskClient | None = None,
    progress: bool = False,
) -> Estimate:
    """The mean of `f` over the unit cube or a distribution, or its integral within bounds.

    >>> r = dg.integrate(lambda x: x.sum(axis=1) ** 2, 3, seed=7, method="auto", rel_tol=1e-6)
    >>> r.converged, round(r.value, 4)
    (True, 2.5)

    The result is an `Estimate`: `value` ± `half_width`. If that interval cannot be trusted, or the
    budget ends first, `converged` is false and an `IntegrationWarning` says what to do.

    What to integrate:
        f             Maps n points, an array (n, dimensions), to finite values, (n,) or (n, k).
                      Each call gets a new float64 array in Fortran order, which it may change.
        dimensions    It may be left out if the bounds or the distribution fix it.
        distribution  The points' law: anything that a table's `map` takes.
        bounds        In its place, (low, high) for each dimension. Either may be infinite.

    On which points:
        method        "auto" chooses points to suit `f`, and usually needs far fewer values.
                      Otherwise a result's `plan`, or "sobol", "ars", "philox", "rank1" or
                      "latin-hypercube", by name or as a class.
        seed, path    An integer, or None to draw one; and labels below it, as for `child`.

    For how long:
        abs_tol,      The points double until each output's half-width is below `abs_tol`, or below
        rel_tol       `rel_tol` times its value. An array gives one for each output, or None.
        points        The points in each replicate, best a power of two; with a tolerance, the first
                      number. Without one, "auto" divides `points * replicates` as it sees fit.
        replicates    The independent repeats, from whose spread the interval comes.
        max_points    The most points in each replicate that doubling may reach.
        resume        An earlier result for the same `f`, seed and method, whose values are reused.
                      With it, `seed=None` stands for its seed.

    The interval:
        confidence    The probability that it is meant to cover the integral.
        guards        Allow for skew, jumps, tails and rare events. False gives Student's t alone.

    How it runs:
        executor      A Dask client or a `concurrent.futures` executor. The bits stay the same.
        block_points  The most points in one call of `f`. By default some thousands, or about 8 MiB.
        progress      Show a bar on standard error.
    """
    if resume is not None and not isinstance(resume, Estimate):
        raise TypeError(f"resume must be a result of integrate, got {resume!r}")
    law, box = law_of(distribution), _box(bounds)
    if box is not None and distribution is not None:
        raise ValueError("give bounds or a distribution, not both; TruncatedNormal is bounded")
    fixed, source = (law.columns, "distribution's") if box is None else (len(box), "bounds'")
    dimensions = dimensions_of(dimensions, fixed, source)
    tolerances, tolerance_shape = _tolerances(abs_tol, rel_tol)
    job = Job(
        integrand=f,
        method="sobol"
        if isinstance(method, Plan)
        else method_text(method, whole(points, "points"), ("auto",)),
        plan=method if isinstance(method, Plan) else None,
        seed=resume.seed if resume is not None and seed is None else seed_of(seed),
        path=path_of(path),
        distribution=law.distribution,
        bounds=box,
        dimensions=dimensions,
        points=whole(points, "points"),
        replicates=whole(replicates, "replicates", 32),
        tolerances=tolerances,
        tolerance_shape=tolerance_shape,
        max_points=whole(max_points, "max_points"),
        confidence=float(confidence),
        guards=bool(guards),
        block_points=None if block_points is None else whole(block_points, "block_points"),
    )
    if resume is not None and job.method == "auto":
        job = continuing(job, resume)
    run, domain, apart = Run(job), (job.distribution, job.bounds), 0
    if resume is not None:
        run.merge(_sums_of(resume, domain), np.shape(resume.value))
        apart = resume.evaluations - resume.points * resume.replicates
    with Bar(progress, run.integral.done()) as bar:
        if job.method == "auto":
            run, pilot = planned(run, executor, bar)
            apart += pilot
        with Driver(run, executor, bar) as driver:
            details, shape = driver.finish(), run.shape or ()
    evaluations, checkpoint = apart + run.integral.done(), (run.integral.take_sums(), domain)
    estimate = estimate_of(details, shape, job.seed, checkpoint, run.job.plan, evaluations)
    if not estimate.converged:
        warnings.warn(warning_of(details, shape), stacklevel=2)
    return estimate


def _sums_of(earlier: Estimate, domain: object) -> _native.Sums | str:
    if earlier._checkpoint is None:
        raise ValueError(
            "resume needs an estimate that holds its sums. Those from apply or from version 0.1 "
            "do not; without resume the result is the same"
        )
    sums, earlier_domain = earlier._checkpoint
    if earlier_domain != domain:
        raise ValueError(
            f"resume needs the same distribution and bounds, got {earlier_domain} and then {domain}"
        )
    return sums


def _box(bounds: ArrayLike | None) -> tuple[tuple[float, float], ...] | None:
    if bounds is None:
        return None
    ends = reals(bounds, "bounds")
    if ends.shape[1:] != (2,):
        raise ValueError(f"bounds must be a list of pairs, [(low, high), ...], got {bounds!r}")
    return tuple((low, high) for low, high in ends.tolist())


def _tolerances(*both: Tolerance) -> tuple[tuple[tuple[float | None, float | None], ...], Shape]:
    if all(given is None or type(given) is float for given in both):
        return ((_bound(both[0]), _bound(both[1])),), ()
    absolute, relative = np.broadcast_arrays(*(np.asarray(given, object) for given in both))
    if not absolute.size:
        raise ValueError("a tolerance must be a number, or one for each output, got none")
    pairs = zip(map(_bound, absolute.flat), map(_bound, relative.flat), strict=True)
    return tuple(pairs), absolute.shape


def _bound(given: Any) -> float | None:
    try:
        return None if given is None else float(given)
    except (TypeError, ValueError):
        raise TypeError(
            f"a tolerance must be a number, or one for each output, got {given!r}"
        ) from None
