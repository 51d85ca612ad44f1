"""Tables as Dask arrays."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Protocol

import dask.array as da
import numpy as np

from . import _native
from ._read import read


class Table(Protocol):
    """What is used of a table. Unlike its cells, it pickles."""

    _cells: _native.Cells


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
        return self.table._cells.dtype

    def __getitem__(self, index: tuple[int | slice, int | slice]) -> Any:
        # Dask may fuse a later slice into a chunk's. It has threads of its own.
        rows, columns = self.rows[index[0]], self.columns[index[1]]
        rows, columns = (range(0) if axis == range(0) else axis for axis in (rows, columns))
        return read(self.table._cells, rows, columns, threads=1)


def to_dask(table: Table, rows: range, columns: range, chunks: Any) -> da.Array:
    _check_chunks(chunks, (len(rows), len(columns)))
    if table._cells.row_cost:
        chunks = _keeping_rows_whole(chunks)
    window, meta = Window(table, rows, columns), np.empty((0, 0), table._cells.dtype)
    array: da.Array = da.from_array(window, chunks, fancy=False, meta=meta)  # type: ignore[no-untyped-call]
    return array


def _keeping_rows_whole(chunks: Any) -> Any:
    """Where both axes are left to Dask, cuts only between rows: a piece of one costs all of it."""
    rows, columns = _by_axis(chunks)
    if not (isinstance(rows, str) and isinstance(columns, str)):
        return chunks
    return columns if rows == "auto" else rows, -1


def _by_axis(chunks: Any) -> tuple[Any, Any]:
    if isinstance(chunks, dict):
        return chunks.get(0), chunks.get(1)
    if isinstance(chunks, tuple | list):
        return (chunks[0], chunks[1]) if len(chunks) == 2 else (None, None)
    return chunks, chunks


def _check_chunks(chunks: Any, shape: tuple[int, int]) -> None:
    """Dask would divide by a size of 0."""
    for size, extent in zip(_by_axis(chunks), shape, strict=True):
        if extent and isinstance(size, Real) and size < 1 and size != -1:
            raise ValueError(f"chunks must be at least 1, or -1 for a whole axis, got {chunks}")
