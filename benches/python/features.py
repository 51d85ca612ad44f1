"""Times the rest of the Python package beside what NumPy or SciPy offers in its place.

Run it as peers.py is run.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from peers import Job, Match, Row, report
from scipy.stats import qmc, truncnorm

import dicegrid as dg

N = 50_003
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


def distributions() -> Iterator[Row]:
    draws: dict[str, Job] = {
        "exponential(2)": partial(RNG.exponential, 0.5, (N, 3)),
        "lognormal(0,0.3)": partial(RNG.lognormal, 0, 0.3, (N, 3)),
        "triangular(1,2,5)": partial(RNG.triangular, 1, 2, 5, (N, 3)),
        "integer(2,9)": partial(RNG.integers, 2, 9, (N, 3)),
        "categorical(1,2,7)": partial(RNG.choice, 3, (N, 3), p=[0.1, 0.2, 0.7]),
    }
    for text, theirs in draws.items():
        ours = partial(TABLE.map(text).__getitem__, np.s_[0:N, 0:3])
        yield f"`{text}`", NUMPY, partial(alike, ours, theirs)

    cut = TABLE.map("truncatednormal(0,1,-1,2)")
    theirs = partial(truncnorm(-1, 2).rvs, (N, 3), random_state=RNG)
    yield "Truncated normal", "SciPy", partial(alike, lambda: cut[0:N, 0:3], theirs)
    covariance = 0.5 + 0.5 * np.eye(11)
    vectors = TABLE.map(dg.MultivariateNormal(np.zeros(11), covariance))
    theirs = partial(RNG.multivariate_normal, np.zeros(11), covariance, 5003, method="cholesky")
    yield (
        "Multivariate normal, 11 dimensions",
        NUMPY,
        lambda: (5003 * 11, *correlated(vectors, theirs)),
    )
    yield (
        "Latin hypercube",
        "SciPy",
        partial(
            alike,
            lambda: dg.LatinHypercube(N, seed=7)[:, 0:3],
            lambda: qmc.LatinHypercube(3, rng=7).random(N),
        ),
    )


def correlated(table: Any, theirs: Job) -> tuple[Job, Job]:
    for values in (table[0:5003], theirs()):
        assert abs(np.cov(values.T)[0, 1] - 0.5) < 0.1
    return lambda: table[0:5003], theirs


def addressed() -> Iterator[Row]:
    """These have no twin in NumPy, so the peer draws as many plain numbers."""
    items, uniforms = RNG.integers(0, 2**16, N), partial(RNG.random, N)
    samplers = dg.Sampler.at(items % 1920, items // 1920, index=3, seed=7)
    noise, others = dg.PairNoise(seed=7), np.arange(N)
    rows, columns = others * 977, items % 32
    jobs: dict[str, tuple[Job, Job]] = {
        "Scattered Sobol cells": (lambda: dg.Sobol(7)[rows, columns], uniforms),
        "Scattered Philox cells": (lambda: TABLE[rows, items], uniforms),
        "Sampler, 4-D draws at a step": (
            lambda: samplers.uniform(4, step=1),
            partial(RNG.random, (N, 4), np.float32),
        ),
        "Sampler, 4-D draws in a new domain": (
            lambda: samplers.domain(1).uniform(4),
            partial(RNG.random, (N, 4), np.float32),
        ),
        "Pair noise, normal": (
            lambda: noise.normal(3, items, others),
            partial(RNG.standard_normal, N),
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
        partial(alike, lambda: dg.Permutation(N, seed=7)[0:N], partial(RNG.permutation, N)),
    )
    pairs = dg.Pairs((300, 300), dg.PowerLaw(min=1, max=100, mu=2), seed=7)
    yield (
        "Power-law pairs, a pair",
        "NumPy, the same steps",
        partial(alike, lambda: pairs.batch(sweep=3, count=N).targets[:, 0], numpy_targets),
    )


def numpy_targets() -> Any:
    lengths = (1 - RNG.random(N) * (1 - 100.0**-2)) ** -0.5
    angles = RNG.uniform(0, 2 * np.pi, N)
    jumps = np.rint(lengths * [np.cos(angles), np.sin(angles)]).astype(np.int64)
    return ((RNG.integers(0, 300, (2, N)) + jumps) % 300)[0]


if __name__ == "__main__":
    report("Python, the other features", [*distributions(), *addressed()])
