"""Test integrands of the literature, under the names of their authors. `auto` was tuned on them."""

import numpy as np
from problem import Array, Problem, call, equicorrelated, in_box, stock


def _places(x: Array) -> Array:
    """An irregular place on each axis."""
    return 0.15 + 0.7 * (np.arange(1, x.shape[1] + 1) * 0.618034 % 1)


def _rates(x: Array, total: float) -> Array:
    """Genz's parameters, whose sum sets the difficulty."""
    rates = np.linspace(2, 1, x.shape[1])
    return rates * total / rates.sum()


def genz_discontinuous(x: Array) -> Array:
    return np.exp(x @ _rates(x, 4.3)) * (x[:, :2] < _places(x)[:2]).all(axis=1)


def sobol_g(x: Array) -> Array:
    a = np.array([0, 1, 4.5, 9, 99, 99, 99, 99])
    return ((abs(4 * x - 2) + a) / (1 + a)).prod(axis=1)


def piston(x: Array) -> Array:
    mass, area, volume, spring, pressure, ambient, gas = in_box(
        x,
        mass=(30, 60),
        area=(0.005, 0.02),
        volume=(0.002, 0.01),
        spring=(1000, 5000),
        pressure=(90_000, 110_000),
        ambient=(290, 296),
        gas=(340, 360),
    )
    force = pressure * area + 19.62 * mass - spring * volume / area
    energy = pressure * volume * ambient / gas
    swept = area / (2 * spring) * (np.sqrt(force**2 + 4 * spring * energy) - force)
    return 2 * np.pi * np.sqrt(mass / (spring + area**2 * energy / swept**2))


def otl_circuit(x: Array) -> Array:
    base_1, base_2, feedback, collector_1, collector_2, gain = in_box(
        x, b1=(50, 150), b2=(25, 70), f=(0.5, 3), c1=(1.2, 2.5), c2=(0.25, 1.2), gain=(50, 300)
    )
    bias, load = 12 * base_2 / (base_1 + base_2) + 0.74, gain * (collector_2 + 9)
    return (load * (bias + 0.74 * feedback / collector_1) + 11.35 * feedback) / (load + feedback)


def robot_arm(x: Array) -> Array:
    angles, lengths = 2 * np.pi * x[:, :4].cumsum(axis=1), x[:, 4:]
    return np.hypot((lengths * np.cos(angles)).sum(axis=1), (lengths * np.sin(angles)).sum(axis=1))


_HARTMANN = [
    (1.0, (10, 3, 17, 3.5, 1.7, 8), (0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886)),
    (1.2, (0.05, 10, 17, 0.1, 8, 14), (0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991)),
    (3.0, (3, 3.5, 1.7, 10, 17, 8), (0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.6650)),
    (3.2, (17, 8, 0.05, 10, 0.1, 14), (0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381)),
]


def hartmann(x: Array) -> Array:
    return sum(top * np.exp(-np.square(x - centre) @ rates) for top, rates, centre in _HARTMANN)


def activity_network(x: Array) -> Array:
    """The longest path through 13 activities of exponential duration."""
    t = (-np.log1p(-x) * (13, 5.5, 7, 5.2, 16.5, 14.7, 10.3, 6, 4, 20, 3.2, 3.2, 16.5)).T
    second = np.maximum(t[1], t[0] + t[2])
    third = t[0] + t[3]
    fourth = third + t[7]
    fifth = np.maximum(np.maximum(t[0] + t[4], second + t[5]), fourth + t[8])
    return np.maximum(fifth + t[10], np.maximum(third + t[6] + t[11], fourth + t[9]) + t[12])


def path_integral(x: Array) -> Array:
    """Lepage's harmonic oscillator, on paths from 0 to 0 in eight steps of 1/2."""
    path = np.pad(10 * x - 5, ((0, 0), (1, 1)))
    return np.exp(-np.square(np.diff(path)).sum(axis=1) - np.square(path).sum(axis=1) / 4)


