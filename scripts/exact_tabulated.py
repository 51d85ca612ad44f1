"""Writes the exact quantiles of the tabulated families, which the tests compare with. Needs mpmath.

Each uniform is the centre of a cell. Counts come in pairs, from the cells on either side of a step.
"""

import random
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

import mpmath as mp

FILE = Path(__file__).parent.parent / "crates/dicegrid/tests/distributions/tabulated.csv"
mp.mp.dps = 90

CONTINUOUS = """
    gamma(1e-12,1) gamma(0.001,1e200) gamma(0.02,1) gamma(0.19,3) gamma(0.2,1) gamma(0.999,1)
    gamma(1,1e-5) gamma(2.5,1) gamma(19.5,2) gamma(24,1) gamma(700,1) gamma(1e9,1) gamma(1e25,1)
    beta(0.002,0.003) beta(0.05,0.05) beta(0.5,0.5) beta(1,1) beta(2,5) beta(0.125,400)
    beta(7,0.01) beta(3,200000) beta(1e12,2) beta(19,1e15) beta(20,21) beta(1e6,3e9)
    studentt(0.06,0,1) studentt(0.3,0,1) studentt(1,0,1) studentt(2,5,0.1) studentt(4,0,1)
    studentt(45,-1,3) studentt(1e7,0,1) studentt(1e20,0,1)
    weibull(0.006,1) weibull(0.15,2) weibull(0.2,1) weibull(1.5,1e10) weibull(300,1)
"""
COUNTS = """
    poisson(1e-9) poisson(0.3) poisson(3.5) poisson(63.9) poisson(1000) poisson(5000)
    poisson(1e7) poisson(4e15) binomial(1,0.3) binomial(10,0.3) binomial(200,0.97)
    binomial(100000,0.4) binomial(1e15,1e-14) binomial(1e12,0.7) negativebinomial(3,0.4)
    negativebinomial(0.01,0.001) negativebinomial(1,1e-7) negativebinomial(2.5,0.01)
    negativebinomial(1e6,0.2) negativebinomial(1e14,0.9999999999999)
"""

# The probability below a point, and the density there.
Law = Callable[[mp.mpf], tuple[mp.mpf, mp.mpf]]


def integral(ln_density: Callable[[mp.mpf], mp.mpf], y: mp.mpf, mode: mp.mpf, sd: mp.mpf) -> mp.mpf:
    """The probability below y of a nearly normal density."""
    if abs(y - mode) > 30 * sd:
        return mp.mpf(y > mode)
    reach = [0, 1, 4, 16] if y > mode else [-16, -4, -1, 0]
    nodes, weights = RULE
    tail = mp.fsum(
        sd * (b - a) * weight * mp.exp(ln_density(y + sd * (a + (b - a) * node)))
        for a, b in pairwise(reach)
        for node, weight in zip(nodes, weights, strict=True)
    )
    return 1 - tail if y > mode else tail


RULE = mp.gauss_quadrature(40, "legendre01")


def ln_gamma_variate(a: mp.mpf) -> Law:
    constant = mp.loggamma(a)

    def ln_density(y: mp.mpf) -> mp.mpf:
        return a * y - mp.exp(y) - constant

    def law(y: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
        if a > 1000:
            return integral(ln_density, y, mp.ln(a), 1 / mp.sqrt(a)), mp.exp(ln_density(y))
        if y > 9:
            return mp.mpf(1), mp.mpf(0)
        density = mp.exp(ln_density(y))
        return density / a * mp.hyp1f1(1, a + 1, mp.exp(y), maxterms=10**6), density

    return law


def beta_log_odds(a: mp.mpf, b: mp.mpf) -> Law:
    constant = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)

    def ln_density(y: mp.mpf) -> mp.mpf:
        return -a * mp.log1p(mp.exp(-y)) - b * mp.log1p(mp.exp(y)) - constant

    def series(a: mp.mpf, b: mp.mpf, x: mp.mpf) -> mp.mpf:
        term, total, n = 1 / a, 1 / a, 0
        while term > mp.eps * total:
            term *= (a + b + n) * x / (a + 1 + n)
            total, n = total + term, n + 1
        return total

    def law(y: mp.mpf) -> tuple[mp.mpf, mp.mpf]:
        density = mp.exp(ln_density(y))
        if min(a, b) > 1000:
            return integral(ln_density, y, mp.ln(a / b), mp.sqrt(1 / a + 1 / b)), density
        if density < 1e-200:
            return mp.mpf(y > mp.ln(a / b)), density
        if y < 0:
            return density * series(a, b, 1 / (1 + mp.exp(-y))), density
        return 1 - density * series(b, a, 1 / (1 + mp.exp(y))), density

    return law


