"""Random pairs of sites on a lattice."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Path, integer, is_list, path_of, reals, seed_of, whole
from ._distribution import Distribution
from ._record import Recipe, Table
from ._value import Keyed, Value

_Coordinates = Iterable[SupportsIndex] | SupportsIndex
_Offsets = Mapping[Any, float] | Iterable[_Coordinates]


class Pairs(Keyed):
    """Proposed hops on a square lattice: for each sweep, endless independent pairs of sites.

    Args:
        shape: The number of sites along each axis.
        kernel: The jump's length as a `PowerLaw` or a `Uniform`; a list of offsets, or a dictionary
            of their weights; or any kernel's text, such as "nearest" or "moore".
        seed, path: As for `Sobol`.
        source: The coordinates that every pair starts from; None for a uniform site; or for every
            site once, "each" in C order or "shuffled".
        boundary: "periodic", "reflecting" or "open", or a list with one for each axis.
        self_pairs: "keep" or "redraw" a pair whose target is its source.
        method: "philox", or "splitmix64-indexed" for the pairs of physics_in_parallel 3.1.1.

    >>> pairs = dg.Pairs((64, 64), dg.PowerLaw(min=1, max=100, mu=2), seed=7)
    >>> batch = pairs.batch(sweep=3, count=1000)
    >>> np.array_equal((batch.sources + batch.displacements) % 64, batch.targets)
    True
    """

    __slots__ = ("_boundary", "_kernel", "_method", "_self_pairs", "_shape", "_source")

    def __init__(
        self,
        shape: _Coordinates,
        kernel: Distribution | str | _Offsets,
        seed: SupportsIndex | None,
        path: Path = (),
        source: _Coordinates | str | None = None,
        boundary: str | Iterable[str] = "periodic",
        self_pairs: str = "keep",
        method: str = "philox",
    ) -> None:
        if isinstance(kernel, Distribution):
            kernel = f"{kernel._name}({','.join(map(repr, kernel._native.parameters))})"
        elif not isinstance(kernel, str):
            kernel = _offsets_text(kernel)
        self._shape, self._kernel = _site(shape, "an extent"), _native.Content.kernel_text(kernel)
        self._seed, self._path = seed_of(seed), path_of(path)
        self._source: tuple[int, ...] | str | None = None
        if source is not None:
            self._source = (
                source if isinstance(source, str) else _site(source, "a source's coordinate")
            )
        self._boundary = boundary if isinstance(boundary, str) else ",".join(_listed(boundary))
        self._self_pairs, self._method = self_pairs, method
        self._sweep_cells(0, sites=False)

    def _arguments(self) -> dict[str, Any]:
        return {
            "shape": self._shape,
            "kernel": self._kernel,
            "seed": self._seed,
            "path": self._path,
            "source": self._source,
            "boundary": self._boundary,
            "self_pairs": self._self_pairs,
            "method": self._method,
        }

    def _sweep_cells(self, sweep: int, sites: bool) -> _native.Cells:
        settings = self._shape, self._kernel, self._source, self._boundary, self._self_pairs
        content = _native.Content.pairs(settings, sweep, sites)
        return _native.Cells(self._method, self._seed, self._path, content, content.dtype)

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of sites along each axis."""
        return self._shape

    def batch(
        self, sweep: SupportsIndex, count: SupportsIndex, start: SupportsIndex = 0
    ) -> "PairBatch":
        """`count` pairs of a sweep from pair `start` on. Any split gives the same pairs."""
        start = whole(start, "start")
        rows = self.coordinates(sweep)[start : start + whole(count, "count")]
        return PairBatch(*np.split(rows, 3, axis=1))

    def coordinates(self, sweep: SupportsIndex) -> "PairTable":
        """A sweep as a table of int64: a row is a source, a displacement and a target."""
        return PairTable(self, sweep)

    def sites(self, sweep: SupportsIndex) -> "PairTable":
        """A sweep as a table of uint64: a row is the source's and the target's index in C order.

        A target past an open boundary has the index one past the last site's.

        >>> dg.Pairs((8, 8), "nearest", seed=7).sites(sweep=0)[0:100].shape
        (100, 2)
        """
        return PairTable(self, sweep, sites=True)


class PairTable(Table):
    """One sweep of pairs as a table; see `Pairs.coordinates` and `Pairs.sites`."""

    __slots__ = ("_pairs", "_sites", "_sweep")

    def __init__(self, pairs: Pairs, sweep: SupportsIndex, sites: bool = False) -> None:
        self._pairs, self._sweep, self._sites = pairs, whole(sweep, "sweep"), bool(sites)
        self._seed, self._path = pairs.seed, pairs.path
        self._cells = pairs._sweep_cells(self._sweep, self._sites)
        self._shape = self._cells.shape

    @classmethod
    def _of_recipe(cls, recipe: Recipe) -> "PairTable | None":
        if (arguments := recipe.content.as_pairs()) is None:
            return None
        (shape, kernel, source, boundary, self_pairs), sweep, sites = arguments
        rules = source, boundary, self_pairs, recipe.method
        return cls(Pairs(shape, kernel, recipe.seed, recipe.path, *rules), sweep, sites)

    def _arguments(self) -> dict[str, Any]:
        return {"pairs": self._pairs, "sweep": self._sweep, "sites": self._sites}

    def _replace(self, **changes: Any) -> "PairTable":
        return PairTable(self._pairs._replace(**changes), self._sweep, self._sites)


class PairBatch(Value):
    """Three arrays of int64, with a row for each pair and a column for each axis.

    A displacement is the jump as drawn, and a target is where it lands under the boundary's rule.
    """

    __slots__ = ("displacements", "sources", "targets")
    __hash__ = None  # type: ignore[assignment]

    def __init__(
        self,
        sources: NDArray[np.int64],
        displacements: NDArray[np.int64],
        targets: NDArray[np.int64],
    ) -> None:
        self.sources, self.displacements, self.targets = sources, displacements, targets

    def _arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("sources", "displacements", "targets")}


def _site(given: _Coordinates, name: str) -> tuple[int, ...]:
    return tuple(whole(one, name) for one in (given if is_list(given) else [given]))


def _listed(boundary: object) -> Iterable[str]:
    if not is_list(boundary):
        raise TypeError(
            f"boundary must be text, or a list with one for each axis, got {boundary!r}"
        )
    return boundary


def _offsets_text(offsets: object) -> str:
    if not isinstance(offsets, Iterable):
        raise TypeError(
            f"kernel must be text, a distribution or a list of offsets, got {offsets!r}"
        )
    weighted = offsets.items() if isinstance(offsets, Mapping) else ((one, 1) for one in offsets)
    entries = []
    for offset, weight in weighted:
        components = [
            integer(one, "an offset") for one in (offset if is_list(offset) else [offset])
        ]
        entries.append(f"{components}:{reals(weight, 'a weight').item()!r}")
    return f"offsets({','.join(entries)})"
