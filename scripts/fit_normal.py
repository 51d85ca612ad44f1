"""Fits the normal quantile's piecewise polynomials, and writes them into the library's data folder.

Each sixteenth of an octave of the tail probability gets the polynomial that meets |z| at the
piece's Chebyshev nodes, which is within a few percent of the best one. It also writes the exact
quantiles that the tests compare with. Needs mpmath and NumPy.
"""

from pathlib import Path
from statistics import NormalDist

import mpmath as mp
import numpy as np

CRATE = Path(__file__).parent.parent / "crates" / "dicegrid"
PIECES_PER_OCTAVE = 16
mp.mp.dps = 60


def magnitude(tail: mp.mpf) -> mp.mpf:
    """The z >= 0 whose upper tail has this probability, by Newton's method."""
    z = mp.mpf(-NormalDist().inv_cdf(float(tail)))
    for _ in range(3):
        z += (mp.ncdf(-z) - tail) / mp.npdf(z)
    return z


def fit(exponent: int, piece: int, terms: int) -> list[mp.mpf]:
    """Coefficients in t, where the tail is 2^exponent * (the piece's upper end + t)."""
    width = mp.mpf(1) / PIECES_PER_OCTAVE
    upper = 1 + (piece + 1) * width
    nodes = [width * (mp.cospi(mp.mpf(2 * k + 1) / (2 * terms)) - 1) / 2 for k in range(terms)]
    # The piece that ends at 1/2 must give exactly 0 there, so that no z has the wrong sign.
    first = 1 if mp.ldexp(upper, exponent) == 0.5 else 0
    powers = mp.matrix([[t**power for power in range(first, terms)] for t in nodes[first:]])
    values = mp.matrix([magnitude(mp.ldexp(upper + t, exponent)) for t in nodes[first:]])
    return [mp.mpf(0)] * first + list(mp.lu_solve(powers, values))


def write(name: str, precision: type[np.floating], lowest_exponent: int, terms: int) -> None:
    lines = ["// Written by scripts/fit_normal.py.", "["]
    for exponent in range(lowest_exponent, -1):
        for piece in range(PIECES_PER_OCTAVE):
            rounded = (str(precision(float(c))) for c in fit(exponent, piece, terms))
            lines.append(f"[{', '.join(rounded)}],")
    (CRATE / "data" / name).write_text("\n".join([*lines, "]\n"]))


def exact_quantiles(word_bits: int, used_bits: int) -> list[str]:
    """Lines for the cells at the ends of every piece, and for one inside it."""
    edges = {
        (PIECES_PER_OCTAVE + piece << octave) // PIECES_PER_OCTAVE
        for octave in range(used_bits - 1)
        for piece in range(PIECES_PER_OCTAVE)
    }
    cells = {cell for edge in edges for cell in (edge - 1, edge, edge + edge // 43)}
    lines = []
    for cell in sorted({*cells, 2 ** (used_bits - 1) - 1}):
        z = -magnitude(mp.ldexp(mp.mpf(cell) + 0.5, -used_bits))
        word = cell << (word_bits - used_bits)
        lines.append(f"{word_bits},{word:x},{float(z)},{float(z - float(z)):.2e}\n")
    return lines


if __name__ == "__main__":
    write("normal_f32.txt", np.float32, -33, 4)
    write("normal_f64.txt", np.float64, -65, 8)
    exact = ["bits,word_hex,z,remainder\n", *exact_quantiles(32, 32), *exact_quantiles(64, 52)]
    (CRATE / "tests" / "table" / "normal_quantiles.csv").write_text("".join(exact))
