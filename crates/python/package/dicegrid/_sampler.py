"""The renderer's sampler, over arrays."""

from collections.abc import Callable, Iterator
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._arguments import Path, path_of, refuse_masked, whole, wholes
from ._native import Packet
from ._value import Value


def _step(step: SupportsIndex | None) -> int | None:
    return None if step is None else whole(step, "step", 32)


class Sampler(Value):
    """An array of a renderer's samplers, from its `words`; `Sampler.at` makes one from pixels.

    Each is one sample of one pixel, and names a point in four dimensions. Drawing changes nothing:
    for new numbers, give a draw the next `step` or call `domain`. A draw adds a last axis of 1 to 4
    `dimensions`, and a shorter draw is a prefix of a longer one.

    >>> y, x = np.ogrid[0:48, 0:64]
    >>> paths = dg.Sampler.at(x, y, index=0, seed=7)
    >>> paths.uniform(2, step=1).shape
    (48, 64, 2)
    >>> paths[x + y < 10].shape
    (55,)
    """

    __slots__ = ("_words",)

    def __init__(self, words: ArrayLike) -> None:
        self._words = wholes(words, "a word", 32).astype(np.uint32, order="C")
        if self._words.shape[-1:] != (3,):
            raise ValueError(f"a sampler has 3 words, got the shape {self._words.shape}")

    @classmethod
    def at(
        cls,
        x: ArrayLike,
        y: ArrayLike,
        index: ArrayLike,
        seed: SupportsIndex,
        path: Path = (),
        blue_noise: SupportsIndex | None = None,
    ) -> Self:
        """Sample `index` of the pixel (`x`, `y`). The three broadcast, and have 32 bits.

        With `blue_noise` set to the planned samples a pixel, neighbours' errors tend to cancel.
        """
        arrays = wholes(x, "x", 32), wholes(y, "y", 32), wholes(index, "index", 32)
        addresses = np.empty((*np.broadcast(*arrays).shape, 3), np.uint32)
        for axis, array in enumerate(arrays):
            addresses[..., axis] = array
        planned = None if blue_noise is None else whole(blue_noise, "blue_noise", 32)
        key = whole(seed, "seed"), path_of(path)
        return cls._owning(cls._owning(addresses)._map(Packet.start, np.uint32, 3, *key, planned))

    @classmethod
    def _owning(cls, words: NDArray[np.uint32]) -> Self:
        sampler = object.__new__(cls)
        sampler._words = words
        return sampler

    def _map(
        self, call: Callable[..., None], dtype: DTypeLike, size: SupportsIndex, *arguments: object
    ) -> NDArray[Any]:
        size = whole(size, "dimensions", 32)
        if not 1 <= size <= 4:
            raise ValueError(f"a draw has 1 to 4 dimensions, got {size}")
        out = np.empty((*self.shape, size), dtype)
        call(self._words.reshape(-1, 3), out.reshape(-1, size), *arguments)
        return out

    def _arguments(self) -> dict[str, Any]:
        return {"words": self._words}

    @property
    def words(self) -> NDArray[np.uint32]:
        """A copy of the state, three words each, as Rust, C and shaders hold it."""
        return self._words.copy()

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the array of samplers."""
        return self._words.shape[:-1]

    def __getitem__(self, index: Any) -> Self:
        """The samplers that a NumPy index selects, such as a mask of the paths still alive."""
        refuse_masked(index, "an index", IndexError)
        indices = index if isinstance(index, tuple) else (index,)
        return self._owning(np.ascontiguousarray(self._words[*indices, :]))

    def __iter__(self) -> Iterator[Self]:
        if not self.shape:
            raise TypeError("a single sampler has no axis to iterate over")
        return map(self.__getitem__, range(self.shape[0]))

    def domain(self, label: SupportsIndex) -> Self:
        """The same samples in an independent domain, for another use."""
        return self._owning(self._map(Packet.domain, np.uint32, 3, whole(label, "label", 32)))

    def split(self, count: SupportsIndex, branch: SupportsIndex) -> Self:
        """Sub-sample `branch` of `count`, which stay stratified together."""
        arguments = whole(count, "count", 32), whole(branch, "branch", 32)
        return self._owning(self._map(Packet.split, np.uint32, 3, *arguments))

    def uniform(
        self, dimensions: SupportsIndex = 4, *, step: SupportsIndex | None = None
    ) -> NDArray[np.float32]:
        """Stratified numbers strictly inside (0, 1).

        With `step`, they are that draw of a path. Steps 0 to 3 are also stratified jointly, as are
        4 to 7 and so on, which gives less noise than a new domain for each draw.
        """
        return self._map(Packet.uniform, np.float32, dimensions, _step(step))

    def bits(
        self, dimensions: SupportsIndex = 4, *, step: SupportsIndex | None = None
    ) -> NDArray[np.uint32]:
        """The words behind `uniform`."""
        return self._map(Packet.bits, np.uint32, dimensions, _step(step))

    def below(
        self,
        bound: SupportsIndex,
        dimensions: SupportsIndex = 4,
        *,
        step: SupportsIndex | None = None,
    ) -> NDArray[np.uint32]:
        """Stratified integers in range(bound), from the words of `bits`."""
        return self._map(
            Packet.below, np.uint32, dimensions, whole(bound, "bound", 32), _step(step)
        )

    def random(self, attempt: SupportsIndex, dimensions: SupportsIndex = 4) -> NDArray[np.float32]:
        """Pseudo-random numbers strictly inside (0, 1), for one attempt of a rejection loop."""
        return self._map(Packet.random, np.float32, dimensions, whole(attempt, "attempt", 32))

    def random_bits(
        self, attempt: SupportsIndex, dimensions: SupportsIndex = 4
    ) -> NDArray[np.uint32]:
        """The words behind `random`."""
        return self._map(Packet.random_bits, np.uint32, dimensions, whole(attempt, "attempt", 32))
