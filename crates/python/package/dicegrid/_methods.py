"""The tables of uniforms, and distributions on them."""

from collections.abc import Iterable
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike

from . import _native
from ._arguments import Path, path_of, seed_of, whole
from ._law import Law, LawLike, law_of
from ._table import Table


class _Mappable(Table):
    """A table of uniforms, or of a distribution on them."""

    __slots__ = ("_dtype", "_law")
    _dtype: str | None
    _law: Law

    def _describe(
        self,
        path: Path,
        distribution: LawLike | None,
        dtype: DTypeLike | None,
        names: Iterable[str] | None,
    ) -> str:
        """Keeps the arguments that all these tables share, and returns the library's dtype."""
        self._path, self._law = path_of(path), law_of(distribution, names)
        natural, self._dtype = self._law.content.dtype, None
        if dtype is None:
            return natural
        wanted = np.dtype(dtype)
        if wanted.kind not in "fiu" or not wanted.isnative:
            raise TypeError(f"dtype must be a float or an integer in native order, got {wanted}")
        name = f"{wanted.kind}{8 * wanted.itemsize}"
        self._dtype = None if name == natural else wanted.name
        return name

    def _arguments(self) -> dict[str, Any]:
        return {
            "seed": self._seed,
            "path": self._path,
            "distribution": self._law.distribution,
            "dtype": self._dtype,
            "names": self._law.names,
        }

    @property
    def names(self) -> tuple[str, ...] | None:
        """The columns' names, if `map` was given a dictionary."""
        return self._law.names

    def map(self, distribution: LawLike) -> Self:
        """This table under a distribution, its text, or a list or dictionary of one a column.

        The values are float64, or int64 if all are discrete, unless `astype` chose another type.

        >>> design = dg.Sobol(seed=7).map([dg.Uniform(300, 400), "integer(2,9)"])
        >>> design[0:4].shape
        (4, 2)
        """
        if self._law.distribution is not None:
            raise ValueError(f"map needs a table of plain uniforms, got {self!r}")
        return self._replace(distribution=distribution)

    def astype(self, dtype: DTypeLike) -> Self:
        """The same cells as float64, float32, int64, uint64 or uint32.

        float32 is the same number to its precision, and faster. Integers hold discrete
        distributions; a plain table as uint64 or uint32 gives each cell's raw bits.

        >>> dg.Philox(seed=7).astype(np.float32)[0:2, 0].dtype
        dtype('float32')
        """
        return self._replace(dtype=np.dtype(dtype))


class MethodTable(_Mappable):
    """The table of any method, by the name that records and the command line give it.

    >>> dg.MethodTable("sobol-burley-0.5", seed=7)[0:4, 0:2].shape
    (4, 2)
    """

    __slots__ = ("_method",)

    def __init__(
        self,
        method: str,
        seed: SupportsIndex | None = None,
        path: Path = (),
        distribution: LawLike | None = None,
        dtype: DTypeLike | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        name = self._describe(path, distribution, dtype, names)
        self._method, self._seed = method, None if seed is None else whole(seed, "seed")
        self._cells = _native.Cells(method, self._seed, self._path, self._law.content, name)
        self._shape = None, self._law.columns

    def _arguments(self) -> dict[str, Any]:
        return {"method": self._method} | super()._arguments()


class _Named(_Mappable):
    """The table of the method that the class is named after."""

    __slots__ = ()
    _method: str

    def __init__(
        self,
        seed: SupportsIndex | None,
        path: Path = (),
        distribution: LawLike | None = None,
        dtype: DTypeLike | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        name, self._seed = self._describe(path, distribution, dtype, names), seed_of(seed)
        self._cells = _native.Cells(self._method, self._seed, self._path, self._law.content, name)
        self._shape = None, self._law.columns


class Sobol(_Named):
    """Quasi-random rows: a shuffled, Owen-scrambled Sobol sequence, strictly inside (0, 1).

    Any aligned 2**m rows put one value of each column in each of 2**m strata. `seed=None` draws a
    seed, which `seed` reads back. The other arguments stand for `child`, `map` and `astype`.

    >>> sorted((dg.Sobol(seed=7)[8:16, 5] * 8).astype(int).tolist())
    [0, 1, 2, 3, 4, 5, 6, 7]
    """

    __slots__ = ()
    _method = "sobol"

    @staticmethod
    def unscrambled() -> MethodTable:
        """The plain sequence in natural order: 2**32 rows by 21,201 columns in [0, 1).

        Row 0 is the origin, so it takes no distribution. It has no seed and no children.

        >>> dg.Sobol.unscrambled()[0:4, 0]
        array([0.  , 0.5 , 0.25, 0.75])
        """
        return MethodTable("sobol-unscrambled")


class Philox(_Named):
    """Independent pseudo-random cells from Philox4x32-10, strictly inside (0, 1).

    The arguments are those of `Sobol`.

    >>> noise = dg.Philox(seed=7).child("thermostat").map(dg.Normal())
    >>> noise[10**15 : 10**15 + 4, 0:3].shape
    (4, 3)
    """

    __slots__ = ()
    _method = "philox"


class LatinHypercube(_Mappable):
    """Up to 2**40 rows, with one value of each column in each of `rows` equal intervals.

    The other arguments are those of `Sobol`.

    >>> sorted((dg.LatinHypercube(5, seed=7)[:, 3] * 5).astype(int).tolist())
    [0, 1, 2, 3, 4]
    """

    __slots__ = ()

    def __init__(
        self,
        rows: SupportsIndex,
        seed: SupportsIndex | None,
        path: Path = (),
        distribution: LawLike | None = None,
        dtype: DTypeLike | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        name, self._seed = self._describe(path, distribution, dtype, names), seed_of(seed)
        rows = whole(rows, "rows")
        self._cells = _native.Cells.hypercube(rows, self._seed, self._path, self._law.content, name)
        self._shape = rows, self._law.columns

    def _arguments(self) -> dict[str, Any]:
        return {"rows": self._shape[0]} | super()._arguments()


NAMED: dict[str, type[Sobol | Philox]] = {table._method: table for table in (Sobol, Philox)}
