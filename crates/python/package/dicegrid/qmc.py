"""A Sobol engine that replaces `scipy.stats.qmc.Sobol`. This module needs SciPy."""

import warnings
from functools import cached_property
from typing import Any, ClassVar, Literal, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray
from scipy.stats.qmc import QMCEngine

from . import _help, _methods
from ._arguments import integer, seed_of, thread_count, whole
from ._subclass import reduced, restore

__all__ = ["Sobol"]

_UNBALANCED = "The balance properties of Sobol' points require n to be a power of 2."
_ATTRIBUTES = (
    *("d", "scramble", "bits", "maxn", "num_generated", "optimization_method", "rng", "rng_seed"),
    *("_optimization", "_seed", "_table"),
)


class Sobol(QMCEngine):
    """SciPy's Sobol engine, with Owen scrambling, full precision and constant-time skips.

    Args:
        d: The number of dimensions, which `MAXDIM` limits only without scrambling.
        scramble: False gives SciPy's own values in SciPy's order, up to 2**32 of them.
        bits: Refuse to go past 2**bits points. It changes no value.
        rng, seed: Two names for one argument. An integer below 2**64 gives the rows of
            `dicegrid.Sobol(seed)`; from anything else that SciPy takes, such a seed is drawn.
        optimization: SciPy's post-processing, "random-cd" or "lloyd".

    >>> engine = dg.qmc.Sobol(d=8, rng=7).fast_forward(2**40)
    >>> np.array_equal(engine.random(4), dg.Sobol(seed=7)[2**40 : 2**40 + 4, 0:8])
    True
    """

    MAXDIM: ClassVar[int] = 21201

    num_generated: int
    optimization_method: Any

    def __init__(
        self,
        d: SupportsIndex,
        *,
        scramble: bool = True,
        bits: SupportsIndex | None = None,
        rng: Any = None,
        optimization: Literal["random-cd", "lloyd"] | None = None,
        seed: Any = None,
    ) -> None:
        if rng is not None and seed is not None:
            raise TypeError("give one of rng and seed, which are the same argument")
        if not isinstance(d, int | np.integer) or d < 0:
            raise ValueError(f"d must be a non-negative integer value, got {d!r}")
        if d > self.MAXDIM and not scramble:
            raise ValueError(
                f"Maximum supported dimensionality is {self.MAXDIM} with scramble=False, got {d}"
            )
        self.d: int = whole(d, "d", 63)  # type: ignore[misc]
        self.scramble, self._optimization = bool(scramble), optimization
        self.bits = 64 if bits is None else whole(bits, "bits")
        if self.bits > 64:
            raise ValueError(f"Maximum supported 'bits' is 64, got {bits}")
        self.maxn: int = 2 ** (self.bits if scramble else min(self.bits, 32))
        self._seed = _seed_from(seed if rng is None else rng)
        self._table = _methods.Sobol(self._seed) if scramble else _methods.Sobol.unscrambled()
        Sobol.reset(self)

    @property
    def seed(self) -> int:
        """The integer that makes this engine again when it is passed as `rng`."""
        return self._seed

    @property
    def _init_quad(self) -> dict[str, Any]:
        """The arguments from which `qmc_quad` makes its further replicates."""
        return {"d": self.d, "bits": self.bits, "optimization": self._optimization}

    # Making these two takes many times as long as a small sample, and few callers use them.

    @cached_property
    def rng(self) -> np.random.Generator:  # type: ignore[override]
        """The generator that the optimizer draws from, and that SciPy spawns replicates from."""
        return np.random.default_rng(self._seed)

    @cached_property  # type: ignore[misc]
    def rng_seed(self) -> np.random.Generator:
        """`rng` as it was at the start."""
        return np.random.default_rng(self._seed)

    def reset(self) -> Self:
        """Goes back to the first point."""
        self.num_generated, self.optimization_method = 0, None
        vars(self).pop("rng", None)
        if self._optimization is not None:
            self._initialize(self.d, optimization=self._optimization, rng=self._seed)
        return self

    def fast_forward(self, n: SupportsIndex) -> Self:  # type: ignore[override]
        """Skips `n` points, in constant time."""
        self.num_generated += self._count(n)
        return self

    def random(self, n: SupportsIndex = 1, *, workers: SupportsIndex = 1) -> NDArray[np.float64]:  # type: ignore[override]
        """The next `n` points, on `workers` threads or on all cores for -1."""
        # The base class adds n to the position, which a NumPy integer would make overflow.
        return super().random(self._count(n), workers=integer(workers, "workers"))

    def random_base2(self, m: SupportsIndex) -> NDArray[np.float64]:
        """The next 2**m points, if that brings their total to a power of two."""
        n = 2 ** whole(m, "m", 6)
        if (self.num_generated + n).bit_count() != 1:
            total = f"{self.num_generated} + 2**{m}"
            raise ValueError(f"{_UNBALANCED} The total would be {total}; `random` takes any n.")
        return self.random(n)

    def _count(self, n: SupportsIndex) -> int:
        count = whole(n, "n")
        if self.num_generated + count > self.maxn:
            hint = " Consider increasing `bits`." if self.maxn < 2**32 else ""
            raise ValueError(
                f"At most {self.maxn} points can be made, got {self.num_generated} + {n}.{hint}"
            )
        return count

    def _random(self, n: Any = 1, *, workers: Any = 1) -> NDArray[np.float64]:
        start, threads = self.num_generated, None if workers == -1 else thread_count(workers)
        if start == 0 and n & (n - 1):
            warnings.warn(_UNBALANCED, stacklevel=4)
        if not self.scramble:
            return self._in_gray_order(start, n)
        return self._table._cells.read(start if n else 0, 0, n, self.d, threads)

    def _in_gray_order(self, start: int, n: int) -> NDArray[np.float64]:
        """SciPy's point i is row i ^ (i >> 1), so an aligned block of points is a block of rows."""
        points = np.empty((n, self.d))
        size = 1 << min(n, 2**16 // max(self.d, 1)).bit_length() >> 1
        for first in range(start & -size, start + n, size) if points.size else ():
            low, high = max(first, start), min(first + size, start + n)
            rows = np.arange(low, high)
            rows ^= rows >> 1
            base = int(rows[0]) & -size
            block = self._table[base : base + size, 0 : self.d]
            block.take(rows - base, 0, points[low - start : high - start], mode="clip")
        return points

    def _arguments(self) -> dict[str, Any]:
        return self._init_quad | {"scramble": self.scramble, "rng": self._seed}

    def __reduce__(self) -> tuple[Any, ...]:
        bits = self.rng.bit_generator
        state = self._arguments(), self.num_generated, (bits.state, bits.seed_seq)
        return reduced(self, state, own=_ATTRIBUTES)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        arguments, position, generator, *added = state
        Sobol.__init__(self, **arguments)
        restore(self, *added)
        self.num_generated = position
        self.rng.bit_generator.__setstate__(generator)  # type: ignore[attr-defined]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sobol):
            return NotImplemented
        ours, theirs = ((one._table, one._init_quad, one.num_generated) for one in (self, other))
        return ours == theirs

    def __hash__(self) -> int:
        # Drawing must not change it.
        return hash((self._table, self.d))

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self._arguments().items())
        return f"{type(self).__name__}({arguments}).fast_forward({self.num_generated})"


def _seed_from(rng: Any) -> int:
    if rng is None or (isinstance(rng, int | np.integer) and rng < 2**64):
        return seed_of(rng)
    if isinstance(rng, np.random.Generator | np.random.BitGenerator | np.random.SeedSequence):
        # As in SciPy, the caller's source gives a new scramble each time, and does not advance.
        rng = np.random.default_rng(rng).spawn(1)[0]
    elif not isinstance(rng, np.random.RandomState):
        rng = np.random.default_rng(rng)
    return int.from_bytes(rng.bytes(8), "little")


_help.shorten_signatures([Sobol])
