"""NumPy's indices, on axes that may have no end."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import integer, whole, wholes

Index: TypeAlias = slice | ArrayLike
Axis: TypeAlias = int | range | NDArray[np.uint64]
"""A checked index. A range stands for a slice."""

_END = 2**64


def axis_of(index: object, size: int | None, name: str) -> Axis:
    """Checks an index of the axis `name`, which has `size` addresses or no end."""
    if isinstance(index, slice):
        return range_of(index, size, name)
    try:
        if isinstance(index, int | np.integer):
            axis: Axis = whole(index, f"a {name} index", error=IndexError)
        else:
            axis = wholes(index, f"a {name} index", error=IndexError)
    except TypeError as error:
        raise IndexError(f"{error}; slices and arrays of integers work too") from None
    if size is None:
        return axis
    last = int(axis.max()) if isinstance(axis, np.ndarray) and axis.size else axis
    if isinstance(last, int) and last >= size:
        raise IndexError(f"a {name} index must be below {size}, got {last}")
    return axis


def range_of(index: slice, size: int | None, name: str) -> range:
    """The addresses of a slice, which may be open only where the axis ends."""
    step = 1 if index.step is None else integer(index.step, "a slice's step")
    start = None if index.start is None else integer(index.start, "a slice's start")
    stop = None if index.stop is None else integer(index.stop, "a slice's stop")
    if (start or 0) < 0 or (stop or 0) < 0:
        raise IndexError(f"a {name} index must not be negative, got {index}")
    if step == 0:
        raise ValueError("a slice's step must not be zero")
    if size is None and (stop if step > 0 else start) is None:
        given = "" if index == slice(None) else f", got {index}"
        raise IndexError(
            f"the {name}s are endless, so give a slice of them; it needs an end{given}"
        )
    end = _END if size is None else size
    if step > 0:
        addresses = range(start or 0, end if stop is None else stop, step)
    else:
        addresses = range(end - 1 if start is None else start, -1 if stop is None else stop, step)
    if not addresses:
        return range(0)
    if addresses[-1 if step > 0 else 0] >= end:
        raise IndexError(f"a {name} index must be below {size or '2**64'}, got {index}")
    return addresses


def length(addresses: range) -> int:
    """`len`, with the exception that NumPy raises for an array that is too long."""
    try:
        return len(addresses)
    except OverflowError:
        raise ValueError(f"an array is too large to hold {addresses}") from None