def mortgage(z: Array) -> Array:
    """Caflisch, Morokoff and Owen's nearly linear security, over ten years."""
    months = z.shape[1]
    annuities = np.cumsum(1.007 ** -np.arange(months))[::-1]
    value, weight, rate = np.zeros(len(z)), np.full(len(z), 1 / 1.007), np.full(len(z), 0.007)
    for shock, annuity in zip(z.T, annuities, strict=True):
        rate *= np.exp(0.02 * shock - 0.0002)
        prepaid = 0.01 - 0.005 * np.arctan(10 * rate + 0.5)
        value += weight * (1 - prepaid + prepaid * annuity)
        weight *= (1 - prepaid) / (1 + rate)
    return value


def lookback(z: Array) -> Array:
    prices = stock(z, 0.2)
    return prices[:, -1] - np.minimum(prices.min(axis=1), 100)


def best_of_five(z: Array) -> Array:
    return call(100 * np.exp(0.2 * (z @ equicorrelated(5, 0.3).T).max(axis=1) - 0.07), 100)


def four_branches(z: Array) -> Array:
    """Waarts's series system, which fails in four ways."""
    along, across = (z[:, 0] + z[:, 1]) / np.sqrt(2), z[:, 0] - z[:, 1]
    return 1.0 * ((abs(along) > 3 + 0.1 * across**2) | (abs(across) > 7 / np.sqrt(2)))


def oscillator(z: Array) -> Array:
    """Bucher and Bourgund's oscillator yields under a pulse."""
    inputs = z * (0.05, 0.1, 0.01, 0.05, 0.1, 0.2) + (1, 1, 0.1, 0.5, 0.6, 1)
    mass, spring_1, spring_2, limit, force, duration = inputs.T
    stiffness = abs(spring_1 + spring_2)
    swing = 2 * force / stiffness * np.sin(np.sqrt(stiffness / mass) * duration / 2)
    return 1.0 * (abs(swing) > 3 * limit)


def banana(x: Array) -> Array:
    """Haario, Saksman and Tamminen's twisted normal density."""
    long, bent, *rest = in_box(x, long=(-40, 40), bent=(-40, 10), third=(-6, 6), fourth=(-6, 6))
    squares = long**2 / 100 + (bent + 0.03 * long**2 - 3) ** 2 + sum(np.square(rest))
    return np.exp(-squares / 2)


def diffusion(z: Array) -> Array:
    """The flux through a rod whose conductivity is a log-normal field."""
    modes, places = np.arange(1, z.shape[1] + 1)[:, None], (np.arange(32) + 0.5) / 32
    return 1 / np.exp(z @ (np.sin(np.pi * modes * places) / -modes)).mean(axis=1)


LITERATURE = [
    Problem("Genz oscillatory", 8, lambda x: np.cos(2 + x @ _rates(x, 9))),
    Problem(
        "Genz product peak", 6, lambda x: 1 / (_rates(x, 18) ** -2 + (x - _places(x)) ** 2).prod(1)
    ),
    Problem("Genz Gaussian", 10, lambda x: np.exp(-((x - _places(x)) ** 2) @ _rates(x, 14) ** 2)),
    Problem("Genz discontinuous", 5, genz_discontinuous),
    Problem("Sobol' g", 8, sobol_g),
    Problem("Morokoff and Caflisch", 10, lambda x: 1.1**10 * x.prod(axis=1) ** 0.1),
    Problem("Bratley, Fox and Niederreiter", 12, lambda x: (-x).cumprod(axis=1).sum(axis=1)),
    Problem("piston", 7, piston),
    Problem("OTL circuit", 6, otl_circuit),
    Problem("robot arm", 8, robot_arm),
    Problem("Hartmann", 6, hartmann),
    Problem("activity network", 13, activity_network),
    Problem("path integral", 7, path_integral),
    Problem("banana", 4, banana),
    Problem("mortgage", 120, mortgage, True),
    Problem("lookback call", 32, lookback, True),
    Problem("digital Asian", 16, lambda z: 1.0 * (stock(z, 0.2).mean(axis=1) > 105), True),
    Problem("best of five", 5, best_of_five, True),
    Problem("four branches", 2, four_branches, True),
    Problem("oscillator", 6, oscillator, True),
    Problem("diffusion", 16, diffusion, True),
]
