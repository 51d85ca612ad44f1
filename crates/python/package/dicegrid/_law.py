"""The forms in which distributions can be given to a table or an integral."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from . import _native
from ._arguments import is_list
from ._distribution import Distribution
from ._joint import Joint

Marginal: TypeAlias = Distribution | str
LawLike: TypeAlias = Marginal | Joint | Iterable[Marginal] | Mapping[str, Marginal]


class Law(NamedTuple):
    """What a table's cells hold."""

    distribution: Distribution | Joint | tuple[Distribution, ...] | None
    """None for plain uniforms."""
    names: tuple[str, ...] | None
    """The columns' names, unless they are the default ones."""
    columns: int | None
    content: _native.Content


_UNIFORM = _native.Distribution.parse("uniform")
_PLAIN = Law(None, None, None, _native.Content.values(_UNIFORM))


def law_of(given: LawLike | None, names: Iterable[str] | None = None) -> Law:
    """The one form of a distribution, a list of them, or a dictionary of them by column name."""
    if given is None and names is None:
        return _PLAIN
    if isinstance(given, Mapping):
        return _design(given.values(), given if names is None else names)
    if is_list(given):
        return _design(given, names)
    if names is not None:
        raise TypeError("names need a list with one distribution for each column")
    if isinstance(given, Joint):
        return Law(given, None, given.columns, given._content)
    one = _marginal(given)
    if one._name == _UNIFORM.name and str(one) == str(_UNIFORM):
        return _PLAIN
    return Law(one, None, None, _native.Content.values(one._native))


def _design(given: Iterable[Marginal], names: Iterable[str] | None) -> Law:
    marginals = tuple(map(_marginal, given))
    default = tuple(str(column) for column in range(len(marginals)))
    names = default if names is None else tuple(names)
    if len(names) != len(marginals) or not all(isinstance(name, str) for name in names):
        raise ValueError(f"each of the {len(marginals)} columns needs a text name, got {names}")
    columns = [(name, one._native) for name, one in zip(names, marginals, strict=True)]
    content = _native.Content.design(columns)
    return Law(marginals, None if names == default else names, len(marginals), content)


def _marginal(given: object) -> Distribution:
    if isinstance(given, str):
        return Distribution.parse(given)
    if not isinstance(given, Distribution):
        raise TypeError(f"a distribution must be like Normal(0, 1) or 'normal(0,1)', got {given!r}")
    return given
