"""Ranks the choices behind `render/steps.rs`: the basis of GF(16), and the shift of each step.

Every choice is a perfect net at 16, 256 and 4,096 samples, but between those counts, and in boxes
that are not of base 16, they differ much. The score uses no scene. It is the exact variance that
products of a group's steps have, over that with independent domains, as a geometric mean over 32
to 65,536 samples and over a rough and a smooth class of integrands.
"""

from collections.abc import Iterator
from itertools import combinations, product
from math import prod

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.int64]
Floats = NDArray[np.float64]

# Scrambling leaves the covariance of two points to depend on the XOR of their indices alone.
XORS = np.arange(1 << 16)
COUNTS = 1 << np.arange(5, 17)
GF4 = np.array([[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]])
# How fast variance falls with each binary digit, and each dimension's weight.
CLASSES = [(2.0, 0.5), (4.0, 0.25)]


def gf16(s: int, t: int) -> Words:
    """The multiplication table in which h^2 = sh + t."""
    (av, au), (bv, bu) = np.divmod(np.arange(16)[:, None], 4), np.divmod(np.arange(16), 4)
    square = GF4[av, bv]
    table: Words = GF4[au, bu] ^ GF4[square, t] | (GF4[au, bv] ^ GF4[av, bu] ^ GF4[square, s]) << 2
    return table


def shifted(indices: Words, shift: int, times: Words) -> Words:
    bits = len(times).bit_length() - 1
    digits = [indices >> at & len(times) - 1 for at in range(0, 16, bits)]
    for done in range(len(digits)):
        for k in reversed(range(done, len(digits) - 1)):
            digits[k] = digits[k] ^ times[shift, digits[k + 1]]
    return sum((digit << bits * k for k, digit in enumerate(digits)), np.zeros_like(indices))


def conjugate(indices: Words, wanted: int) -> Words:
    return indices ^ indices >> 1 & 0x5555 * wanted


def covariance(fall: float, weight: float) -> Floats:
    """Of one draw at two points, averaged over its eight reorderings."""
    total = np.zeros(len(XORS))
    for shift, flip in product(range(4), range(2)):
        index = conjugate(shifted(XORS, shift, GF4), flip)
        points = np.array([conjugate(shifted(index, d, GF4), d % 2) for d in range(4)])
        equal_digits = np.log2(np.where(points == 0, 1 << 60, points & -points))
        total += np.prod(1 + weight * (1 - (2 - 1 / fall) * fall**-equal_digits), axis=0) - 1
    return total / 8


def shuffled(draw: Floats) -> Floats:
    """The covariance under a domain's own shuffle, which keeps only the XOR's highest bit."""
    octaves = np.split(draw, 1 << np.arange(16))
    return np.concatenate([np.full(len(octave), octave.mean()) for octave in octaves])


def variance(steps: list[Floats]) -> Floats:
    """Of all products of two to four steps, at each count. Each step further apart counts half."""
    sets = (chosen for size in (2, 3, 4) for chosen in combinations(range(4), size))
    total = sum(0.5 ** (chosen[-1] - chosen[0]) * prod(steps[k] for k in chosen) for chosen in sets)
    return np.cumsum(total)[COUNTS - 1]


def scores() -> Iterator[tuple[float, int, int, tuple[int, ...]]]:
    draws = [covariance(*kind) for kind in CLASSES]
    baselines = [variance([shuffled(draw)] * 4) for draw in draws]
    for s, t in product(range(1, 4), repeat=2):
        times = gf16(s, t)
        if times[1:, 1:].all():
            orders = [shifted(XORS, shift, times) for shift in range(16)]
            for shifts in product([0], range(4, 8), range(8, 12), range(12, 16)):
                found = [variance([draw[orders[shift]] for shift in shifts]) for draw in draws]
                yield round(np.exp(np.log(np.divide(found, baselines)).mean()), 6), s, t, shifts


if __name__ == "__main__":
    ranked = sorted(scores())
    for score, s, t, shifts in [*ranked[:5], ranked[-1]]:
        print(f"{score:.4f} for h^2 = {s}h + {t} and the shifts {shifts}")
