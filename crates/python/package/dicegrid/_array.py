"""Reading a table as if it were an array."""

from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._arguments import refuse_masked, thread_count, whole
from ._index import Index, axis_of
from ._read import read, row_blocks
from ._value import Keyed

if TYPE_CHECKING:
    from dask.array.core import Array

_Out = TypeVar("_Out", bound=NDArray[Any])
_Int = int | np.integer[Any]


class _Array(Keyed):
    """What every table can do: be indexed, fill an array, and become a Dask array."""

    __slots__ = ("_cells", "_compiled", "_shape")
    _cells: _native.Cells
    _compiled: tuple[Any, _native.Reader, bytes]
    _shape: tuple[int | None, int | None]

    # Python would iterate by index, and take the first IndexError for the end.
    __iter__ = None

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of the values."""
        return self._cells.dtype

    @property
    def shape(self) -> tuple[int | None, int | None]:
        """The numbers of rows and columns, with None for an endless axis."""
        return self._shape

    @property
    def _numba_type_(self) -> Any:
        """numba asks for this before it uses a table, so nothing else needs to import numba."""
        if not hasattr(self, "_compiled"):
            from ._numba import compiled

            self._compiled = compiled(self._cells)
        return self._compiled[0]

    @overload
    def __getitem__(self, index: tuple[_Int, _Int]) -> np.number[Any]: ...
    @overload
    def __getitem__(self, index: Index | tuple[Index, Index]) -> NDArray[Any]: ...
    def __getitem__(self, index: Any) -> Any:
        values = self._cells.get(index)
        if values is not None:
            return values
        indices = index if isinstance(index, tuple) else (index,)
        if len(indices) > 2:
            raise IndexError(f"a table has 2 axes, got {len(indices)} indices")
        rows, columns = (*indices, slice(None), slice(None))[:2]
        height, width = self._shape
        rows, columns = axis_of(rows, height, "row"), axis_of(columns, width, "column")
        return read(self._cells, rows, columns)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if None in self._shape:
            axis = "rows" if self._shape[0] is None else "columns"
            raise TypeError(f"the {axis} are endless, so slice the table, as in table[0:4, 0:8]")
        if copy is False:
            raise ValueError("a table stores no array to share")
        return np.asarray(self[:, :], dtype)

    def fill(
        self,
        out: _Out,
        row: SupportsIndex = 0,
        column: SupportsIndex = 0,
        threads: SupportsIndex | None = None,
    ) -> _Out:
        """Writes the rectangle that starts at `row` and `column` to `out`, and returns `out`.

        `out` has the table's dtype, and is in C or Fortran order; with one axis it is a column.
        No other thread may use it meanwhile. Large fills release the GIL, and use `threads`
        threads or else all cores. Ctrl-C leaves `out` partly written.

        >>> table = dg.Philox(seed=7)
        >>> out = table.fill(np.empty((100, 3), order="F"), row=50, threads=1)
        >>> np.array_equal(out, table[50:150, 0:3])
        True
        """
        cells, count = self._cells, thread_count(threads)
        matrix = _as_matrix(out, cells.dtype)
        row, column = whole(row, "row", 64, IndexError), whole(column, "column", 64, IndexError)
        if not cells.row_cost or matrix.flags.c_contiguous:
            cells.fill(matrix, row, column, count)
            return out
        # A large fill in Fortran order is cut between columns, and each part would make whole rows.
        height, width = matrix.shape
        cells.check(row, column, height, width)
        rows, columns = range(row, row + height), range(column, column + width)
        for place, block in row_blocks(cells, rows, columns, count):
            matrix[place] = block
        return out

    def to_dask(
        self,
        shape: tuple[SupportsIndex, SupportsIndex],
        chunks: Any = "auto",
        row: SupportsIndex = 0,
        column: SupportsIndex = 0,
    ) -> "Array":
        """The rectangle of this shape from `row` and `column` on, as a lazy Dask array.

        `chunks` takes any of Dask's forms, and changes no value.

        >>> lazy = dg.Sobol(seed=7).to_dask(shape=(10**9, 32), chunks=(10**6, 32))
        >>> bool(lazy[123_456_789, 5].compute() == dg.Sobol(seed=7)[123_456_789, 5])
        True
        """
        from ._dask import to_dask

        if len(shape) != 2:
            raise ValueError(f"shape must be the numbers of rows and columns, got {shape}")
        height, width = (whole(size, "a size in shape", 63) for size in shape)
        row, column = whole(row, "row", 64, IndexError), whole(column, "column", 64, IndexError)
        self._cells.check(row, column, height, width)
        return to_dask(self, range(row, row + height), range(column, column + width), chunks)


def _as_matrix(out: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, got {type(out).__name__}")
    if out.dtype != dtype:
        raise TypeError(f"out must have the table's dtype {dtype}, got {out.dtype}; see astype")
    refuse_masked(out, "out")
    flags = out.flags
    if not flags.writeable:
        raise ValueError("out must be writable, got a read-only array")
    if not (flags.forc and flags.aligned):
        raise ValueError("out must be aligned, and contiguous in C or Fortran order")
    if out.ndim not in (1, 2):
        raise ValueError(f"out must have 1 or 2 axes, got the shape {out.shape}")
    return out if out.ndim == 2 else out[:, None]
