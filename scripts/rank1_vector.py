"""Constructs generating vectors of lattices, and prints them for crates/dicegrid/data.

    python scripts/rank1_vector.py > crates/dicegrid/data/rank1.txt
    python scripts/rank1_vector.py --by-size > crates/dicegrid/data/rank1_by_size.txt

The first is `Rank1`'s own, which serves every number of points. The second has a vector for each
number, as the later columns of `Rank1` whose generators happen to match.

Each component is the best of all odd numbers below the number of points, given the earlier ones.
All candidates are scored at once by the Fourier transforms of Cools, Kuo and Nuyens, "Constructing
embedded lattice rules for multivariate integration" (2006).

One choice of weights and one number of points leave bad spots elsewhere. So a candidate's score is
a sum, over several kinds of integrand and numbers of points, of the squared error that it adds
divided by the least that any candidate adds.
"""

import sys

import numpy as np

COLUMNS, COLUMNS_BY_SIZE, SIZES = 512, 64, range(10, 21)


def kinked(x):
    """The sum of exp(2 pi i h x) / h^2 over h other than 0."""
    return 2 * np.pi**2 * (x * x - x + 1 / 6)


def smooth(x):
    """The same with h^4."""
    return -2 * np.pi**4 / 3 * ((x * (1 - x)) ** 2 - 1 / 30)


KINDS = [
    (kinked, lambda column: 0.15 / (column + 1)),
    (smooth, lambda column: 0.04 / (1 + column / 8)),
    (smooth, lambda column: 0.4 / (1 + (column / 6) ** 2)),
]
"""A kernel, and the weight of each column: rough, nearly additive, and peaked integrands."""
PAIRS = (kinked, lambda column: 0.02 / (1 + column / 8))
"""Keeps each pair of columns good where the smooth kernel's errors are lost in rounding."""


def powers_of_five(points):
    """With their negatives, which give the same errors, these are all the odd numbers."""
    powers = np.ones(1, np.int64)
    while len(powers) < points // 4:
        powers = np.r_[powers, powers * pow(5, len(powers), points) % points]
    return powers


class Criterion:
    """The squared worst-case error for one kind of integrand.

    Points are grouped by the power of two in their denominator, and ordered within a group by the
    exponent of five in their numerator. Multiplying by a candidate then rotates each group.
    """

    def __init__(self, kernel, weight, powers, bits):
        self.weight = weight
        sizes = {m: max(2**m // 4, 1) for m in range(bits + 1)}
        self.kernels = [kernel(powers[:size] % 2**m / 2**m) for m, size in sizes.items()]
        self.spectra = [np.fft.rfft(values) for values in self.kernels]
        self.excesses = [np.zeros(size) for size in sizes.values()]
        """The product over the columns so far, less 1."""

    def scores(self, emphases, rounding):
        total, score = np.zeros(1), np.zeros(1)
        for m, (spectrum, excess) in enumerate(zip(self.spectra, self.excesses, strict=True)):
            size = len(excess)
            group = np.fft.irfft(spectrum * np.conj(np.fft.rfft(excess)), size) if m > 2 else None
            group = self.kernels[m] * excess if group is None else group
            total = np.resize(total, size) + (2 if m > 1 else 1) * group
            score = np.resize(score, size)
            if m in emphases:
                added = np.maximum(total / 2**m, rounding)
                score += emphases[m] * added / added.min()
        return score

    def add(self, column, exponent):
        for kernel, excess in zip(self.kernels, self.excesses, strict=True):
            excess += (1 + excess) * self.weight(column) * np.roll(kernel, -exponent)


def vector(columns, kinds, emphases, rounding):
    """`emphases[m]` is how far 2^m points count. Squared errors below `rounding` count as that."""
    powers = powers_of_five(2 ** max(emphases))
    criteria = [Criterion(kernel, weight, powers, max(emphases)) for kernel, weight in kinds]
    exponents = []
    for column in range(columns):
        scores = sum(criterion.scores(emphases, rounding) for criterion in criteria)
        scores[exponents] = np.inf
        # Near ties go to the first, so that the last bits of a transform decide nothing.
        exponents.append(int(np.argmax(scores <= scores.min() * 1.01)))
        for criterion in criteria:
            criterion.add(column, exponents[-1])
    return powers[exponents]


def columns_for(bits):
    """The first columns past the constructed ones whose generators suit 2^bits points."""
    wanted = vector(COLUMNS_BY_SIZE, [*KINDS, PAIRS], {bits - 1: 0.25, bits: 1}, 1e-17)
    hashes = np.arange(COLUMNS, 2 ** (bits + 3), dtype=np.uint32)
    for shift, factor in (16, 0x7FEB352D), (15, 0x846CA68B), (16, 1):
        hashes = (hashes ^ hashes >> shift) * np.uint32(factor)
    generators = (hashes | 1) % 2**bits
    return [COLUMNS + np.flatnonzero(generators == z)[0] for z in wanted]


def array(numbers, indent=""):
    lines = (numbers[first : first + 8] for first in range(0, len(numbers), 8))
    body = "".join(f"{indent}    {', '.join(map(str, line))},\n" for line in lines)
    return f"{indent}[\n{body}{indent}]"


if __name__ == "__main__":
    print("// Written by scripts/rank1_vector.py.")
    if "--by-size" in sys.argv:
        print("[", *(f"{array(columns_for(bits), '    ')}," for bits in SIZES), "]", sep="\n")
    else:
        print(array(vector(COLUMNS, KINDS, dict.fromkeys(range(6, 21), 1), 1e-15)))
