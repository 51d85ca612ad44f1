"""An integration's work, cut the same way whoever does it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import reals
from ._law import LawLike, law_of

Integrand: TypeAlias = Callable[[NDArray[np.float64]], ArrayLike]
Piece: TypeAlias = tuple[int, int, int, int]
"""The first replicate and the end of the replicates, and likewise for the rows."""

_TASKS_PER_ROUND = 256


@dataclass(frozen=True)
class Job:
    """The checked arguments of `integrate`, which are all that a worker needs."""

    integrand: Integrand
    method: str
    seed: int
    path: tuple[str, ...]
    distribution: LawLike | None
    dimensions: int
    points: int
    replicates: int
    abs_tol: float | None
    rel_tol: float | None
    max_points: int
    confidence: float
    block_points: int

    def tasks(self, pieces: list[Piece]) -> Iterator[Piece]:
        """Cuts up a round.

        The cuts ignore the workers, because the last bits of an integrand's matrix products and
        sums may depend on the shape of its block.
        """
        share = sum(map(size, pieces)) // _TASKS_PER_ROUND
        for piece in pieces:
            rows = piece[3] - piece[2]
            yield from _native.Pieces(piece, max(share, min(rows, self.block_points)))

    def blocks(self, task: Piece) -> Iterator[Piece]:
        """Cuts a task into calls of the integrand.

        Only a single number is square, so an integrand that swaps the axes gives a wrong shape.
        """
        for block in _native.Pieces(task, self.block_points):
            if size(block) == self.dimensions > 1:
                yield from _native.Pieces(block, (self.dimensions + 1) // 2)
            else:
                yield block


class Run:
    """A job's sums so far."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.integral = _native.Integral(job, law_of(job.distribution).content)
        self.shape: tuple[int, ...] | None = None
        """The shape of the integrand's value at one point."""

    def evaluate(self, task: Piece, done: Callable[[int], object]) -> None:
        """Adds a task to the sums, and tells `done` the size of each finished block."""
        for block in self.job.blocks(task):
            # A new array each time, since the integrand may keep or change it.
            points = np.empty((count := size(block), self.job.dimensions), order="F")
            self.integral.fill(block, points)
            result = self.job.integrand(points)
            if np.ma.is_masked(result):
                raise ValueError("an integrand's values must not be masked")
            values = reals(result, "an integrand's values")
            if values.shape[:1] != (count,):
                raise ValueError(
                    f"an integrand must map {count} points, a row each, of the shape "
                    f"{points.shape} to the shape ({count},) or ({count}, k), got {values.shape}"
                )
            self._check_shape(values.shape[1:])
            self.integral.add(block, values)
            done(count)

    def merge(self, sums: str, shape: tuple[int, ...] | None) -> None:
        """Adds what `evaluate_apart` returned."""
        self._check_shape(shape)
        self.integral.merge(sums)

    def _check_shape(self, shape: tuple[int, ...] | None) -> None:
        if self.shape not in (None, shape):
            raise ValueError(f"an integrand's values must keep a shape, got {self.shape}, {shape}")
        self.shape = shape


def evaluate_apart(job: Job, task: Piece) -> tuple[str, tuple[int, ...] | None]:
    """A worker's part: the sums over one task, and the shape of a value."""
    run = Run(job)
    run.evaluate(task, lambda _points: None)
    return run.integral.sums(), run.shape


def size(piece: Piece) -> int:
    """The number of points."""
    return (piece[1] - piece[0]) * (piece[3] - piece[2])
