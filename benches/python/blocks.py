"""The default block of `integrate` beside the best of several, on integrands of several kinds."""

import numpy as np
from peers import time_alternately

import dicegrid as dg

POINTS, REPLICATES = 2**14, 2
SIZES = (512, 2048, 4096, 16384)


def heston(z):
    steps = z.shape[1] // 2
    variance, log_price = np.full(len(z), 0.04), np.zeros(len(z))
    for step in range(steps):
        positive = np.maximum(variance, 0)
        root = np.sqrt(positive / steps)
        log_price += root * (0.51**0.5 * z[:, 2 * step + 1] - 0.7 * z[:, 2 * step] - root / 2)
        variance += 2 * (0.04 - positive) / steps + 0.3 * root * z[:, 2 * step]
    return np.maximum(100 * np.exp(log_price) - 100, 0)


def asian(z):
    prices = 100 * np.exp(np.cumsum(0.3 / z.shape[1] ** 0.5 * z, axis=1))
    return np.maximum(prices.mean(axis=1) - 100, 0)


INTEGRANDS = {
    "Heston, 64 steps": (heston, 128),
    "Heston, 252 steps": (heston, 504),
    "Asian option on whole arrays, 52 steps": (asian, 52),
    "A sum of 8": (lambda z: z.sum(axis=1), 8),
}

if __name__ == "__main__":
    print("\n### Blocks of Python's `integrate`\n")
    print("| Work | dicegrid, ns | Compared with | ns | Ratio |\n|---|--:|---|--:|--:|")
    options = {"seed": 7, "distribution": "normal", "points": POINTS, "replicates": REPLICATES}
    for name, (f, dimensions) in INTEGRANDS.items():
        jobs = [
            lambda f=f, d=dimensions, size=size: dg.integrate(f, d, block_points=size, **options)
            for size in (None, *SIZES)
        ]
        assert np.ptp([job().value for job in jobs]) < 1e-9
        values = POINTS * REPLICATES * dimensions
        ours, *others = (seconds * 1e9 / values for seconds in time_alternately(*jobs))
        best, size = min(zip(others, SIZES, strict=True))
        print(f"| {name} | {ours:.3f} | `block_points={size}` | {best:.3f} | {best / ours:.2f} |")
