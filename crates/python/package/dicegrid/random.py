"""What Dask asks of the package that a bit generator comes from."""

import numpy as np

from ._bit_generator import BitGenerator

__all__ = ["default_rng"]


def default_rng(
    seed: int | np.random.SeedSequence | BitGenerator | None = None,
) -> np.random.Generator:
    """NumPy's `Generator` on this `dicegrid.BitGenerator`, or on a new one with this seed."""
    return np.random.Generator(seed if isinstance(seed, BitGenerator) else BitGenerator(seed))
