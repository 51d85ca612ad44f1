"""Copies and pickles of users' subclasses, whose constructors may take any arguments."""

import copyreg
from collections.abc import Container
from typing import Any, TypeAlias

Added: TypeAlias = tuple[dict[str, Any], dict[str, Any]]
"""The entries of `__dict__`, and the slots, that are the user's."""


def library_class(instance: object) -> Any:
    """The nearest of the instance's classes that this package defines."""
    return next(one for one in type(instance).__mro__ if one.__module__.split(".")[0] == "dicegrid")


def reduced(instance: object, state: tuple[Any, ...], own: Container[str] = ()) -> tuple[Any, ...]:
    """A `__reduce__` that calls no constructor. It appends the `Added` to `state`.

    `own` names the library's entries of `__dict__`.
    """
    stored: Any = object.__getstate__(instance)
    entries, slots = stored if isinstance(stored, tuple) else (stored or {}, {})
    library = library_class(instance)
    added = (
        {name: value for name, value in (entries or {}).items() if name not in own},
        {name: value for name, value in slots.items() if not hasattr(library, name)},
    )
    return copyreg.__newobj__, (type(instance),), (*state, added)  # type: ignore[attr-defined]


def restore(instance: object, added: Added = ({}, {})) -> None:
    """Puts back what `reduced` appended, which older pickles lack."""
    entries, slots = added
    if entries:
        vars(instance).update(entries)
    for name, value in slots.items():
        object.__setattr__(instance, name, value)
