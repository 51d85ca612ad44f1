"""Writes the exact quantiles that the distributions' tests compare with. Needs mpmath.

Each comes from the textbook formula at 150 digits, with the unit in which docs/distributions.md
states that distribution's error.
"""

import random
from pathlib import Path

import mpmath as mp

FILE = Path(__file__).parent.parent / "crates/dicegrid/tests/distributions/quantiles.csv"
mp.mp.dps = 150

Exact = tuple[mp.mpf, mp.mpf]

BOTH_PRECISIONS = """
    uniform(300,400) uniform(-1e-3,7) loguniform(1e-3,1) loguniform(1e10,1.00001e10)
    loguniform(1e-30,1e30) triangular(1,2,5) triangular(0,0,1) triangular(-3,0,0) normal(-5,0.1)
    lognormal(0,1) lognormal(20,3) exponential(1) exponential(3e-7) powerlaw(1,100,2)
    powerlaw(1,100,2000) powerlaw(1,100,1e-15) powerlaw(1,100,0) powerlaw(1,100,-1)
    powerlaw(1,100,-2000) powerlaw(0.5,1e19,0.3) powerlaw(3,3.001,5) truncatednormal(0,1,-2,3)
    truncatednormal(0,1,8,9) truncatednormal(0,1,-100,100) truncatednormal(5,2,5,inf)
    truncatednormal(0,1,-inf,-3.2) truncatednormal(-3.4,1,0,inf) truncatednormal(6,1,-inf,0)
    truncatednormal(-9,1,0,0.3) truncatednormal(0,1,100,101) truncatednormal(-1e6,1,0,inf)
    truncatednormal(0,1e20,-1,2) truncatednormal(0,1,-0.06,0.06) truncatednormal(-1.9,1,0,0.12)
    truncatednormal(0,1,1,1.13) truncatednormal(-1,1,0,1e-12)
"""
F64_ONLY = "uniform(-1e307,1e308) loguniform(1e-300,1e300) powerlaw(1e-150,1e150,-0.01)"


def upper_quantile(tail: mp.mpf) -> mp.mpf:
    """The z with this upper tail, by Newton's method on the logarithm, which is concave."""
    z = mp.sqrt(-2 * mp.ln(tail))
    while True:
        step = mp.ln(mp.ncdf(-z) / tail) * mp.ncdf(-z) / mp.npdf(z)
        z += step
        if abs(step) < mp.mpf(10) ** -70:
            return z


def uniform(u: mp.mpf, low: mp.mpf, high: mp.mpf) -> Exact:
    return low + u * (high - low), max(abs(low), abs(high))


def loguniform(u: mp.mpf, low: mp.mpf, high: mp.mpf) -> Exact:
    x = low * (high / low) ** u
    return x, x * (1 + abs(mp.ln(x / mp.sqrt(low * high))))


def triangular(u: mp.mpf, low: mp.mpf, mode: mp.mpf, high: mp.mpf) -> Exact:
    width, unit = high - low, max(abs(low), abs(high))
    if u < (mode - low) / width:
        return low + mp.sqrt(u * width * (mode - low)), unit
    return high - mp.sqrt((1 - u) * width * (high - mode)), unit


def normal(u: mp.mpf, mean: mp.mpf, sd: mp.mpf) -> Exact:
    z = upper_quantile(1 - u)
    return mean + sd * z, abs(mean) + sd * max(1, abs(z))


def lognormal(u: mp.mpf, mu: mp.mpf, sigma: mp.mpf) -> Exact:
    logarithm, unit = normal(u, mu, sigma)
    return mp.exp(logarithm), mp.exp(logarithm) * (1 + unit)


def exponential(u: mp.mpf, rate: mp.mpf) -> Exact:
    x = -mp.ln(1 - u) / rate
    return x, x


def powerlaw(u: mp.mpf, low: mp.mpf, high: mp.mpf, mu: mp.mpf) -> Exact:
    x = ((1 - u) * low**-mu + u * high**-mu) ** (-1 / mu) if mu else low * (high / low) ** u
    return x, x * (1 + abs(mp.ln(x / (low if mu >= 0 else high))))


def truncatednormal(u: mp.mpf, mean: mp.mpf, sd: mp.mpf, low: mp.mpf, high: mp.mpf) -> Exact:
    if low + high < 2 * mean:
        x, unit = truncatednormal(1 - u, -mean, sd, -high, -low)
        return -x, unit
    near, far = mp.ncdf((mean - low) / sd), mp.ncdf((mean - high) / sd)
    z = upper_quantile((1 - u) * near + u * far)
    x = mean + sd * z
    if high - low < sd / 8 or far + mp.ldexp(near - far, -53) < mp.ldexp(1, -64):
        return x, abs(low) + (x - low)
    return x, abs(mean) + sd * max(1, abs(z))


def lines(text: str, word_bits: int) -> list[str]:
    name, numbers = text.rstrip(")").split("(")
    parameters = [mp.mpf(float(number)) for number in numbers.split(",")]
    bits = 52 if word_bits == 64 else 23 if name in ("uniform", "loguniform") else 32
    draw = random.Random(text).getrandbits
    lower = [0, 2 ** (bits - 1) - 1, draw(bits // 2), draw(bits - 8), draw(bits - 4)]
    cells = [*lower, *(2**bits - 1 - cell for cell in lower), *(draw(bits) for _ in range(8))]
    found = []
    for cell in sorted(cells):
        x, unit = globals()[name](mp.ldexp(cell + mp.mpf(0.5), -bits), *parameters)
        word = cell << (word_bits - bits)
        found.append(f'"{text}",{word_bits},{word:x},{float(x)},{float(unit):.2e}\n')
    return found


if __name__ == "__main__":
    cases = [(text, bits) for text in BOTH_PRECISIONS.split() for bits in (32, 64)]
    cases += [(text, 64) for text in F64_ONLY.split()]
    rows = [line for case in cases for line in lines(*case)]
    FILE.write_text("".join(["distribution,bits,word_hex,quantile,unit\n", *rows]))
