"""The error of Sobol' indices beside SciPy's and SALib's, which get at least as many values.

The error is the root mean square over the seeds and over every first and total index. Coverage is
that of the index which is covered least.
"""

import sys
import time
import warnings

import numpy as np
from SALib.analyze import sobol as salib_analysis
from SALib.sample import sobol as salib_sample
from scipy import stats

import dicegrid as dg

SEEDS = int(sys.argv[1]) if len(sys.argv) > 1 else 300
PEER_SEEDS = 30


def ishigami(x):
    a, b, c = x.T
    return np.sin(a) * (1 + 0.1 * (c * c) ** 2) + 7 * np.sin(b) ** 2


def borehole(x):
    rw, r, tu, hu, tl, hl, length, kw = x.T
    g = np.log(r / rw)
    return 2 * np.pi * tu * (hu - hl) / (g * (1 + 2 * length * tu / (g * rw**2 * kw) + tu / tl))


def uniforms(*ends):
    return [(dg.Uniform(a, b), stats.uniform(a, b - a)) for a, b in ends]


def of_product(variances):
    """The indices of a product of independent factors with mean 1."""
    v = np.array(variances)
    return np.r_[v, v * np.prod(1 + v) / (1 + v)] / (np.prod(1 + v) - 1)


def of_ishigami():
    a, b, both = (1 + np.pi**4 / 50) ** 2 / 2, 49 / 8, np.pi**8 * 8 / 22500
    return np.array([a, b, 0, a + both, b, both]) / (a + b + both)


def of_borehole():
    """By Gauss's rule on a grid. The radius r spans decades, and is taken by its logarithm."""
    axes, weights = [], []
    for axis, ((low, high), count) in enumerate(zip(WELL, [8, 24, 4, 3, 6, 3, 6, 5], strict=True)):
        nodes, weight = np.polynomial.legendre.leggauss(count)
        u = (nodes + 1) / 2
        axes.append(low * (high / low) ** u if axis == 1 else low + (high - low) * u)
        weight = weight * axes[-1] if axis == 1 else weight
        weights.append(weight / weight.sum())
    y = borehole(np.array(np.meshgrid(*axes, indexing="ij")).T)

    def mean(y, over):
        for axis in over:
            y = np.average(y, axis, weights[axis], keepdims=True)
        return y

    every = set(range(8))
    y = y - mean(y, every)
    first = [mean(mean(y, every - {i}) ** 2, {i}).item() for i in range(8)]
    total = [mean((y - mean(y, {i})) ** 2, every).item() for i in range(8)]
    return np.r_[first, total] / mean(y * y, every).item()


WELL = [
    *[(0.05, 0.15), (100, 5e4), (63070, 115600), (990, 1110)],
    *[(63.1, 116), (700, 820), (1120, 1680), (9855, 12045)],
]
KINKS, RATES = np.array([0, 1, 4.5, 9, 99, 99]), 0.5 / np.arange(1, 11)
EDGES = np.array([0.7, 0.8, 0.9, 0.95])
MODELS = {
    "Ishigami": (ishigami, uniforms(*[(-np.pi, np.pi)] * 3), of_ishigami()),
    "Borehole": (borehole, uniforms(*WELL), of_borehole()),
    "Sobol's g, with kinks": (
        lambda x: ((abs(4 * x - 2) + KINKS) / (1 + KINKS)).prod(axis=1),
        uniforms(*[(0, 1)] * 6),
        of_product(1 / 3 / (1 + KINKS) ** 2),
    ),
    "Log-normal of 10 normals": (
        lambda z: np.exp(z @ RATES),
        [(dg.Normal(), stats.norm())] * 10,
        of_product(np.expm1(RATES**2)),
    ),
    "Four steps": (
        lambda x: (x < EDGES).all(axis=1) * 1.0,
        uniforms(*[(0, 1)] * 4),
        of_product(1 / EDGES - 1),
    ),
}


def scipys(f, inputs, n, seed):
    found = stats.sobol_indices(func=lambda x: f(x.T), n=n, dists=inputs, rng=seed)
    return np.r_[found.first_order, found.total_order]


def salibs(f, inputs, n, seed):
    d = len(inputs)
    problem = {"num_vars": d, "names": list(map(str, range(d))), "bounds": [[0, 1]] * d}
    u = salib_sample.sample(problem, n, calc_second_order=False, seed=seed).clip(1e-12)
    y = f(np.array([one.ppf(column) for one, column in zip(inputs, u.T, strict=True)]).T)
    found = salib_analysis.analyze(problem, y, calc_second_order=False, num_resamples=2)
    return np.r_[found["S1"], found["ST"]]


def row(name, points):
    f, inputs, exact = MODELS[name]
    ours, theirs = zip(*inputs, strict=True)
    start = time.process_time()
    runs = [dg.sensitivity(f, distribution=ours, seed=seed, points=points) for seed in range(SEEDS)]
    milliseconds = 1e3 * (time.process_time() - start) / SEEDS
    errors = np.array([np.r_[run.first.value, run.total.value] for run in runs]) - exact
    widths = np.array([np.r_[run.first.half_width, run.total.half_width] for run in runs])
    # Their rows must be a power of two. This is the next one up.
    n = 1 << int(np.ceil(np.log2(runs[0].evaluations / (len(ours) + 2))))
    peers = [
        np.array([peer(f, theirs, n, seed) for seed in range(PEER_SEEDS)]) - exact
        for peer in (scipys, salibs)
    ]
    error, *others = (np.sqrt(np.mean(one**2)) for one in (errors, *peers))
    print(
        f"| {name} | {runs[0].evaluations:,} | {error:.1e} "
        f"| {(abs(errors) <= widths).mean(axis=0).min():.1%} "
        f"| {np.mean([run.converged for run in runs]):.0%} | {milliseconds:.0f} "
        f"| {n * (len(ours) + 2):,} | {others[0]:.1e} | {others[1]:.1e} "
        f"| {min(others) / error:.1f} |",
        flush=True,
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore", dg.IntegrationWarning)
    print("\n### Sobol' indices\n")
    print(
        "| Model | Values | Error | Covered | Converged | ms "
        "| Peers' values | SciPy | SALib | Ratio |\n|---" + "|--:" * 9 + "|"
    )
    for name in MODELS:
        for points in (32, 1024):
            row(name, points)
