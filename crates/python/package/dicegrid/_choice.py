"""Distributions over listed values."""

import numbers
from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import is_list, refuse_masked
from ._distribution import Distribution, as_list, as_number


class Choice(Distribution):
    """One of some options, each as likely unless they have `weights`.

    A choice of numbers gives the numbers. Any other gives the index of an option, and
    `to_pandas` gives the option itself. Records hold such options as text.

    >>> dg.Sobol(seed=7).map(dg.Choice([16, 32, 64]))[0:4, 0].dtype
    dtype('int64')
    >>> str(dg.Choice(["water", "ethanol"], weights=[3, 1]))
    'choice(water,ethanol,weights=[3,1])'
    """

    _objects: tuple[Hashable, ...] | None = None
    """The options, if they are not numbers and not all text."""

    def __init__(self, options: Iterable[Hashable], weights: ArrayLike | None = None) -> None:
        if not is_list(options):
            raise TypeError(f"options must be a list in a fixed order, got {options!r}")
        refuse_masked(options, "options")
        listed: list[Any] = [one.item() if isinstance(one, np.generic) else one for one in options]
        if all(isinstance(one, numbers.Real) and not isinstance(one, bool) for one in listed):
            listed = [as_number("an option", one) for one in listed]
        elif not all(type(one) is str for one in listed):
            self._objects = tuple(listed)
            if len(set(self._objects)) < len(listed):
                raise ValueError(f"options must differ, got {self._objects!r}")
            listed = [str(one) for one in listed]
        shares = None if weights is None else as_list("weights", weights)
        self._native = _native.Law.choice(listed, shares)

    @property
    def parameters(self) -> dict[str, Any]:
        """The options, and their weights or None."""
        options, weights = self._native.parameters
        return {"options": self._objects or tuple(options), "weights": weights and tuple(weights)}


class Empirical(Distribution):
    """One of the samples, each as likely, as in a bootstrap. Integers stay integers.

    >>> sorted(dg.Sobol(seed=7).map(dg.Empirical([2.5, 0.5, 7, 2.5]))[0:4, 0].tolist())
    [0.5, 2.5, 2.5, 7.0]
    """

    def __init__(self, samples: ArrayLike) -> None:
        values, array = as_list("samples", samples), np.asarray(samples)
        is_whole = array.dtype.kind in "iu"
        self._native = _native.Law.scalar("empirical", array.tolist() if is_whole else values)

    @property
    def parameters(self) -> dict[str, Any]:
        """The samples, in the order given."""
        return {"samples": tuple(self._native.parameters)}
