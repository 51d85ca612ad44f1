"""Quantiles of given uniforms, with parameters that may differ for each."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import reals
from ._distribution import Distribution
from ._law import as_distribution
from ._user_law import ForeignLaw


def quantile(
    family: str | type[Distribution] | Distribution | ForeignLaw,
    uniforms: ArrayLike,
    /,
    *parameters: ArrayLike,
    **named: ArrayLike,
) -> NDArray[Any]:
    """A distribution's quantiles at some uniforms, with arrays of parameters that broadcast.

    `family` is a name or a class, followed by its parameters, or else a whole distribution. The
    uniforms are from 2**-53 to 1 - 2**-53, as a table's are. Discrete values are int64.

    >>> uniforms = dg.Sobol(seed=7)[0:65536, 0:3]
    >>> dg.quantile("poisson", uniforms, mean=[0.5, 20, 3000]).mean(axis=0).round(2).tolist()
    [0.5, 20.0, 3000.0]
    """
    uniforms = reals(uniforms, "uniforms")
    if not (parameters or named or isinstance(family, type)):
        return _fixed(as_distribution(family), uniforms)
    kind: Any = (
        Distribution._classes[_native.family(family)[0]] if isinstance(family, str) else family
    )
    if not (isinstance(kind, type) and issubclass(kind, Distribution)):
        raise TypeError(f"parameters must follow a family, such as 'gamma', got {family!r}")
    if "__init__" in vars(kind) or kind._takes_list:
        return _fixed(kind(*parameters, **named), uniforms)
    given = kind._bind(parameters, named)
    arrays = [reals(values, name) for name, values in given.items()]
    if not any(array.ndim for array in arrays):
        return _fixed(
            _made(kind._name, *(np.asarray(one).item() for one in given.values())), uniforms
        )
    try:
        shape = np.broadcast(uniforms, *arrays).shape
    except ValueError:
        shapes = ", ".join(f"{name} {one.shape}" for name, one in zip(given, arrays, strict=True))
        raise ValueError(
            f"the parameters must broadcast against the uniforms {uniforms.shape}, got {shapes}"
        ) from None
    flat = [_flat(array, shape) if array.ndim else float(array) for array in arrays]
    out, integers = np.empty(shape), _native.family(kind._name)[1]
    _native.quantiles_each(kind._name, flat, _flat(uniforms, shape), out.reshape(-1), integers)
    return out.view(np.int64) if integers else out


# A loop that passes the same numbers each time should make their table once.
@lru_cache(maxsize=16)
def _made(name: str, *parameters: float) -> Any:
    kind: Any = Distribution._classes[name]
    return kind(*parameters)


def _fixed(law: Distribution, uniforms: NDArray[np.float64]) -> NDArray[Any]:
    out, integers = np.empty(uniforms.shape), law._native.integer_bounds is not None
    _native.quantiles(law._native, uniforms.reshape(-1), out.reshape(-1), integers)
    return (out.view(np.int64) if integers else out)[()]


def _flat(array: NDArray[np.float64], shape: tuple[int, ...]) -> NDArray[np.float64]:
    return (array if array.shape == shape else np.broadcast_to(array, shape)).ravel()
