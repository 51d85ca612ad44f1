"""The forms in which distributions can be given to a table or an integral."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from . import _native
from ._arguments import is_list
from ._distribution import Distribution
from ._named_law import NamedLaw
from ._user_law import ForeignLaw, Quantile, is_foreign

_Single: TypeAlias = NamedLaw | ForeignLaw | str
# Lists nest to any depth, but `typing.get_type_hints` cannot follow an alias that names itself.
_Entry: TypeAlias = _Single | Iterable[Any]
LawLike: TypeAlias = _Single | Iterable[_Entry] | Mapping[str, _Entry]
_Objects: TypeAlias = NamedLaw | tuple["_Objects", ...]


class Law(NamedTuple):
    """What a table's cells hold."""

    distribution: _Objects | None
    """None for plain uniforms."""
    names: tuple[str, ...] | None
    """The names of a list's entries, unless they are the default ones."""
    content: _native.Content

    @property
    def columns(self) -> int | None:
        """The values in a row, unless they have no end."""
        return self.content.columns


_PLAIN = Law(None, None, _native.Content.values(_native.Law.parse("uniform")))


def law_of(given: LawLike | None, names: Iterable[str] | None = None) -> Law:
    """The one form of a distribution, a list of them, or a dictionary of them by name."""
    if given is None and names is None:
        return _PLAIN
    if isinstance(given, Mapping):
        return law_of(given.values(), given if names is None else names)
    law = _objects(given)
    if isinstance(law, tuple):
        return _design(law, names)
    if names is not None:
        raise TypeError("names need a list with one distribution for each column")
    return _PLAIN if law._native.is_plain else Law(law, None, _native.Content.values(law._native))


def _design(laws: tuple[_Objects, ...], names: Iterable[str] | None) -> Law:
    default = tuple(str(column) for column in range(len(laws)))
    names = default if names is None else tuple(names)
    if len(names) != len(laws) or not all(isinstance(name, str) for name in names):
        raise ValueError(f"each of the {len(laws)} columns needs a text name, got {names}")
    content = _native.Content.design(list(zip(names, map(_native_of, laws), strict=True)))
    return Law(laws, None if names == default else names, content)


def as_distribution(given: object) -> Distribution:
    """Any of the forms of a distribution of one value."""
    law = _objects(given)
    if not isinstance(law, Distribution):
        raise ValueError(f"the distribution must be of one value, got {repr(given)[:80]}")
    return law


def _objects(given: Any) -> _Objects:
    if not isinstance(given, NamedLaw | str) and is_foreign(given):
        given = Quantile(given)
    if isinstance(given, Quantile) and given._native.name != given._name:
        # Its table is of steps, and comes back from a record as a choice.
        given = given._native
    if isinstance(given, NamedLaw):
        return given
    if isinstance(given, str):
        given = _native.Law.parse(given)
    if isinstance(given, _native.Law):
        return NamedLaw._wrap(given) if given.name else _objects(given.parameters)
    if is_list(given) and not isinstance(given, Mapping):
        return tuple(map(_objects, given))
    raise TypeError(
        "a distribution must be like Normal(0, 1), 'normal(0,1)', scipy.stats.norm(0, 1) or "
        f"Quantile(function), got {given!r}"
    )


def _native_of(law: _Objects) -> _native.Law:
    return _native.Law.list(list(map(_native_of, law))) if isinstance(law, tuple) else law._native
