"""Checks of integers, seeds, labels and arrays, with messages that name the argument."""

import operator
import os
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

Label: TypeAlias = SupportsIndex | str
Path: TypeAlias = Iterable[Label] | Label


def refuse_masked(values: object, name: str, error: type[Exception] = ValueError) -> None:
    """NumPy's conversions drop a mask, and would leave whatever lies under it."""
    if _has_masked(values):
        raise error(f"{name} must have no masked entries; use .filled(value) or .compressed()")


def _has_masked(values: object, depth: int = 64) -> bool:
    # Plain arrays are spared the other tests, and the import of numpy.ma.
    if type(values) is np.ndarray:
        return False
    if isinstance(values, list | tuple):
        nested = any(issubclass(one, list | tuple | np.ndarray) for one in set(map(type, values)))
        return nested and depth > 0 and any(_has_masked(one, depth - 1) for one in values)
    return isinstance(values, np.ndarray) and bool(np.ma.is_masked(values))


def integer(value: Any, name: str) -> int:
    """A Python or NumPy integer as an int."""
    if type(value) is int:
        return value
    refuse_masked(value, name)
    if not isinstance(value, bool | np.bool_):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise TypeError(f"{name} must be an integer, got {value!r}")


def whole(value: object, name: str, bits: int = 64, error: type[Exception] = ValueError) -> int:
    """An integer from 0 to 2**bits - 1."""
    number = integer(value, name)
    if number >> bits:
        raise error(f"{name} must be from 0 to 2**{bits} - 1, got {number}")
    return number


def wholes(
    values: object, name: str, bits: int = 64, error: type[Exception] = ValueError
) -> NDArray[np.uint64]:
    """An array of integers from 0 to 2**bits - 1."""
    refuse_masked(values, name, error)
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        if isinstance(values, np.ndarray) and array.dtype != object:
            raise TypeError(f"{name} must be an integer, got an array of {array.dtype}")
        # NumPy makes floats of a list that is empty, or that mixes signed and unsigned integers.
        objects = np.asarray(values, dtype=object)
        numbers = [whole(value, name, bits, error) for value in objects.flat]
        return np.array(numbers, np.uint64).reshape(objects.shape)
    if array.size and array.dtype.kind == "i":
        whole(array.min(), name, bits, error)
    if array.size and 8 * array.itemsize > bits:
        whole(array.max(), name, bits, error)
    return array.view(np.uint64) if array.dtype == np.int64 else array.astype(np.uint64, copy=False)


def reals(values: ArrayLike, name: str) -> NDArray[np.float64]:
    """An aligned array of float64 in C order, which may be `values` itself."""
    refuse_masked(values, name)
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        given = array.dtype if array.ndim else repr(values)
        raise TypeError(f"{name} must be real numbers, got {given}")
    return array.astype(np.float64, order="C", copy=not array.flags.aligned)


def seed_of(seed: SupportsIndex | None) -> int:
    """The seed, or one from the operating system for None."""
    return int.from_bytes(os.urandom(8)) if seed is None else whole(seed, "seed")


def path_of(path: Path) -> tuple[str, ...]:
    """Labels as text. A number and its decimal digits name the same child."""
    if type(path) is tuple and not path:
        return ()
    return tuple(map(_label, path if is_list(path) else [path]))


def is_list(given: object) -> TypeGuard[Iterable[Any]]:
    """Whether this is several things in a fixed order. A set's order changes from run to run."""
    return isinstance(given, Iterable) and not isinstance(given, str | bytes | set | frozenset)


def _label(given: object) -> str:
    # str() of an enumeration of strings is the member's name, not its text.
    return "".join(given) if isinstance(given, str) else str(whole(given, "a label, if not text,"))


def thread_count(threads: SupportsIndex | None) -> int | None:
    """A number of threads, or None for one a core."""
    if threads is None:
        return None
    count = integer(threads, "threads")
    if not 1 <= count <= 1024:
        raise ValueError(f"threads must be from 1 to 1024, or None for all cores, got {count}")
    return count
