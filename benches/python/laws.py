"""Times the tabulated families, users' laws and quantiles beside their peers.

Run it as peers.py is run. Where a row makes a law, the time is for that law, and not for a value.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from features import LARGE, NUMPY, RNG, TABLE, alike, at_both_sizes
from peers import Match, Row, report
from scipy import stats
from scipy.stats.sampling import DiscreteGuideTable, FastGeneratorInversion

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
ONE_OF_EACH = [FAMILIES[at] for at in (0, 3, 5, 7, 10, 13)]


def fills(n: int) -> Iterator[Row]:
    for family, numbers, sampler, _ in FAMILIES if n == LARGE else ONE_OF_EACH:
        ours = partial(TABLE.map(family(*numbers)).__getitem__, np.s_[0:n, 0:3])
        theirs = partial(getattr(RNG, sampler), *numbers, (n, 3))
        yield f"Fill `{family(*numbers)}`", NUMPY, partial(alike, ours, theirs)


def new_law(family: Any, numbers: tuple[float, ...], cells: Any) -> Any:
    return TABLE.map(family(*numbers))[cells]


def one_cell(family: Any, numbers: tuple[float, ...], frozen: Any) -> Match:
    ours, theirs = partial(new_law, family, numbers, (5, 0)), partial(frozen.ppf, TABLE[5, 0])
    assert np.isclose(ours(), theirs(), rtol=1e-9)
    return 1, ours, theirs


def whole_table(family: Any, numbers: tuple[float, ...], frozen: Any) -> Match:
    """A thousand cells make the table."""
    ours = partial(new_law, family, numbers, np.s_[0:1000, 0:1])
    assert np.allclose(ours()[:, 0], frozen.ppf(TABLE[0:1000, 0]), rtol=1e-9)
    if hasattr(frozen, "pmf"):
        ends = frozen.ppf([1e-16, 1 - 1e-16]).astype(int).tolist()
        return 1, ours, partial(DiscreteGuideTable, frozen, domain=ends)
    return 1, ours, partial(FastGeneratorInversion, frozen)


def constructions() -> Iterator[Row]:
    for family, numbers, _, name in ONE_OF_EACH:
        given, text = (family, numbers, getattr(stats, name)(*numbers)), family(*numbers)
        yield f"One cell of a new `{text}`", "SciPy's frozen `ppf`", partial(one_cell, *given)
        peer = "SciPy `DiscreteGuideTable`" if hasattr(given[2], "pmf") else FAST
        yield f"The table of a new `{text}`", peer, partial(whole_table, *given)


def tabulated(frozen: Any, n: int) -> Match:
    table, peer = TABLE.map(frozen), FastGeneratorInversion(frozen, random_state=RNG)
    return alike(lambda: table[0:n, 0:3], partial(peer.rvs, (n, 3)))


def users_laws(n: int) -> Iterator[Row]:
    for frozen in stats.gumbel_r(loc=2, scale=3), stats.invgamma(9):
        yield f"SciPy's `{frozen.dist.name}`, tabulated", FAST, partial(tabulated, frozen, n)


def each(family: str, peer: Callable[..., Any], *parameters: Any) -> Match:
    """Our time includes making the uniforms."""
    n = len(parameters[0])
    return alike(lambda: dg.quantile(family, TABLE[0:n, 0], *parameters), lambda: peer(*parameters))


def quantiles(n: int) -> Iterator[Row]:
    def spread(low: float, high: float) -> Any:
        return np.exp(RNG.uniform(np.log(low), np.log(high), n))

    for low, high in (0.01, 100), (0.01, 1), (10, 60), (100, 1e6):
        match = partial(each, "poisson", RNG.poisson, spread(low, high))
        yield f"`quantile`, Poisson means from {low} to {high:g}", NUMPY, match
    for most in 20, 1000, 10**6:
        trials, p = spread(1, most).astype(int), RNG.random(n)
        match = partial(each, "binomial", RNG.binomial, trials, p)
        yield f"`quantile`, binomial trials up to {most}", NUMPY, match
    ppf = partial(stats.gamma.ppf, TABLE[0:n, 0])
    for low, high in (0.1, 100), (0.01, 1), (1, 20), (20, 1e4):
        match = partial(each, "gamma", ppf, spread(low, high))
        yield f"`quantile`, gamma shapes from {low} to {high:g}", "SciPy's `ppf`", match


if __name__ == "__main__":
    sized = [row for part in (fills, users_laws, quantiles) for row in at_both_sizes(part)]
    report("Python, tabulated laws", [*sized, *constructions()])
