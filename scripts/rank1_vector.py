"""Constructs the generating vector of `Rank1`, and prints crates/dicegrid/data/rank1.txt.

    python scripts/rank1_vector.py [COLUMNS] > crates/dicegrid/data/rank1.txt

Each component is the best of all odd numbers below 2^20, given the earlier ones. All candidates are
scored at once by the Fourier transforms of Cools, Kuo and Nuyens, "Constructing embedded lattice
rules for multivariate integration" (2006).

One choice of weights and one number of points leave bad spots elsewhere. So a candidate's score is
a sum, over three kinds of integrand and every 2^m from 2^6 to 2^20 points, of the squared error
that it adds divided by the least that any candidate adds.
"""

import sys

import numpy as np

BITS, FEWEST_BITS, COLUMNS = 20, 6, 512
POINTS = 2**BITS
ROUNDING = 1e-15
"""Squared errors below this are lost in the transforms' rounding."""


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


def powers_of_five():
    """With their negatives, which give the same errors, these are all the odd numbers."""
    powers = np.ones(1, np.int64)
    while len(powers) < POINTS // 4:
        powers = np.r_[powers, powers * pow(5, len(powers), POINTS) % POINTS]
    return powers


class Criterion:
    """The squared worst-case error for one kind of integrand.

    Points are grouped by the power of two in their denominator, and ordered within a group by the
    exponent of five in their numerator. Multiplying by a candidate then rotates each group.
    """

    def __init__(self, kernel, weight, powers):
        self.weight = weight
        sizes = {m: max(2**m // 4, 1) for m in range(BITS + 1)}
        self.kernels = [kernel(powers[:size] % 2**m / 2**m) for m, size in sizes.items()]
        self.spectra = [np.fft.rfft(values) for values in self.kernels]
        self.excesses = [np.zeros(size) for size in sizes.values()]
        """The product over the columns so far, less 1."""

    def scores(self):
        total, score = np.zeros(1), np.zeros(1)
        for m, (spectrum, excess) in enumerate(zip(self.spectra, self.excesses, strict=True)):
            size = len(excess)
            group = np.fft.irfft(spectrum * np.conj(np.fft.rfft(excess)), size) if m > 2 else None
            group = self.kernels[m] * excess if group is None else group
            total = np.resize(total, size) + (2 if m > 1 else 1) * group
            score = np.resize(score, size)
            if m >= FEWEST_BITS:
                added = np.maximum(total / 2**m, ROUNDING)
                score += added / added.min()
        return score

    def add(self, column, exponent):
        for kernel, excess in zip(self.kernels, self.excesses, strict=True):
            excess += (1 + excess) * self.weight(column) * np.roll(kernel, -exponent)


def vector(columns):
    powers = powers_of_five()
    criteria = [Criterion(kernel, weight, powers) for kernel, weight in KINDS]
    exponents = []
    for column in range(columns):
        scores = sum(criterion.scores() for criterion in criteria)
        scores[exponents] = np.inf
        # Near ties go to the first, so that the last bits of a transform decide nothing.
        exponents.append(int(np.argmax(scores <= scores.min() * 1.01)))
        for criterion in criteria:
            criterion.add(column, exponents[-1])
    return powers[exponents]


if __name__ == "__main__":
    components = vector(int(sys.argv[1]) if len(sys.argv) > 1 else COLUMNS)
    print("// Written by scripts/rank1_vector.py.\n[")
    for first in range(0, len(components), 8):
        print("   ", " ".join(f"{z}," for z in components[first : first + 8]))
    print("]")
