"""Times the tabulated families, users' laws, quantiles and principal paths beside their peers.

Run it as peers.py is run. Where a row makes a law, the time is for that law, and not for a value.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from features import NUMPY, RNG, TABLE, N, alike
from peers import Match, Row, report
from qmcpy import BrownianMotion, DigitalNetB2
from scipy import stats
from scipy.stats.sampling import FastGeneratorInversion

import dicegrid as dg

FAST = "SciPy `FastGeneratorInversion`"
# Our class, its parameters, and the names of NumPy's sampler and SciPy's law.
FAMILIES: list[tuple[Any, tuple[float, ...], str, str]] = [
    (dg.Gamma, (2.5,), "standard_gamma", "gamma"),
    (dg.Gamma, (0.05,), "standard_gamma", "gamma"),
    (dg.Gamma, (70,), "standard_gamma", "gamma"),
    (dg.Beta, (2, 5), "beta", "beta"),
    (dg.Beta, (0.4, 0.7), "beta", "beta"),
    (dg.StudentT, (7,), "standard_t", "t"),
    (dg.Poisson, (0.2,), "poisson", "poisson"),
    (dg.Poisson, (3.5,), "poisson", "poisson"),
    (dg.Poisson, (1000,), "poisson", "poisson"),
    (dg.Poisson, (1e8,), "poisson", "poisson"),
    (dg.Binomial, (12, 0.3), "binomial", "binom"),
    (dg.Binomial, (5000, 0.6), "binomial", "binom"),
    (dg.Binomial, (10**9, 0.1), "binomial", "binom"),
    (dg.NegativeBinomial, (2.5, 0.1), "negative_binomial", "nbinom"),
    (dg.NegativeBinomial, (2.5, 1e-5), "negative_binomial", "nbinom"),
]


def fills() -> Iterator[Row]:
    for family, numbers, sampler, _ in FAMILIES:
        ours = partial(TABLE.map(family(*numbers)).__getitem__, np.s_[0:N, 0:3])
        theirs = partial(getattr(RNG, sampler), *numbers, (N, 3))
        yield f"Fill `{family(*numbers)}`", NUMPY, partial(alike, ours, theirs)


def new_law(family: Any, numbers: tuple[float, ...], cells: Any) -> Any:
    return TABLE.map(family(*numbers))[cells]


def one_cell(family: Any, numbers: tuple[float, ...], frozen: Any) -> Match:
    ours, theirs = partial(new_law, family, numbers, (5, 0)), partial(frozen.ppf, TABLE[5, 0])
    assert np.isclose(ours(), theirs(), rtol=1e-9)
    return 1, ours, theirs


def whole_table(family: Any, numbers: tuple[float, ...], frozen: Any) -> Match:
    """A thousand cells make the table. The peer takes no discrete law, so a gamma stands in."""
    ours = partial(new_law, family, numbers, np.s_[0:1000, 0:1])
    assert np.allclose(ours()[:, 0], frozen.ppf(TABLE[0:1000, 0]), rtol=1e-9)
    peer = stats.gamma(2.5) if hasattr(frozen, "pmf") else frozen
    return 1, ours, partial(FastGeneratorInversion, peer)


def constructions() -> Iterator[Row]:
    for family, numbers, _, name in FAMILIES:
        given, text = (family, numbers, getattr(stats, name)(*numbers)), family(*numbers)
        yield f"One cell of a new `{text}`", "SciPy's frozen `ppf`", partial(one_cell, *given)
        yield f"The table of a new `{text}`", FAST, partial(whole_table, *given)


def tabulated(frozen: Any) -> Match:
    table, peer = TABLE.map(frozen), FastGeneratorInversion(frozen, random_state=RNG)
    return alike(lambda: table[0:N, 0:3], partial(peer.rvs, (N, 3)))


def users_laws() -> Iterator[Row]:
    for frozen in stats.gumbel_r(loc=2, scale=3), stats.chi(3), stats.laplace(), stats.invgamma(9):
        yield f"SciPy's `{frozen.dist.name}`, tabulated", FAST, partial(tabulated, frozen)


def each(family: str, peer: Callable[..., Any], *parameters: Any) -> Match:
    """Our time includes making the uniforms."""
    return alike(lambda: dg.quantile(family, TABLE[0:N, 0], *parameters), lambda: peer(*parameters))


def quantiles() -> Iterator[Row]:
    def spread(low: float, high: float) -> Any:
        return np.exp(RNG.uniform(np.log(low), np.log(high), N))

    for low, high in (0.01, 100), (0.01, 1), (10, 60), (100, 1e6):
        match = partial(each, "poisson", RNG.poisson, spread(low, high))
        yield f"`quantile`, Poisson means from {low} to {high:g}", NUMPY, match
    for most in 20, 1000, 10**6:
        trials, p = spread(1, most).astype(int), RNG.random(N)
        match = partial(each, "binomial", RNG.binomial, trials, p)
        yield f"`quantile`, binomial trials up to {most}", NUMPY, match
    ppf = partial(stats.gamma.ppf, TABLE[0:N, 0])
    for low, high in (0.1, 100), (0.01, 1), (1, 20), (20, 1e4):
        match = partial(each, "gamma", ppf, spread(low, high))
        yield f"`quantile`, gamma shapes from {low} to {high:g}", "SciPy's `ppf`", match


def principal_paths(steps: int) -> Match:
    table = dg.Sobol(7).map(dg.Brownian(np.arange(1, steps + 1) / steps, construction="pca"))
    peer = BrownianMotion(DigitalNetB2(steps, seed=7), decomp_type="PCA")
    return alike(lambda: table[0:1024], partial(peer.gen_samples, 1024))


def rows() -> Iterator[Row]:
    for part in fills, constructions, users_laws, quantiles:
        yield from part()
    for steps in 64, 256:
        yield f"PCA paths of {steps} steps", "QMCPy", partial(principal_paths, steps)


if __name__ == "__main__":
    report("Python, tabulated laws", rows())
