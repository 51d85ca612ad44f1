"""Distributions that fill a whole row."""

import inspect
from functools import lru_cache
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import reals, whole
from ._named_law import NamedLaw


class Joint(NamedLaw):
    """A distribution of vectors, which `map` puts on a table: a row is one vector."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if Joint in cls.__bases__:
            cls._register()

    @property
    def columns(self) -> int:
        """The number of values in a row."""
        return self._native.columns or 0

    def _build(self, *arguments: object) -> None:
        self._native = _built(self._name, tuple(map(_hashable, arguments)))

    def _arguments(self) -> dict[str, Any]:
        names = inspect.signature(self._classes[self._name]).parameters
        return dict(zip(names, self._native.parameters, strict=True))


class MultivariateNormal(Joint):
    """Normal vectors. The covariance may be singular, and has up to 4,096 rows.

    The principal components take the columns in order, so Sobol's best carry the most variance.
    They may swap when the covariance changes a little. For finite differences use
    `factor="cholesky"`, with which the values move continuously.

    >>> normal = dg.MultivariateNormal([0, 5], [[1, 0.9], [0.9, 4]])
    >>> np.cov(dg.Sobol(seed=7).map(normal)[0:65536].T).round(2)
    array([[1. , 0.9],
           [0.9, 4. ]])
    """

    __slots__ = ()

    def __init__(
        self,
        mean: ArrayLike,
        covariance: ArrayLike,
        factor: Literal["principal", "cholesky"] = "principal",
    ) -> None:
        means, entries = _vector(mean, "mean"), matrix(covariance, "covariance")
        self._build(means, entries, option("factor", factor, "principal"))


class Brownian(Joint):
    """Brownian motion from 0 at time 0, seen at increasing times.

    With a `covariance` for unit time there are several factors, and column
    `step * factors + factor` is that factor at that time.

    The `construction` is a "bridge", the "steps" in order, or principal components, "pca". With
    the last two the values move continuously with the times and the covariance.

    >>> paths = dg.Sobol(seed=7).map(dg.Brownian([0.25, 0.5, 1.0]))
    >>> paths[0:65536].var(axis=0).round(2)
    array([0.25, 0.5 , 1.  ])
    """

    __slots__ = ()

    def __init__(
        self,
        times: ArrayLike,
        covariance: ArrayLike | None = None,
        construction: Literal["bridge", "steps", "pca"] = "bridge",
    ) -> None:
        entries = None if covariance is None else matrix(covariance, "covariance")
        self._build(
            _vector(times, "times"), entries, option("construction", construction, "bridge")
        )


class Sphere(Joint):
    """Unit vectors with `dimensions` components, uniform on the sphere.

    >>> directions = dg.Sobol(seed=7).map(dg.Sphere(3))[0:100]
    >>> np.allclose(np.linalg.norm(directions, axis=1), 1)
    True
    """

    __slots__ = ()

    def __init__(self, dimensions: SupportsIndex) -> None:
        self._build(whole(dimensions, "dimensions", 32))


def option(name: str, word: str | None, default: str) -> str | None:
    """The default is left out of a law's text."""
    if not isinstance(word, str | None):
        raise TypeError(f"{name} must be a word such as {default!r}, got {word!r}")
    return None if word == default else word


def _hashable(argument: object) -> object:
    if isinstance(argument, np.ndarray):
        return np.ndarray, argument.tobytes(), argument.shape
    return (list, *(law._native for law in argument)) if isinstance(argument, list) else argument


def _restored(argument: object) -> object:
    if not isinstance(argument, tuple):
        return argument
    kind, *rest = argument
    return rest if kind is list else np.frombuffer(rest[0]).reshape(rest[1])


# A worker unpickles the same distributions for every task, and should factorise them once.
@lru_cache(maxsize=2)
def _built(name: str, arguments: tuple[Any, ...]) -> _native.Law:
    return _native.Law.joint(name, list(map(_restored, arguments)))


def _vector(values: ArrayLike, name: str) -> NDArray[np.float64]:
    array = reals(values, name)
    if array.ndim != 1 or len(array) > 2**24:
        raise ValueError(f"{name} must list up to 2**24 numbers, got the shape {array.shape}")
    return array


def matrix(values: ArrayLike, name: str) -> NDArray[np.float64]:
    """A square array of float64."""
    shape = np.shape(values)
    # Sizes are refused here too, since copying a huge matrix first could exhaust the memory.
    if len(shape) != 2 or shape[0] != shape[1] or shape[0] > 4096:
        raise ValueError(f"{name} must be square, of up to 4,096 rows, got the shape {shape}")
    return reals(values, name)
