"""Fits the polynomials of the library's logarithm, exponential, sine and cosine. Needs mpmath.

Each meets its function at the Chebyshev nodes, which is within a few percent of the best fit.
"""

from collections.abc import Callable
from pathlib import Path

import mpmath as mp
import numpy as np

FILE = Path(__file__).parent.parent / "crates/dicegrid/src/math/coefficients.rs"
mp.mp.dps = 60

HEADER = """//! Polynomials, from the constant term up. Written by `scripts/fit_elementary.py`.

#![allow(clippy::approx_constant, reason = "fitted numbers may resemble a named constant")]

pub struct Polynomials<F: 'static> {
    /// (2 atanh(s) - 2s) / s^3 in s^2, for |s| up to 3 - 2 sqrt(2).
    pub(crate) ln: &'static [F],
    /// (exp(r) - 1 - r) / r^2, for |r| up to ln(2) / 2.
    pub(crate) exp: &'static [F],
    /// (sin(x) - x) / x^3 in x^2, for |x| up to pi / 4.
    pub(crate) sin: &'static [F],
    /// (cos(x) - 1 + x^2 / 2) / x^4 in x^2, for |x| up to pi / 4.
    pub(crate) cos: &'static [F],
}
"""


def series(term: Callable[[int], mp.mpf]) -> Callable[[mp.mpf], mp.mpf]:
    return lambda x: mp.fsum(term(k) * x**k for k in range(40))


HALF_LN_2 = mp.ln(2) / 2
# The function, its interval, and the number of terms in f32 and in f64.
FITS = {
    "LN": (series(lambda k: mp.mpf(2) / (2 * k + 3)), (0, (3 - mp.sqrt(8)) ** 2), (3, 7)),
    "EXP": (series(lambda k: 1 / mp.fac(k + 2)), (-HALF_LN_2, HALF_LN_2), (5, 10)),
    "SIN": (series(lambda k: -((-1) ** k) / mp.fac(2 * k + 3)), (0, mp.pi**2 / 16), (3, 6)),
    "COS": (series(lambda k: (-1) ** k / mp.fac(2 * k + 4)), (0, mp.pi**2 / 16), (3, 6)),
}

if __name__ == "__main__":
    lines = [HEADER]
    for index, (name, precision) in enumerate([("f32", np.float32), ("f64", np.float64)]):
        lines.append("#[rustfmt::skip]")
        lines.append(f"pub(super) const {name.upper()}: Polynomials<{name}> = Polynomials {{")
        for constant, (function, interval, terms) in FITS.items():
            fit = reversed(mp.chebyfit(function, interval, terms[index]))
            lines.append(f"    {constant.lower()}: &[")
            lines.extend(f"        {precision(float(c))!s}," for c in fit)
            lines.append("    ],")
        lines.append("};\n")
    FILE.write_text("\n".join(lines))
