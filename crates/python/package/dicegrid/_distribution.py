"""Distributions of one value. Their names, parameters and checks are the library's."""

import inspect
import numbers
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import reals
from ._named_law import NamedLaw

_FAMILIES = {family[0]: family for family in _native.families()}


class Distribution(NamedLaw):
    """The base of the distributions of one value, which `map` puts on a table.

    Each is applied by inversion, so a value keeps its address, and Sobol its strata.

    >>> dg.Normal(sd=2)
    Normal(mean=0.0, sd=2.0)
    >>> str(dg.Normal(sd=2))
    'normal(0,2)'
    """

    __slots__ = ("__dict__", "__weakref__")
    _takes_list: ClassVar[bool]
    __signature__: ClassVar[inspect.Signature]

    def __init_subclass__(cls) -> None:
        if Distribution not in cls.__bases__:
            return
        if not cls.__module__.startswith("dicegrid."):
            raise TypeError(
                f"{cls.__name__} cannot define a new distribution by deriving from Distribution; "
                "use dicegrid.Quantile(ppf) with its quantile function"
            )
        cls._register()
        if "__init__" in vars(cls):
            return
        _, description, parameters, cls._takes_list = _FAMILIES[cls._name]
        cls.__doc__ = f"{description}."
        kind, required = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
        cls.__signature__ = inspect.Signature(
            [
                inspect.Parameter(name, kind, default=required if default is None else default)
                for name, default in parameters
            ]
        )

    def __init__(self, *parameters: ArrayLike, **named: ArrayLike) -> None:
        if type(self) is Distribution:
            raise TypeError("call a subclass of Distribution, or Distribution.parse(text)")
        given = self._bind(parameters, named).items()
        if self._takes_list:
            values = [one for item in given for one in as_list(*item)]
        else:
            values = [as_number(*item) for item in given]
        self._native = _native.Law.scalar(self._name, values)

    @classmethod
    def _bind(cls, parameters: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
        """The parameters by name, in order, with the defaults filled in."""
        if not named and len(parameters) == len(cls.__signature__.parameters):
            return dict(zip(cls.__signature__.parameters, parameters, strict=True))
        try:
            bound = cls.__signature__.bind(*parameters, **named)
        except TypeError as error:
            raise TypeError(f"{cls.__name__}{cls.__signature__}: {error}") from None
        bound.apply_defaults()
        return bound.arguments

    @staticmethod
    def parse(text: str) -> "Distribution":
        """The distribution with this text form, as records and the command line write it.

        >>> dg.Distribution.parse("integer(2,9)")
        Integer(low=2, high=9)
        """
        native = _native.Law.parse(text)
        distribution = NamedLaw._wrap(native) if native.columns is None else None
        if not isinstance(distribution, Distribution):
            raise ValueError(f"the distribution must be of one value, got {text[:80]!r}")
        return distribution

    @property
    def parameters(self) -> dict[str, Any]:
        """The parameters by name, with the defaults filled in."""
        values = self._native.parameters
        grouped = [tuple(values)] if self._takes_list else values
        return dict(zip(self.__signature__.parameters, grouped, strict=True))

    def _arguments(self) -> dict[str, Any]:
        return self.parameters


def as_number(name: str, value: object) -> float:
    """An int or a float."""
    if not isinstance(value, numbers.Real):
        advice = "; quantile() takes arrays" if isinstance(value, np.ndarray | list) else ""
        raise TypeError(f"{name} must be a real number, got {value!r}{advice}")
    if isinstance(value, int | np.integer) and abs(int(value)) < 2**127:
        return int(value)
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} must fit a float") from None


def as_list(name: str, values: ArrayLike) -> list[float]:
    """A list of floats."""
    array = reals(values, name)
    if array.ndim != 1:
        raise ValueError(f"{name} must be a list of numbers, got the shape {array.shape}")
    return list(array.tolist())
