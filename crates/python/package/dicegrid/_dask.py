"""Tables as Dask arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from dask.array.core import Array, from_array

from ._read import read
from ._table import Table


@dataclass(frozen=True)
class Window:
    """A rectangle of a table, with what `from_array` asks of an array.

    Dask names the array after these fields' pickles, so equal arrays share their work.
    """

    table: Table
    rows: range
    columns: range
    ndim = 2

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.table.dtype

    def __getitem__(self, index: tuple[int | slice, int | slice]) -> Any:
        # Dask may fuse a later slice into a chunk's. It has threads of its own.
        rows, columns = self.rows[index[0]], self.columns[index[1]]
        rows, columns = (range(0) if axis == range(0) else axis for axis in (rows, columns))
        return read(self.table._cells, rows, columns, self.table.shape[1], threads=1)


def to_dask(table: Table, rows: range, columns: range, chunks: Any) -> Array:
    window, meta = Window(table, rows, columns), np.empty((0, 0), table.dtype)
    array: Array = from_array(window, chunks, fancy=False, meta=meta)  # type: ignore[no-untyped-call]
    return array
