"""What the lists of integrands share."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

Array = Any
"""Points, a row each, or a value for each."""


class Problem(NamedTuple):
    name: str
    dimensions: int
    f: Callable[[Array], Array]
    normal: bool = False
    """Whether its inputs are standard normals, and not uniforms."""


def in_box(x: Array, **ranges: tuple[float, float]) -> list[Array]:
    """A column for each range, uniform within it."""
    return [low + (high - low) * x[:, j] for j, (low, high) in enumerate(ranges.values())]


def bump(x: Array, centre: Array, sharpness: float) -> Array:
    return np.exp(-sharpness * np.square(x - centre).sum(axis=1))


def equicorrelated(dimensions: int, correlation: float) -> Array:
    """The Cholesky factor of a matrix with one correlation throughout."""
    matrix = np.full((dimensions, dimensions), correlation)
    np.fill_diagonal(matrix, 1)
    return np.linalg.cholesky(matrix)


def stock(z: Array, volatility: float = 0.3) -> Array:
    """A year of prices from 100 at 5% interest, with the increments in order of time."""
    step = 1 / z.shape[1]
    returns = (0.05 - volatility**2 / 2) * step + volatility * np.sqrt(step) * z
    return 100 * np.exp(returns.cumsum(axis=1))


def call(price: Array, strike: float) -> Array:
    return np.maximum(price - strike, 0)
