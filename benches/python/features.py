"""Times the rest of the Python package beside what NumPy or SciPy offers in its place.

Run it as peers.py is run.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from peers import Job, Match, Row, report
from scipy.special import gammaincinv, ndtr
from scipy.stats import qmc, truncnorm

import dicegrid as dg

SMALL, LARGE = 103, 50_003
RNG, TABLE = np.random.default_rng(7), dg.Philox(7)
NUMPY = "NumPy PCG64"


def alike(ours: Job, theirs: Job) -> Match:
    """The jobs, once their results have shown the same size and about the same mean and spread."""
    first, second = np.asarray(ours(), float), np.asarray(theirs(), float)
    assert first.size == second.size
    error = 8 * second.std() / np.sqrt(first.size)
    assert (
        abs(first.mean() - second.mean()) <= error and abs(first.std() - second.std()) <= 3 * error
    )
    return first.size, ours, theirs


def at_both_sizes(rows: Callable[[int], Iterator[Row]]) -> Iterator[Row]:
    for n in SMALL, LARGE:
        for work, peer, match in rows(n):
            yield f"{work}, {n} rows", peer, match


def distributions(n: int) -> Iterator[Row]:
    draws: dict[str, Job] = {
        "exponential(2)": partial(RNG.exponential, 0.5, (n, 3)),
        "lognormal(0,0.3)": partial(RNG.lognormal, 0, 0.3, (n, 3)),
        "triangular(1,2,5)": partial(RNG.triangular, 1, 2, 5, (n, 3)),
        "integer(2,9)": partial(RNG.integers, 2, 9, (n, 3)),
        "categorical(1,2,7)": partial(RNG.choice, 3, (n, 3), p=[0.1, 0.2, 0.7]),
    }
    for text, theirs in draws.items():
        ours = partial(TABLE.map(text).__getitem__, np.s_[0:n, 0:3])
        yield f"`{text}`", NUMPY, partial(alike, ours, theirs)

    cut = TABLE.map("truncatednormal(0,1,-1,2)")
    theirs = partial(truncnorm(-1, 2).rvs, (n, 3), random_state=RNG)
    yield "Truncated normal", "SciPy", partial(alike, lambda: cut[0:n, 0:3], theirs)
    covariance = 0.5 + 0.5 * np.eye(11)
    vectors = TABLE.map(dg.MultivariateNormal(np.zeros(11), covariance))
    normals = partial(RNG.multivariate_normal, np.zeros(11), covariance, n, method="cholesky")
    name = "Multivariate normal, 11 dimensions"
    yield name, NUMPY, partial(correlated, lambda: vectors[0:n], normals)
    copula = TABLE.map(dg.Copula(covariance, [dg.Gamma(9)] * 11))
    yield (
        "A copula of 11 gammas",
        "NumPy's normals, SciPy's `ppf`",
        partial(correlated, lambda: copula[0:n], lambda: gammaincinv(9, ndtr(normals()))),
    )
    yield (
        "Latin hypercube",
        "SciPy",
        partial(
            alike,
            lambda: dg.LatinHypercube(n, seed=7)[:, 0:3],
            lambda: qmc.LatinHypercube(3, rng=7).random(n),
        ),
    )


def correlated(ours: Job, theirs: Job) -> Match:
    for values in ours(), theirs():
        assert abs(np.corrcoef(values.T)[0, 1] - 0.5) < 0.02 + 4 / np.sqrt(len(values))
    return values.size, ours, theirs


def addressed(n: int) -> Iterator[Row]:
    """These have no twin in NumPy, so the peer draws as many plain numbers."""
    items, uniforms = RNG.integers(0, 2**16, n), partial(RNG.random, n)
    samplers = dg.Sampler.at(items % 1920, items // 1920, index=3, seed=7)
    noise, others = dg.PairNoise(seed=7), np.arange(n)
    rows, columns = others * 977, items % 32
    jobs: dict[str, tuple[Job, Job]] = {
        "Scattered Sobol cells": (lambda: dg.Sobol(7)[rows, columns], uniforms),
        "Scattered Philox cells": (lambda: TABLE[rows, items], uniforms),
        "Sampler, 4-D draws at a step": (
            lambda: samplers.uniform(4, step=1),
            partial(RNG.random, (n, 4), np.float32),
        ),
        "Sampler, 4-D draws in a new domain": (
            lambda: samplers.domain(1).uniform(4),
            partial(RNG.random, (n, 4), np.float32),
        ),
        "Pair noise, normal": (
            lambda: noise.normal(3, items, others),
            partial(RNG.standard_normal, n),
        ),
        "`reference.sobol_burley`": (
            lambda: dg.reference.sobol_burley(others, columns, 7),
            uniforms,
        ),
        "`reference.indexed_unit`": (
            lambda: dg.reference.indexed_unit(7, 1, 2, others, 0, 0),
            uniforms,
        ),
    }
    for name, (ours, theirs) in jobs.items():
        yield name, f"{NUMPY}, unaddressed", partial(alike, ours, theirs)
    yield (
        "A permutation",
        NUMPY,
        partial(alike, lambda: dg.Permutation(n, seed=7)[0:n], partial(RNG.permutation, n)),
    )
    even = n // 2 * 2
    matching = dg.Matching(even, seed=7)
    yield (
        "A matching",
        NUMPY,
        partial(alike, partial(matching.pairs, 3), partial(RNG.permutation, even)),
    )
    pairs = dg.Pairs((300, 300), dg.PowerLaw(min=1, max=100, mu=2), seed=7)
    yield (
        "Power-law pairs, a pair",
        "NumPy, the same steps",
        partial(
            alike, lambda: pairs.batch(sweep=3, count=n).targets[:, 0], partial(numpy_targets, n)
        ),
    )


def numpy_targets(n: int) -> Any:
    lengths = (1 - RNG.random(n) * (1 - 100.0**-2)) ** -0.5
    angles = RNG.uniform(0, 2 * np.pi, n)
    jumps = np.rint(lengths * [np.cos(angles), np.sin(angles)]).astype(np.int64)
    return ((RNG.integers(0, 300, (2, n)) + jumps) % 300)[0]


def conveniences(n: int) -> Iterator[Row]:
    """What these add to the slice that they stand on."""
    design = dg.Sobol(7).map({"heat": "uniform(300,400)", "layers": "integer(2,9)"})
    record = design.record(rows=range(n))
    for name, job in ("`to_pandas`", lambda: design.to_pandas(n)), ("A replay", record.replay):
        yield name, "the slice", partial(alike, job, lambda: design[0:n])


def estimators() -> Iterator[Row]:
    """In nanoseconds for each value of a cheap integrand of 6 inputs."""

    def f(x: Any) -> Any:
        return np.exp(x.sum(axis=1))

    def match(ours: Job, expected: float, points: int) -> Match:
        assert abs(ours() / expected - 1) < 0.05
        return 16 * points, ours, partial(dg.integrate, f, 6, seed=7, points=points)

    def auto(points: int) -> Any:
        return dg.integrate(f, 6, seed=7, method="auto", points=points).value

    def first_index(points: int) -> Any:
        return dg.sensitivity(f, 6, seed=7, points=points // 8).first.value[0]

    for points in 2**10, 2**15:
        for name, job, expected in (
            ("auto", auto, (np.e - 1) ** 6),
            ("sensitivity", first_index, 0.136),
        ):
            work = f"`{name}`, {16 * points} values"
            yield work, "a Sobol integral", partial(match, partial(job, points), expected, points)


if __name__ == "__main__":
    sized = [
        row for part in (distributions, addressed, conveniences) for row in at_both_sizes(part)
    ]
    report("Python, the other features", [*sized, *estimators()])
