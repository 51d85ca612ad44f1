"""Reading cells into new arrays, in as few fills as the index allows."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._index import Axis, length

_SHORTEST_FILL = 256
"""Scattered cells that take as long as one call of a fill."""
_BLOCK_CELLS = 2**20
_GATHERED_CELLS = 2**22


def read(cells: _native.Cells, rows: Axis, columns: Axis, threads: int | None = None) -> Any:
    """The array or scalar at these addresses."""
    if isinstance(rows, range) and isinstance(columns, range):
        return _outer(cells, rows, columns, threads)
    if isinstance(rows, range) or isinstance(columns, range):
        (rows, row_shape), (columns, column_shape) = _flat(rows), _flat(columns)
        return _outer(cells, rows, columns, threads).reshape(row_shape + column_shape)
    arrays = [np.asarray(rows, np.uint64), np.asarray(columns, np.uint64)]
    try:
        np.broadcast(*arrays)
    except ValueError as error:
        raise IndexError(f"the row and column indices do not broadcast: {error}") from None
    return _gather(cells, arrays)


def _gather(cells: _native.Cells, arrays: Sequence[NDArray[np.uint64]]) -> NDArray[Any]:
    """The cells at rows and columns that broadcast."""
    if not cells.row_cost:
        return elementwise(cells.take, cells.dtype, arrays)
    # Each call makes a row once, so the calls are long.
    rows, columns = np.broadcast_arrays(*arrays)
    out = np.empty(rows.shape, cells.dtype)
    for first in range(0, out.size, _GATHERED_CELLS):
        part = slice(first, first + _GATHERED_CELLS)
        out.reshape(-1)[part] = cells.take([rows.flat[part], columns.flat[part]])
    return out[()]


def elementwise(
    function: Callable[[Sequence[NDArray[np.uint64]]], NDArray[Any]],
    dtype: DTypeLike,
    arrays: Sequence[NDArray[np.uint64]],
) -> NDArray[Any]:
    """Broadcasts a function of flat arrays, a cache-sized run at a time. Scalars give a scalar."""
    out = np.empty(np.broadcast(*arrays).shape, dtype)
    flat, done = out.reshape(-1), 0
    flags: Any = ["external_loop", "buffered", "zerosize_ok"]
    reading: Any = [["readonly", "aligned"]] * len(arrays)
    for runs in np.nditer(arrays, flags, reading, order="C"):
        values = function(runs if isinstance(runs, tuple) else (runs,))
        flat[done : done + len(values)] = values
        done += len(values)
    return out[()]


def row_blocks(
    cells: _native.Cells, rows: range, columns: range, threads: int | None
) -> Iterator[tuple[slice, NDArray[Any]]]:
    """Blocks of consecutive rows, each with its positions among `rows`."""
    height = max(_BLOCK_CELLS // len(columns), 1)
    for first in range(0, len(rows), height):
        block = rows[positions := slice(first, first + height)]
        yield positions, cells.read(block.start, columns.start, len(block), len(columns), threads)


def _flat(axis: Axis) -> tuple[range | NDArray[np.uint64], tuple[int, ...]]:
    if isinstance(axis, int):
        return range(axis, axis + 1), ()
    if isinstance(axis, range):
        return axis, (length(axis),)
    return axis.ravel(), axis.shape


def _listed(axis: range | NDArray[np.uint64]) -> NDArray[np.uint64]:
    if not isinstance(axis, range):
        return axis
    step = np.uint64(axis.step % 2**64)
    return np.arange(len(axis), dtype=np.uint64) * step + np.uint64(axis.start)


def _outer(
    cells: _native.Cells,
    rows: range | NDArray[np.uint64],
    columns: range | NDArray[np.uint64],
    threads: int | None,
) -> NDArray[Any]:
    """Every one of the rows with every one of the columns."""
    n = length(rows) if isinstance(rows, range) else len(rows)
    m = length(columns) if isinstance(columns, range) else len(columns)
    row = rows.start if isinstance(rows, range) and rows.step == 1 else None
    column = columns.start if isinstance(columns, range) and columns.step == 1 else None
    if row is not None and column is not None:
        out = cells.read(row, column, n, m, threads)
    elif not n or not m:
        out = np.empty((n, m), cells.dtype)
    elif column is not None and m <= _BLOCK_CELLS and n < 2**60:
        out = cells.read_rows(np.require(_listed(rows), requirements="A"), column, m, threads)
    elif column is not None and m > _BLOCK_CELLS:
        # Ctrl-C can stop a fill within its row.
        out = np.empty((n, m), cells.dtype)
        for line, address in zip(out[:, None], rows, strict=True):
            cells.fill(line, int(address), column, threads)
    elif row is not None and cells.row_cost and (width := cells.shape[1]) is not None:
        # Each column alone would cost as much as the whole row.
        out = np.empty((n, m), cells.dtype)
        for positions, block in row_blocks(cells, range(row, row + n), range(width), threads):
            out[positions] = block[:, _listed(columns)]
    elif row is not None and n >= _SHORTEST_FILL:
        out = np.empty((n, m), cells.dtype, order="F")
        for line, address in zip(out.T[:, :, None], columns, strict=True):
            cells.fill(line, row, int(address), threads)
    else:
        if max(n, m) >= 2**60:
            raise ValueError(f"an array is too large to hold {n} rows by {m} columns")
        out = _gather(cells, [_listed(rows)[:, None], _listed(columns)])
    return out
