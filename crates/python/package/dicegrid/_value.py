"""The base of the immutable objects."""

from functools import update_wrapper
from types import FunctionType
from typing import Any, Self

import numpy as np

from ._arguments import Label, path_of
from ._subclass import Added, library_class, reduced, restore


class Value:
    """Compares, hashes, prints and pickles as a call of its constructor.

    Stored pickles pass the arguments by position, so a new argument goes last, with a default.
    """

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        # A call with the wrong arguments names the function's class, which must be a public one.
        super().__init_subclass__(**options)
        for name in dir(cls) if cls.__module__.startswith("dicegrid._") else ():
            method = getattr(cls, name, None)
            offered = name == "__init__" or not name.startswith("_")
            if offered and isinstance(method, FunctionType) and method.__qualname__[0] == "_":
                setattr(cls, name, _renamed(method, f"{cls.__name__}.{name}"))

    def _arguments(self) -> dict[str, Any]:
        """The constructor's arguments in order. None and () must be the defaults."""
        raise NotImplementedError

    def _identity(self) -> tuple[Any, ...]:
        return tuple(
            (value.shape, value.tobytes()) if isinstance(value, np.ndarray) else value
            for value in self._arguments().values()
        )

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = tuple(self._arguments().values())
        if library_class(self) is type(self):
            return type(self), arguments
        return reduced(self, (arguments,))

    def __setstate__(self, state: tuple[tuple[Any, ...], Added]) -> None:
        library_class(self).__init__(self, *state[0])
        restore(self, state[1])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value) or type(other) is not type(self):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        shown = [
            f"{name}={value!r}"
            for name, value in self._arguments().items()
            if value is not None and not (isinstance(value, tuple) and not value)
        ]
        return f"{type(self).__name__}({', '.join(shown)})"


class Keyed(Value):
    """A value whose randomness is named by a seed and a path of labels."""

    __slots__ = ("_path", "_seed")
    _path: tuple[str, ...]
    _seed: int | None

    @property
    def seed(self) -> int | None:
        """The seed, also where it was drawn for `seed=None`. Unscrambled Sobol has none."""
        return self._seed

    @property
    def path(self) -> tuple[str, ...]:
        """The labels below the seed, as text."""
        return self._path

    def child(self, *labels: Label) -> Self:
        """An independent object of the same kind for these labels: integers or text, in order.

        >>> table = dg.Philox(seed=7)
        >>> table.child(3, "thermostat") == table.child(3).child("thermostat")
        True
        """
        return self._replace(path=self._path + path_of(labels))

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._arguments() | changes)


def _renamed(function: FunctionType, name: str) -> FunctionType:
    code, defaults, closure = function.__code__, function.__defaults__, function.__closure__
    twin = FunctionType(code, function.__globals__, None, defaults, closure)
    update_wrapper(twin, function)
    twin.__kwdefaults__, twin.__qualname__ = function.__kwdefaults__, name
    return twin
