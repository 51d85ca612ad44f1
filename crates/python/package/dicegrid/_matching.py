"""Pairs that share no site, and noise that both partners agree on."""

from collections.abc import Callable
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._arguments import Path, path_of, seed_of, whole, wholes
from ._native import Sweep
from ._read import elementwise
from ._value import Keyed


class _Swept(Keyed):
    __slots__ = ()
    _seed: int

    def __init__(self, seed: SupportsIndex | None, path: Path = ()) -> None:
        self._seed, self._path = seed_of(seed), path_of(path)

    def _arguments(self) -> dict[str, Any]:
        return {"seed": self._seed, "path": self._path}

    def _at(self, sweep: SupportsIndex) -> Sweep:
        return Sweep(self._seed, self._path, whole(sweep, "sweep"))


class Matching(_Swept):
    """For each sweep, a random pairing of range(sites), so all pairs can be updated at once.

    Any two sites are equally likely to be paired. Of an odd number, a random one sits out.

    >>> matching = dg.Matching(1000, seed=7)
    >>> first, second = matching.pairs(sweep=3).T
    >>> np.array_equal(matching.partners(3, first), second)
    True
    """

    __slots__ = ("_sites",)

    def __init__(self, sites: SupportsIndex, seed: SupportsIndex | None, path: Path = ()) -> None:
        super().__init__(seed, path)
        self._sites = whole(sites, "sites")

    def _arguments(self) -> dict[str, Any]:
        return {"sites": self._sites} | super()._arguments()

    def pairs(
        self, sweep: SupportsIndex, count: SupportsIndex | None = None, start: SupportsIndex = 0
    ) -> NDArray[np.uint64]:
        """`count` pairs, or all the rest, from pair `start` on: a row of two sites for each."""
        start, total = whole(start, "start"), self._sites // 2
        count = max(total - start, 0) if count is None else whole(count, "count")
        if start + count > total:
            raise IndexError(f"the matching has {total} pairs, got {count} from {start} on")
        out = np.empty((count, 2), np.uint64)
        self._at(sweep).matched(self._sites, start, out)
        return out

    def partners(self, sweep: SupportsIndex, sites: ArrayLike) -> NDArray[np.uint64]:
        """The partner of each of these sites. One that sits out is its own."""
        sites = wholes(sites, "a site", error=IndexError)
        if sites.size and int(sites.max()) >= self._sites:
            raise IndexError(f"a site must be below {self._sites}, got {sites.max()}")
        return elementwise(partial(self._at(sweep).partners, self._sites), np.uint64, [sites])


class PairNoise(_Swept):
    """For each sweep, an independent number for each unordered pair of items `i` and `j`.

    The two broadcast. The methods read one cell in three ways; for other numbers, take a `child`.

    >>> noise = dg.PairNoise(seed=7)
    >>> bool(noise.normal(sweep=0, i=3, j=8) == noise.normal(sweep=0, i=8, j=3))
    True
    """

    __slots__ = ()

    def uniform(self, sweep: SupportsIndex, i: ArrayLike, j: ArrayLike) -> NDArray[np.float64]:
        """Uniforms strictly inside (0, 1)."""
        return _for_pairs(self._at(sweep).uniform, np.float64, i, j)

    def normal(self, sweep: SupportsIndex, i: ArrayLike, j: ArrayLike) -> NDArray[np.float64]:
        """Standard normals."""
        return _for_pairs(self._at(sweep).normal, np.float64, i, j)

    def bits(self, sweep: SupportsIndex, i: ArrayLike, j: ArrayLike) -> NDArray[np.uint64]:
        """The cells' raw bits."""
        return _for_pairs(self._at(sweep).bits, np.uint64, i, j)


def _for_pairs(
    read: Callable[..., NDArray[Any]], dtype: DTypeLike, i: ArrayLike, j: ArrayLike
) -> NDArray[Any]:
    return elementwise(read, dtype, [wholes(i, "i"), wholes(j, "j")])
