"""Writes the constants of the incomplete beta and gamma functions. Needs mpmath.

The logarithm y of a gamma variate over its shape a has the density exp(-a (e^y - 1 - y) - d(a))
sqrt(a / 2 pi), where d is Stirling's remainder. Equating its probabilities with those of a normal
w sqrt(a) gives ln(dy/dw) = a (e^y - 1 - y - w^2 / 2) + d(a). This script solves that in powers of
w and 1 / a, which is Temme's asymptotic inversion (Mathematics of Computation 58, 1992).
"""

from pathlib import Path

import mpmath as mp

FILE = Path(__file__).parent.parent / "crates/dicegrid/src/math/special/coefficients.rs"
mp.mp.dps = 60

NODES = 32
# The powers of w that are kept for each power of 1 / a: enough for |w| <= 1 and a >= 24.
LENGTHS = [23, 20, 18, 16, 14, 12, 9, 6]
TERMS = LENGTHS[0] + 2 * len(LENGTHS) + 2

Series = list[mp.mpf]


def times(a: Series, b: Series) -> Series:
    return [mp.fdot(a[: n + 1], b[n::-1]) for n in range(TERMS)]


def over(a: Series, b: Series) -> Series:
    quotient: Series = []
    for n in range(TERMS):
        quotient.append((a[n] - mp.fdot(quotient, b[n:0:-1])) / b[0])
    return quotient


def combine(*parts: tuple[mp.mpf, Series]) -> Series:
    return [sum(weight * series[n] for weight, series in parts) for n in range(TERMS)]


def slope(a: Series) -> Series:
    return [n * a[n] for n in range(1, TERMS)] + [mp.mpf(0)]


def expansion() -> list[Series]:
    # In the leading order, m = e^y - 1 satisfies m m' = w (1 + m).
    m = [mp.mpf(0), mp.mpf(1)]
    for n in range(2, TERMS + 1):
        m.append(m[n - 1] / (n + 1) - mp.fdot(m[2:n], m[n - 1 : 1 : -1]) / 2)
    growth = [mp.mpf(1), *m[1:TERMS]]

    def logarithm(a: Series) -> Series:
        return [mp.mpf(0)] + [term / n for n, term in enumerate(over(slope(a), a)[:-1], 1)]

    # The orders in 1 / a of y, of e^y and of ln(dy/dw).
    y, powers = [logarithm(growth)], [growth]
    logs = [logarithm(slope(y[0]))]
    for j in range(1, len(LENGTHS)):
        known = combine(*((mp.mpf(k) / j, times(y[k], powers[j - k])) for k in range(1, j)))
        # Stirling's remainder cancels the constant term, which is dropped in dividing by w.
        y.append(over([*combine((1, logs[j - 1]), (-1, known))[1:], mp.mpf(0)], m[1:]))
        powers.append(combine((1, known), (1, times(y[j], growth))))
        earlier = ((-mp.mpf(k) / j, times(logs[k], slope(y[j - k]))) for k in range(1, j))
        logs.append(over(combine((1, slope(y[j])), *earlier), slope(y[0])))
    return [series[:length] for series, length in zip(y, LENGTHS, strict=True)]


def listed(numbers: Series, indent: str) -> str:
    texts = [repr(float(number)).replace("e-0", "e-") for number in numbers]
    return "".join(f"{indent}{', '.join(texts[at : at + 3])},\n" for at in range(0, len(texts), 3))


if __name__ == "__main__":
    nodes, weights = mp.gauss_quadrature(NODES, "legendre01")
    orders = "".join(f"    &[\n{listed(series, ' ' * 8)}    ],\n" for series in expansion())
    FILE.write_text(f"""\
//! Written by `scripts/expand_gamma.py`.

/// The nodes of Gauss and Legendre's rule on (0, 1).
#[rustfmt::skip]
pub(super) const NODES: [f64; {NODES}] = [
{listed(list(nodes), "    ")}];

#[rustfmt::skip]
pub(super) const WEIGHTS: [f64; {NODES}] = [
{listed(list(weights), "    ")}];

/// For each power of 1 / a, the terms of ln(quantile / a) in z / sqrt(a), from the constant up.
#[rustfmt::skip]
pub(super) const LARGE_GAMMA: [&[f64]; {len(LENGTHS)}] = [
{orders}];
""")