def solve(law: Law, u: mp.mpf, y: mp.mpf, sd: mp.mpf) -> mp.mpf:
    """Newton's method on the smaller tail's logarithm, kept within a bracket."""
    low, high = y - sd, y + sd
    while law(low)[0] > u:
        low, high = low - 2 * (y - low), low
    while law(high)[0] < u:
        low, high = high, high + 2 * (high - y)
    y, stride = (low + high) / 2, high - low
    while stride > 1e-24 * min(sd, 1):
        below, density = law(y)
        low, high = (y, high) if below < u else (low, y)
        tail, target, sign = (below, u, 1) if u < 0.5 else (1 - below, 1 - u, -1)
        step = sign * mp.ln(target / tail) * tail / density if tail > 0 < density else mp.inf
        if not low <= y + step <= high or abs(step) > stride / 2:
            step = (low + high) / 2 - y
        y, stride = y + step, abs(step) * 2
    return y


def gamma(u: mp.mpf, shape: mp.mpf, scale: mp.mpf) -> mp.mpf:
    sd = 1 / mp.sqrt(shape)
    return scale * mp.exp(solve(ln_gamma_variate(shape), u, mp.ln(shape), sd))


def log_odds(u: mp.mpf, a: mp.mpf, b: mp.mpf) -> mp.mpf:
    return solve(beta_log_odds(a, b), u, mp.ln(a / b), mp.sqrt(1 / a + 1 / b))


def beta(u: mp.mpf, a: mp.mpf, b: mp.mpf) -> mp.mpf:
    return 1 / (1 + mp.exp(-log_odds(u, a, b)))


def studentt(u: mp.mpf, df: mp.mpf, location: mp.mpf, scale: mp.mpf) -> mp.mpf:
    return location + scale * mp.sqrt(df) * mp.sinh(log_odds(u, df / 2, df / 2) / 2)


def weibull(u: mp.mpf, shape: mp.mpf, scale: mp.mpf) -> mp.mpf:
    return scale * (-mp.log1p(-u)) ** (1 / shape)


def poisson(k: int, mean: mp.mpf) -> mp.mpf:
    return 1 - ln_gamma_variate(mp.mpf(k + 1))(mp.ln(mean))[0]


def binomial(k: int, n: mp.mpf, p: mp.mpf) -> mp.mpf:
    return 1 - beta_log_odds(mp.mpf(k + 1), n - k)(mp.ln(p / (1 - p)))[0] if k < n else mp.mpf(1)


def negativebinomial(k: int, n: mp.mpf, p: mp.mpf) -> mp.mpf:
    return beta_log_odds(n, mp.mpf(k + 1))(mp.ln(p / (1 - p)))[0]


def count(cdf: Callable[[int], mp.mpf], u: mp.mpf) -> int:
    below, above = -1, 1
    while cdf(above) < u:
        below, above = above, 4 * above
    while above - below > 1:
        middle = (below + above) // 2
        below, above = (middle, above) if cdf(middle) < u else (below, middle)
    return above


def centre(cell: int) -> mp.mpf:
    return mp.ldexp(cell + mp.mpf(0.5), -52)


def cells(text: str, depths: list[int]) -> list[int]:
    draw = random.Random(text).getrandbits
    return sorted(cell for bits in depths for cell in (draw(bits), 2**52 - 1 - draw(bits)))


def parse(text: str) -> tuple[Callable[..., mp.mpf], list[mp.mpf]]:
    name, numbers = text.rstrip(")").split("(")
    return globals()[name], [mp.mpf(float(number)) for number in numbers.split(",")]


def quantiles(text: str) -> Iterator[tuple[int, float]]:
    quantile, parameters = parse(text)
    for cell in sorted([2**51 - 1, 2**51, *cells(text, [0, 20, 38, 46, 49, 51, 51])]):
        yield cell, float(quantile(centre(cell), *parameters))


def counts(text: str) -> Iterator[tuple[int, float]]:
    """A step that is found by floats may be off by a relative 1e-13 of its tail."""
    function, parameters = parse(text)

    def cdf(k: int) -> mp.mpf:
        return function(k, *parameters)

    for cell in cells(text, [0, 30, 51]):
        k = count(cdf, centre(cell))
        step = int(mp.floor(mp.ldexp(cdf(k), 52) + 0.5))
        margin = int(1e-13 * min(step, 2**52 - step))
        for near in sorted({cell, max(step - 1 - margin, 0), min(step + margin, 2**52 - 1)}):
            is_next = cdf(k) < centre(near) <= cdf(k + 1)
            is_same = near == cell or cell < near < step
            yield near, k if is_same else k + 1 if is_next else count(cdf, centre(near))


if __name__ == "__main__":
    cases = [(text, quantiles) for text in CONTINUOUS.split()]
    cases += [(text, counts) for text in COUNTS.split()]
    rows = [f'"{text}",{cell:x},{x}\n' for text, find in cases for cell, x in find(text)]
    FILE.write_text("".join(["distribution,cell_hex,quantile\n", *rows]))
