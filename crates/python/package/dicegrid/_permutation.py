"""Shuffles that take no memory."""

from collections.abc import Iterator
from typing import Any, Self, SupportsIndex, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._arguments import Path, integer, path_of, seed_of, whole
from ._index import Index, axis_of
from ._read import elementwise, read
from ._value import Keyed


class Permutation(Keyed):
    """A random order of range(size), in which any element can be read alone.

    Index it with an integer, a slice or an integer array, none negative. A slice stops at the
    end, as a list's does. Elements are int64, or uint64 if there are more than 2**63.

    >>> shuffle = dg.Permutation(10**18, seed=7)
    >>> shuffle.inverse()[shuffle[0:3]]
    array([0, 1, 2])
    """

    __slots__ = ("_cells", "_inverted", "_shuffle", "_size")

    def __init__(
        self,
        size: SupportsIndex,
        seed: SupportsIndex | None,
        path: Path = (),
        inverted: bool = False,
    ) -> None:
        self._size, self._seed, self._path = whole(size, "size"), seed_of(seed), path_of(path)
        self._inverted = bool(inverted)
        self._shuffle = _native.Shuffle(self._size, self._seed, self._path, self._inverted)
        self._cells = self._shuffle.cells()

    def _arguments(self) -> dict[str, Any]:
        arguments = {"size": self._size, "seed": self._seed, "path": self._path}
        return arguments | {"inverted": True} if self._inverted else arguments

    @property
    def size(self) -> int:
        """The number of elements, which unlike `len` may pass 2**63."""
        return self._size

    def inverse(self) -> Self:
        """The permutation whose element i is the position of i in this one."""
        return self._replace(inverted=not self._inverted)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> np.integer[Any]: ...
    @overload
    def __getitem__(self, index: Index) -> NDArray[np.integer[Any]]: ...
    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, tuple):
            raise IndexError(f"a permutation has 1 axis, got {len(index)} indices")
        if isinstance(index, slice):
            if any(integer(end or 0, "a slice's bound") < 0 for end in (index.start, index.stop)):
                raise IndexError(f"a permutation index must not be negative, got {index}")
            addresses = range(self._size)[index] or range(0)
            elements = read(self._cells, addresses, 0)
        else:
            axis = axis_of(index, self._size, "permutation")
            if isinstance(axis, np.ndarray):
                elements = elementwise(self._shuffle.look_up, np.uint64, [axis])
            else:
                elements = self._cells.get((axis, 0))
        return elements.view(np.int64) if self._size <= 2**63 else elements

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return self._size > 0

    def __contains__(self, value: Any) -> bool:
        try:
            number = int(value)
        except (TypeError, ValueError, OverflowError):
            return False
        return 0 <= number < self._size and bool(number == value)

    def __iter__(self) -> Iterator[np.integer[Any]]:
        for first in range(0, self._size, 4096):
            yield from self[first : first + 4096]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a permutation stores no array to share")
        return np.asarray(self[:], dtype)
