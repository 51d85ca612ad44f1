"""Tables, and their records: JSON from which any interface makes the same values again."""

import json
import os
from typing import Any, NamedTuple, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._array import _Array
from ._index import length, range_of
from ._value import Value


class Recipe(NamedTuple):
    """All that defines a table."""

    method: str
    seed: int | None
    path: list[str]
    content: _native.Content
    dtype: str


class Table(_Array):
    """A lazy two-dimensional array of random values. It stores none, and never changes.

    Index it with integers, slices and integer arrays, by NumPy's rules, except that no index is
    negative or passes a limit, and that a slice needs an end on an endless axis.

    >>> table = dg.Sobol(seed=7)
    >>> table[0:1024, 0:8].shape
    (1024, 8)
    >>> table[[5, 10**12], 3].shape
    (2,)
    """

    __slots__ = ()

    @classmethod
    def _of_recipe(cls, recipe: Recipe) -> "Table | None":
        """The table of a recipe, from the kind of table that takes it."""
        return None

    def record(
        self, rows: range | SupportsIndex, columns: range | SupportsIndex | None = None
    ) -> "Record":
        """A record of a rectangle, which makes all its values once, in constant memory.

        A number n stands for range(n). `columns` may be left out where they end.

        >>> dg.Sobol(seed=7).record(range(512, 1024), 8).rows
        range(512, 1024)
        """
        height, width = self._shape
        spans = consecutive(rows, height, "row"), consecutive(columns, width, "column")
        start, shape = [span.start for span in spans], [length(span) for span in spans]
        record = object.__new__(Record)
        record._native = _native.Record.of(self._cells, start, shape)
        return record


class Record(Value):
    """A table, a rectangle and a digest of its values, from the JSON that stores them.

    `Table.record` makes one, as does `dicegrid sample --record`. Every later release reads it.

    >>> table = dg.Sobol(seed=7).map(dg.Normal())
    >>> record = dg.Record(table.record(1024, 8).to_json())
    >>> record.table == table and np.array_equal(record.replay(), table[0:1024, 0:8])
    True
    """

    __slots__ = ("_native",)

    def __init__(self, text: str | bytes) -> None:
        self._native = _native.Record(text.encode() if isinstance(text, str) else text)

    def _arguments(self) -> dict[str, Any]:
        return {"text": json.dumps(json.loads(self.to_json()))}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a file."""
        with open(path, "rb") as file:
            return cls(file.read(_native.Record.MAX_BYTES + 1))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file. If that fails, an existing one stays as it was."""
        self._native.save(path)

    def to_json(self) -> str:
        """The stored form."""
        return self._native.to_json()

    @property
    def rows(self) -> range:
        """The recorded rows."""
        return range(*self._native.rows)

    @property
    def columns(self) -> range:
        """The recorded columns."""
        return range(*self._native.columns)

    @property
    def digest(self) -> str:
        """The digest of the values."""
        return self._native.digest

    @property
    def table(self) -> Table:
        """The whole table."""
        recipe = Recipe(*self._native.recipe())
        tables = (kind._of_recipe(recipe) for kind in Table.__subclasses__())
        return next(table for table in tables if table is not None)

    def verify(self) -> None:
        """Makes the values in constant memory, and raises ValueError if their digest differs."""
        self._native.verify()

    def replay(self) -> NDArray[Any]:
        """The recorded values, verified."""
        table, rows, columns = self.table, self.rows, self.columns
        values = table[rows.start : rows.stop, columns.start : columns.stop]
        self._native.check(table._cells, np.ascontiguousarray(values))
        return values


def consecutive(given: range | SupportsIndex | None, size: int | None, name: str) -> range:
    if not isinstance(given, range):
        return range_of(slice(given), size, name)
    if given.step != 1:
        raise ValueError(f"the {name}s must be consecutive, got {given}")
    if given.start > given.stop:
        raise ValueError(f"the {name}s must not be reversed, got {given}")
    return range_of(slice(given.start, given.stop), size, name)
