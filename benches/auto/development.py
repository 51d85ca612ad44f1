"""The integrands that `auto` was tuned on, and three that are made to mislead it."""

import numpy as np
from problem import Array, Problem, bump, call, equicorrelated, in_box, stock
from scipy.special import expit, ndtr, ndtri


def ishigami_squared(x: Array) -> Array:
    angles = np.pi * (2 * x - 1)
    first, second = np.sin(angles[:, 0]), np.sin(angles[:, 1])
    return np.square(first * (1 + 0.1 * np.square(angles[:, 2] ** 2)) + 7 * second**2)


def borehole(x: Array) -> Array:
    radius, reach, upper, upper_head, lower, lower_head, length, conductivity = in_box(
        x,
        radius=(0.05, 0.15),
        reach=(100, 50_000),
        upper=(63_070, 115_600),
        upper_head=(990, 1110),
        lower=(63.1, 116),
        lower_head=(700, 820),
        length=(1120, 1680),
        conductivity=(9855, 12_045),
    )
    aquifers = np.log(reach / radius) * (1 / upper + 1 / lower)
    pipe = 2 * length / (radius**2 * conductivity)
    return 2 * np.pi * (upper_head - lower_head) / (aquifers + pipe)


def wing_weight(x: Array) -> Array:
    area, fuel, aspect, sweep, pressure, taper, thickness, load, gross, paint = in_box(
        x,
        area=(150, 200),
        fuel=(220, 300),
        aspect=(6, 10),
        sweep=(-np.pi / 18, np.pi / 18),
        pressure=(16, 45),
        taper=(0.5, 1),
        thickness=(8, 18),
        load=(2.5, 6),
        gross=(1700, 2500),
        paint=(0.025, 0.08),
    )
    shape = aspect**0.6 * np.cos(sweep) ** -0.9 * taper**0.04 * thickness**-0.3
    duty = fuel**0.0035 * pressure**0.006 * (load * gross) ** 0.49
    return 0.036 * area**0.758 * shape * duty + area * paint


def orthant(x: Array) -> Array:
    """The chance that ten normals with correlation 1/2 are all negative, by Genz's method."""
    factor, drawn = equicorrelated(10, 0.5), np.empty_like(x)
    chance = product = np.full(len(x), 0.5)
    for known in range(1, 10):
        drawn[:, known - 1] = ndtri(np.maximum(chance * x[:, known - 1], 1e-300))
        chance = ndtr(drawn[:, :known] @ (factor[known, :known] / -factor[known, known]))
        product = product * chance
    return product


def basket(z: Array) -> Array:
    volatilities = np.linspace(0.2, 0.5, 10)
    returns = z @ (equicorrelated(10, 0.4).T * volatilities) - volatilities**2 / 2
    return call(10 * np.exp(returns).sum(axis=1), 100)


def heston(z: Array) -> Array:
    variance, log_price, step = np.full(len(z), 0.04), np.zeros(len(z)), 2 / z.shape[1]
    for shared, own in zip(z.T[::2], z.T[1::2], strict=True):
        positive = np.maximum(variance, 0)
        deviation = np.sqrt(positive * step)
        log_price += deviation * (np.sqrt(0.51) * own - 0.7 * shared - deviation / 2)
        variance += 2 * step * (0.04 - positive) + 0.3 * deviation * shared
    return call(100 * np.exp(log_price), 100)


def barrier(z: Array) -> Array:
    prices = stock(z)
    return np.where(prices.min(axis=1) > 85, call(prices[:, -1], 100), 0)


def _signed_covariates() -> Array:
    generator = np.random.default_rng(1)
    covariates = generator.normal(size=(40, 6))
    draws, truth = generator.random(40), generator.normal(size=6)
    return covariates.T * np.where(draws < expit(covariates @ truth), 1, -1)


_COVARIATES = _signed_covariates()


def evidence(z: Array) -> Array:
    """A logistic regression's likelihood, times e^20."""
    return np.exp(20 - np.logaddexp(0, -z @ _COVARIATES).sum(axis=1))


def _diagonal(z: Array) -> Array:
    return z.sum(axis=1) / np.sqrt(z.shape[1])


DEVELOPMENT = [
    Problem("oscillatory", 3, lambda x: np.cos(x @ (1.5, 2.5, 2.0) + 1)),
    Problem("corner peak", 5, lambda x: (x @ (0.2, 0.3, 0.4, 0.5, 0.6) + 1) ** -6),
    Problem("Ishigami squared", 3, ishigami_squared),
    Problem("borehole", 8, borehole),
    Problem("wing weight", 10, wing_weight),
    Problem("decaying", 50, lambda x: np.exp(x @ (1 / np.arange(1, 51) ** 2))),
    Problem("orthant", 9, orthant),
    Problem("kinks", 6, lambda x: np.exp(abs(x - 0.37) @ np.linspace(-1, -3, 6))),
    Problem("ball", 4, lambda x: np.where(np.square(x).sum(axis=1) < 1, 1.0, 0.0)),
    Problem("singular", 3, lambda x: (x[:, 0] * np.sqrt(x[:, 1] + x[:, 2]) + 1e-300) ** -0.4),
    Problem("narrow peak", 4, lambda x: bump(x, 0.4, 100)),
    Problem("narrow peak", 8, lambda x: bump(x, 0.55, 50)),
    Problem("Keister", 6, lambda z: np.cos(np.sqrt(0.5 * np.square(z).sum(axis=1))), True),
    Problem("Asian call", 52, lambda z: call(stock(z).mean(axis=1), 100), True),
    Problem("far Asian call", 52, lambda z: call(stock(z).mean(axis=1), 180), True),
    Problem("basket call", 10, basket, True),
    Problem("Heston call", 64, heston, True),
    Problem("barrier call", 52, barrier, True),
    Problem("rare event", 20, lambda z: 1.0 * (_diagonal(z) > 4.5 + 0.1 * z[:, 0] ** 2), True),
    Problem("evidence", 6, evidence, True),
]

TRAPS = [
    Problem("unequal peaks", 4, lambda x: bump(x, 0.3, 60) + 9 * bump(x, 0.8, 400)),
    Problem("either tail", 6, lambda z: 1.0 * (abs(_diagonal(z) - 0.2) > 4.1), True),
    Problem("wedge", 6, lambda x: np.where(x[:, 0] < x[:, 1] * x[:, 2], 1 + x[:, 3:].prod(1), 0)),
]
