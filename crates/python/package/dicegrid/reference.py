"""The values of the crates sobol_burley and physics_in_parallel, to reproduce old results.

The arguments are integers or arrays of them, and broadcast. `MethodTable` reads rectangles of the
same values faster, and `Pairs` has physics_in_parallel's pairs.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._arguments import wholes
from ._read import elementwise

__all__ = ["indexed_below", "indexed_normal", "indexed_unit", "indexed_word", "sobol_burley"]


def sobol_burley(
    index: ArrayLike, dimension: ArrayLike, seed: ArrayLike, version: str = "0.3"
) -> NDArray[np.float32]:
    """`sobol_burley::sample`, in [0, 1). The crate's values changed from "0.3" to "0.4" and "0.5".

    The index is below 2**16, the dimension below 256 and the seed below 2**32.

    >>> dg.reference.sobol_burley(np.arange(4)[:, None], [0, 1], seed=7, version="0.5").shape
    (4, 2)
    """
    address = [
        wholes(index, "index", 16, error=IndexError),
        wholes(dimension, "dimension", 8, error=IndexError),
        wholes(seed, "seed", 32),
    ]
    if version not in ("0.3", "0.4", "0.5"):
        raise ValueError(f'version must be "0.3", "0.4" or "0.5", got {version!r}')
    return elementwise(partial(_native.sobol_burley, version == "0.3"), np.float32, address)


def indexed_word(
    key: ArrayLike,
    sweep: ArrayLike,
    domain: ArrayLike,
    item: ArrayLike,
    component: ArrayLike,
    draw: ArrayLike,
) -> NDArray[np.uint64]:
    """The 64 bits of splitmix64_indexed at a coordinate.

    >>> hex(dg.reference.indexed_word(17, 2, 3, 4, 5, 6))
    '0x995beef154ed1885'
    """
    address = key, sweep, domain, item, component
    return _indexed(_native.indexed_word, np.uint64, address, draw=draw)


def indexed_unit(
    key: ArrayLike,
    sweep: ArrayLike,
    domain: ArrayLike,
    item: ArrayLike,
    component: ArrayLike,
    draw: ArrayLike,
) -> NDArray[np.float64]:
    """The top 53 bits of `indexed_word` as a real in [0, 1).

    >>> dg.reference.indexed_unit(17, 2, 3, np.arange(100), 0, 0).shape
    (100,)
    """
    address = key, sweep, domain, item, component
    return _indexed(_native.indexed_unit, np.float64, address, draw=draw)


def indexed_below(
    key: ArrayLike,
    sweep: ArrayLike,
    domain: ArrayLike,
    item: ArrayLike,
    component: ArrayLike,
    upper: ArrayLike,
) -> NDArray[np.uint64]:
    """An exactly uniform integer below `upper`.

    >>> np.unique(dg.reference.indexed_below(17, 2, 3, np.arange(100), 0, upper=3))
    array([0, 1, 2], dtype=uint64)
    """
    address = key, sweep, domain, item, component
    return _indexed(_native.indexed_below, np.uint64, address, upper=upper)


def indexed_normal(
    key: ArrayLike, sweep: ArrayLike, domain: ArrayLike, item: ArrayLike, component: ArrayLike
) -> NDArray[np.float64]:
    """A standard normal, within 4 ulp of the original's, whose last bits vary by platform.

    >>> float(dg.reference.indexed_normal(17, 2, 3, np.arange(10**5), 0).std().round(1))
    1.0
    """
    return _indexed(_native.indexed_normal, np.float64, (key, sweep, domain, item, component))


def _indexed(
    function: Callable[..., NDArray[Any]],
    dtype: DTypeLike,
    address: tuple[ArrayLike, ...],
    **last: ArrayLike,
) -> NDArray[Any]:
    named = dict(zip(("key", "sweep", "domain", "item", "component"), address, strict=True)) | last
    return elementwise(function, dtype, [wholes(array, name) for name, array in named.items()])
