"""The tables of uniforms, and distributions on them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike

from . import _native
from ._arguments import Path, path_of, seed_of, whole
from ._index import Index, axis_of
from ._law import Law, LawLike, law_of
from ._record import Recipe, Table, consecutive

if TYPE_CHECKING:
    from pandas import DataFrame


class _Mappable(Table):
    """A table of uniforms, or of a distribution on them."""

    __slots__ = ("_dtype", "_law")
    _dtype: str | None
    _law: Law

    def _build(
        self,
        method: str,
        path: Path,
        distribution: LawLike | None,
        dtype: DTypeLike | None,
        names: Iterable[str] | None,
    ) -> None:
        """Makes the table, once `_seed` is set."""
        self._path, self._law = path_of(path), law_of(distribution, names)
        name = natural = self._law.content.dtype
        self._dtype = None
        if dtype is not None:
            wanted = np.dtype(dtype)
            if wanted.kind not in "fiu" or not wanted.isnative:
                raise TypeError(
                    f"dtype must be a float or an integer in native order, got {wanted}"
                )
            name = f"{wanted.kind}{8 * wanted.itemsize}"
            self._dtype = None if name == natural else wanted.name
        self._cells = _native.Cells(method, self._seed, self._path, self._law.content, name)
        self._shape = self._cells.shape

    @classmethod
    def _of_recipe(cls, recipe: Recipe) -> Table | None:
        method, seed, path, content, name = recipe
        if content.as_pairs():
            return None
        dtype = np.dtype(f"{name[0]}{int(name[1:]) // 8}")
        law: Any = content.law()
        table = MethodTable(method, seed, path, law, dtype, content.names)
        named = NAMED.get(_native.method(method)[0])
        return table if named is None else named._like(table)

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
        """This table under a distribution, its text, or a list or dictionary of them side by side.

        The values are float64, or int64 if all are discrete, unless `astype` chose another type.

        >>> design = dg.Sobol(seed=7).map([dg.Uniform(300, 400), "integer(2,9)"])
        >>> design[0:4].shape
        (4, 2)
        """
        if self._law.distribution is not None:
            raise ValueError(f"map needs a table of plain uniforms, got {self!r}")
        return self._replace(distribution=distribution)

    def to_pandas(
        self, rows: Index | None = None, columns: range | SupportsIndex | None = None
    ) -> "DataFrame":
        """Some rows as a data frame, indexed by row, with each column's own name and type.

        `rows` is a range, a slice or a list, and a number n stands for range(n). Either argument
        may be left out where its axis ends. Choices of labels are categorical.

        >>> design = dg.Sobol(seed=7).map({"layers": "integer(2,9)", "solvent": "choice(a,b)"})
        >>> design.to_pandas(range(50)).dtypes.astype(str).to_dict()
        {'layers': 'int64', 'solvent': 'category'}
        """
        from ._pandas import to_pandas

        height, width = self._shape
        is_count = rows is None or isinstance(rows, int | np.integer)
        given: Any = slice(rows) if is_count else rows
        if isinstance(given, range) and given.step > 0:
            given = slice(given.start, given.stop, given.step)
        listed = axis_of(given, height, "row")
        if not isinstance(listed, range) and np.ndim(listed) != 1:
            raise ValueError(f"rows must be a range or a list, got the shape {np.shape(listed)}")
        if columns is None and width is None:
            raise ValueError("the columns are endless, so say how many, as in to_pandas(50, 3)")
        assert not isinstance(listed, int)
        return to_pandas(self, listed, consecutive(columns, width, "column"))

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
        self._method, self._seed = method, None if seed is None else whole(seed, "seed")
        self._build(method, path, distribution, dtype, names)

    def _arguments(self) -> dict[str, Any]:
        return {"method": self._method} | super()._arguments()


class _Named(_Mappable):
    """The table of the method that the class is named after."""

    __slots__ = ()
    _method: ClassVar[str]
    _takes_rows: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.__module__.startswith("dicegrid.") and not cls.__name__.startswith("_"):
            cls._method, summary = _native.method(cls.__name__ + "(1)" * cls._takes_rows)
            cls.__doc__ = cls.__doc__ or f"{summary}. The arguments are those of `Sobol`."
            NAMED[cls._method] = cls

    @classmethod
    def _like(cls, table: MethodTable) -> Table:
        """This class's object for a table of its method, if that is at the first version."""
        arguments = table._arguments()
        method, rows = arguments.pop("method"), table.shape[0]
        if method != cls._text(rows):
            return table
        make: Any = cls
        named: Table = make(**arguments) if rows is None else make(rows, **arguments)
        return named

    @classmethod
    def _text(cls, rows: int | None) -> str:
        """The method's text for a table of this many rows, which only some methods ask for."""
        return f"{cls._method}({rows})" if cls._takes_rows else cls._method


NAMED: dict[str, type[_Named]] = {}
"""The classes of methods, by the methods' names."""


class _Endless(_Named):
    """The table of a method that has every row."""

    __slots__ = ()

    def __init__(
        self,
        seed: SupportsIndex | None,
        path: Path = (),
        distribution: LawLike | None = None,
        dtype: DTypeLike | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        self._seed = seed_of(seed)
        self._build(self._method, path, distribution, dtype, names)


class _Sized(_Named):
    """The table of a method that needs a number of rows."""

    __slots__ = ()
    _takes_rows = True

    def __init__(
        self,
        rows: SupportsIndex,
        seed: SupportsIndex | None,
        path: Path = (),
        distribution: LawLike | None = None,
        dtype: DTypeLike | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        self._seed = seed_of(seed)
        self._build(self._text(whole(rows, "rows")), path, distribution, dtype, names)

    def _arguments(self) -> dict[str, Any]:
        return {"rows": self._shape[0]} | super()._arguments()


def method_text(method: object, rows: int, others: tuple[str, ...] = ()) -> str:
    """The text of a method that is given as its class, its name or its text.

    A method that needs a number of rows, and is given without one, gets `rows`. `others` are
    further names that the caller takes.
    """
    named = [one for name, one in NAMED.items() if method in (name, one)]
    if named:
        return named[0]._text(rows)
    if not isinstance(method, str):
        raise ValueError(
            "an error bar needs a method that takes a key, as a class such as Sobol or by its "
            f"name, got {method!r}"
        )
    if (name := method.strip().lower()) in others:
        return name
    try:
        _native.method(method)
    except ValueError as error:
        names = ", ".join([*others, *sorted(NAMED)])
        raise ValueError(
            f"the method must be a known one, got {method!r}; they are {names}"
        ) from error
    return method
