"""Fits the shader's normal quantile, and writes its coefficients into the library.

With x = 2u - 1 and w = -log2(1 - x^2), z / x is a smooth function of w near the centre and of
sqrt(w) in the tails. Each part gets the polynomial that meets it at Chebyshev nodes. Needs NumPy
and SciPy.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial
from numpy.typing import NDArray
from scipy.special import erfcinv

Floats = NDArray[np.float64]

TARGET = Path(__file__).parent.parent / "crates/dicegrid/src/device/shader/coefficients.rs"
TERMS = 10
TAIL_START = 8.0
TAIL_END = 31.0  # the w of the lowest and highest 32-bit words


def ratio(w: Floats) -> Floats:
    x = np.sqrt(-np.expm1(-w * np.log(2)))
    return np.sqrt(2) * erfcinv(2**-w / (1 + x)) / x


def fit(name: str, function: Callable[[Floats], Floats], start: float, end: float) -> str:
    middle = float(np.float32((start + end) / 2))
    series = Chebyshev.interpolate(
        lambda t: function(middle + t), TERMS - 1, [start - middle, end - middle]
    )
    terms = "".join(f"    {np.float32(c)!s},\n" for c in series.convert(kind=Polynomial).coef)
    return (
        f"\npub(super) const {name}_ORIGIN: f32 = {np.float32(middle)!s};\n"
        f"pub(super) const {name}: [f32; {TERMS}] = [\n{terms}];\n"
    )


if __name__ == "__main__":
    TARGET.write_text(
        "//! The shader's normal quantile: polynomials about an origin, constant term first.\n"
        "//! Written by `scripts/fit_shader_normal.py`.\n\n"
        f"pub(super) const TAIL_START: f32 = {TAIL_START};\n"
        + fit("CENTRE", ratio, 0, TAIL_START)
        + fit("TAIL", lambda s: ratio(s * s), np.sqrt(TAIL_START), np.sqrt(TAIL_END))
    )
