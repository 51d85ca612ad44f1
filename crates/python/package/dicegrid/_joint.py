"""Distributions that fill a whole row."""

from functools import lru_cache
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import reals, whole
from ._value import Value


class Joint(Value):
    """A distribution of vectors, which `map` puts on a table: a row is one vector."""

    __slots__ = ("_columns", "_content")
    _columns: int
    _content: _native.Content

    @property
    def columns(self) -> int:
        """The number of values in a row."""
        return self._columns


class MultivariateNormal(Joint):
    """Normal vectors. The covariance may be singular, and has up to 4,096 rows.

    The principal components take the columns in order, so Sobol's best carry the most variance.

    >>> normal = dg.MultivariateNormal([0, 5], [[1, 0.9], [0.9, 4]])
    >>> np.cov(dg.Sobol(seed=7).map(normal)[0:65536].T).round(2)
    array([[1. , 0.9],
           [0.9, 4. ]])
    """

    __slots__ = ("_covariance", "_mean")

    def __init__(self, mean: ArrayLike, covariance: ArrayLike) -> None:
        self._mean, self._covariance = _vector(mean, "mean"), _matrix(covariance)
        self._content = _normal(self._mean.tobytes(), self._covariance.tobytes())
        self._columns = len(self._mean)

    def _arguments(self) -> dict[str, Any]:
        return {"mean": self._mean, "covariance": self._covariance}


class Brownian(Joint):
    """Brownian motion from 0 at time 0, seen at increasing times, built as a bridge.

    With a `covariance` for unit time there are several factors, and column
    `step * factors + factor` is that factor at that time.

    >>> paths = dg.Sobol(seed=7).map(dg.Brownian([0.25, 0.5, 1.0]))
    >>> paths[0:65536].var(axis=0).round(2)
    array([0.25, 0.5 , 1.  ])
    """

    __slots__ = ("_covariance", "_times")

    def __init__(self, times: ArrayLike, covariance: ArrayLike | None = None) -> None:
        self._times = _vector(times, "times")
        self._covariance = None if covariance is None else _matrix(covariance)
        if self._covariance is None:
            self._content = _native.Content.brownian(self._times, None)
            self._columns = len(self._times)
        else:
            self._content = _correlated(self._times.tobytes(), self._covariance.tobytes())
            self._columns = len(self._times) * len(self._covariance)

    def _arguments(self) -> dict[str, Any]:
        return {"times": self._times, "covariance": self._covariance}


class Sphere(Joint):
    """Unit vectors with `dimensions` components, uniform on the sphere.

    >>> directions = dg.Sobol(seed=7).map(dg.Sphere(3))[0:100]
    >>> np.allclose(np.linalg.norm(directions, axis=1), 1)
    True
    """

    __slots__ = ()

    def __init__(self, dimensions: SupportsIndex) -> None:
        self._columns = whole(dimensions, "dimensions", 32)
        self._content = _native.Content.sphere(self._columns)

    def _arguments(self) -> dict[str, Any]:
        return {"dimensions": self._columns}


# A worker unpickles the same distribution for every task, and should factorise it once.


@lru_cache(maxsize=1)
def _normal(mean: bytes, covariance: bytes) -> _native.Content:
    return _native.Content.normal(np.frombuffer(mean), np.frombuffer(covariance))


@lru_cache(maxsize=1)
def _correlated(times: bytes, covariance: bytes) -> _native.Content:
    return _native.Content.brownian(np.frombuffer(times), np.frombuffer(covariance))


def _vector(values: ArrayLike, name: str) -> NDArray[np.float64]:
    array = reals(values, name)
    if array.ndim != 1 or len(array) > 2**24:
        raise ValueError(f"{name} must list up to 2**24 numbers, got the shape {array.shape}")
    return array.copy()


def _matrix(values: ArrayLike) -> NDArray[np.float64]:
    shape = np.shape(values)
    # Sizes are refused here too, since copying a huge matrix first could exhaust the memory.
    if len(shape) != 2 or shape[0] != shape[1] or shape[0] > 4096:
        raise ValueError(f"covariance must be square, of up to 4,096 rows, got the shape {shape}")
    return reals(values, "covariance").copy()
