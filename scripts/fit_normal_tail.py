"""Fits the polynomial with which a plan turns normal scores back into uniforms. Needs mpmath."""

from pathlib import Path

import mpmath as mp

FILE = Path(__file__).parent.parent / "crates/dicegrid/data/normal_tail.txt"
REACH, TERMS = mp.mpf("8.25"), 19
mp.mp.dps = 60


def scaled_tail(t: mp.mpf) -> mp.mpf:
    """P(Z > a) exp(a^2 / 2), where t = (a - 4) / (a + 4)."""
    a = 4 * (1 + t) / (1 - t)
    return mp.ncdf(-a) * mp.exp(a * a / 2)


if __name__ == "__main__":
    fit, error = mp.chebyfit(scaled_tail, (-1, (REACH - 4) / (REACH + 4)), TERMS, error=True)
    assert error < 3e-17, error
    terms = "".join(f"    {float(term)!r},\n" for term in reversed(fit))
    FILE.write_text(f"// Written by scripts/fit_normal_tail.py.\n[\n{terms}]\n")
