"""Times the Python package beside SciPy, NumPy and QMCPy, and prints a Markdown table.

    pip install . --group bench
    python benches/python/peers.py [FILTER]

FILTER keeps the rows whose name contains it. The two sides of a row run alternately on one thread,
and each reports its median round, in nanoseconds a value.
"""

import os

# These are read when the libraries load.
os.environ.update(RAYON_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

import statistics
import sys
import timeit
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from scipy.integrate import qmc_quad
from scipy.stats import qmc

import dicegrid as dg

ROUNDS, ROUND_SECONDS = 15, 0.004
ROWS, COLUMNS = 4096, 32
UNIFORM, NORMAL = (0.5, 1 / 12), (0.0, 1.0)
MOMENTS = {"uniform": UNIFORM, "normal": NORMAL}
# Each way to build a path, by our name and QMCPy's.
CONSTRUCTIONS = {"bridge": "BrownianBridge", "pca": "PCA", "steps": "Cholesky"}

Job = Callable[[], Any]
Moments = tuple[float, float]
Match = tuple[int, Job | timeit.Timer, Job | timeit.Timer]
"""The values that one call makes, our job and the peer's."""
Row = tuple[str, str, Callable[[], Match]]
"""A row's name, its peer's, and what sets it up."""


def time_alternately(*jobs: Job | timeit.Timer) -> list[float]:
    """The median seconds for one call of each job. A job is a function, or a statement's timer."""
    timers = [job if isinstance(job, timeit.Timer) else timeit.Timer(job) for job in jobs]
    calls = [1] * len(timers)
    for place, timer in enumerate(timers):
        while timer.timeit(calls[place]) < ROUND_SECONDS:
            calls[place] *= 2
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, calls, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def checked(moments: Moments, ours: Job, theirs: Job) -> Match:
    """The jobs, once their results have shown about this mean and variance."""
    mean, variance = moments
    for job in (ours, theirs):
        values = np.asarray(job(), float)
        assert abs(values.mean() - mean) < 6 * np.sqrt(variance / values.size)
        assert abs(values.var() / variance - 1) < 20 / np.sqrt(values.size)
    return values.size, ours, theirs


def endless(engine: qmc.QMCEngine, draw: Callable[[int], Any], count: int = ROWS) -> Job:
    """A job that draws ever further rows, and starts again before the engine's limit."""

    def job() -> Any:
        if engine.num_generated >= 2**29:
            engine.reset()
        return draw(count)

    return job


def warm(kind: str, n: int, d: int) -> Match:
    table, ours, theirs = dg.Sobol(7), dg.qmc.Sobol(d, rng=7), qmc.Sobol(d, rng=7)
    # SciPy warns of a first draw that is not a power of two.
    for engine in ours, theirs:
        engine.random(1)
    jobs = {"slice": lambda: table[n : 2 * n, 0:d], "engine": endless(ours, ours.random, n)}
    return checked(UNIFORM, jobs[kind], endless(theirs, theirs.random, n))


def constructed(kind: str, n: int, d: int) -> Match:
    jobs = {
        "slice": lambda: dg.Sobol(seed=7)[0:n, 0:d],
        "engine": lambda: dg.qmc.Sobol(d, rng=7).random(n),
    }
    return checked(UNIFORM, jobs[kind], lambda: qmc.Sobol(d, rng=7).random(n))


def sobol_normals() -> Match:
    table = dg.Sobol(7).map(dg.Normal())
    theirs = qmc.MultivariateNormalQMC(np.zeros(COLUMNS), rng=7)
    peer = endless(theirs.engine, theirs.random)
    return checked(NORMAL, lambda: table[ROWS : 2 * ROWS, 0:COLUMNS], peer)


def pseudo_random(method: Any, distribution: str, n: int, d: int) -> Match:
    table, rng = method(7).map(distribution), np.random.default_rng(7)
    draw = {"uniform": rng.random, "normal": rng.standard_normal}[distribution]
    return checked(MOMENTS[distribution], lambda: table[0:n, 0:d], lambda: draw((n, d)))


def listed_rows(count: int) -> Match:
    table, rng = dg.Ars(7).map(dg.Normal()), np.random.default_rng(7)
    items = rng.integers(2**30, size=count)
    assert table[items, 0:3][-1, 2] == table[items[-1], 2]
    return 3 * count, lambda: table[items, 0:3], lambda: rng.standard_normal((count, 3))


def compiled(method: Any, count: int) -> Match:
    import numba

    @numba.njit
    def by_address(table: Any, items: Any, out: Any) -> Any:
        for i, item in enumerate(items):
            for axis in range(3):
                out[i, axis] = table[item, axis]
        return out

    @numba.njit
    def serial(rng: Any, out: Any) -> Any:
        for i in range(len(out)):
            for axis in range(3):
                out[i, axis] = rng.standard_normal()
        return out

    rng = np.random.default_rng(7)
    table, items = method(7).map(dg.Normal()), rng.integers(2**30, size=count)
    ours = partial(by_address, table, items, np.empty((count, 3)))
    return checked(NORMAL, ours, partial(serial, rng, np.empty((count, 3))))


def bit_generator(kind: Any, count: int) -> Match:
    generators = np.random.Generator(kind(7)), np.random.default_rng(7)
    return checked(UNIFORM, *(partial(one.random, count) for one in generators))


def integral(points: int, d: int = 8, replicates: int = 16) -> Match:
    def ours() -> Any:
        options: dict[str, Any] = {"seed": 7, "points": points, "replicates": replicates}
        return dg.integrate(lambda x: x.sum(axis=1), d, **options).value

    def theirs() -> Any:
        options: dict[str, Any] = {
            "n_points": points,
            "n_estimates": replicates,
            "qrng": qmc.Sobol(d, rng=7),
        }
        return qmc_quad(lambda x: x.sum(axis=0), np.zeros(d), np.ones(d), **options).integral

    assert max(abs(job() - d / 2) for job in (ours, theirs)) < 1e-3
    return points * replicates * d, ours, theirs


def paths(construction: str, decomposition: str, count: int, steps: int) -> Match:
    import qmcpy

    times = np.arange(1, steps + 1) / steps
    table = dg.Sobol(7).map(dg.Brownian(times, construction=construction))
    motion = qmcpy.BrownianMotion(qmcpy.DigitalNetB2(steps, seed=7), decomp_type=decomposition)
    ours, theirs = lambda: table[0:count], partial(motion.gen_samples, count)
    checked(NORMAL, lambda: ours()[:, -1], lambda: theirs()[:, -1])
    return count * steps, ours, theirs


def scalar(method: type[dg.Sobol | dg.Philox]) -> Match:
    table, rng = method(7), np.random.default_rng(7)
    checked(UNIFORM, lambda: [table[row, 3] for row in range(1000)], partial(rng.random, 1000))
    timer = partial(timeit.Timer, globals={"table": table, "rng": rng, "row": 123_456})
    return 1, timer("table[row, 3]"), timer("rng.random()")


def rows() -> Iterator[Row]:
    shape, kinds = f"{ROWS} × {COLUMNS}", ("slice", "engine")
    for n, d in [(16, 8), (2600, 24), (ROWS, COLUMNS)]:
        for kind in kinds:
            yield f"Sobol f64, {n} × {d}, warm, {kind}", "SciPy", partial(warm, kind, n, d)
    for n, d in [(256, 8), (ROWS, COLUMNS), (1024, 4096)]:
        for kind in kinds:
            name = f"Sobol f64, {n} × {d}, with construction, {kind}"
            yield name, "SciPy", partial(constructed, kind, n, d)
    yield f"Sobol normal f64, {shape}, slice", "SciPy `MultivariateNormalQMC`", sobol_normals
    for method, law, (n, d) in product((dg.Ars, dg.Philox), MOMENTS, [(16, 8), (ROWS, COLUMNS)]):
        name = f"{method.__name__} {law} f64, {n} × {d}"
        yield name, "NumPy PCG64", partial(pseudo_random, method, law, n, d)
    for kind, count in product((dg.BitGenerator, dg.ArsBitGenerator), (32, ROWS * COLUMNS)):
        name = f"`{kind.__name__}`, {count} uniforms"
        yield name, "NumPy PCG64", partial(bit_generator, kind, count)
    for count in (8, ROWS):
        name = f"Ars, three normals for each of {count} listed items"
        yield name, "NumPy PCG64", partial(listed_rows, count)
    for method, count in (dg.Ars, 8), (dg.Ars, 2**15), (dg.Philox, 2**15):
        name = f"{method.__name__} in numba, {count} × 3 normals"
        yield name, "NumPy's `Generator` there", partial(compiled, method, count)
    for power in (10, 16):
        name = f"`integrate`, 16 × 2^{power} points in 8 dimensions"
        yield name, "SciPy `qmc_quad`", partial(integral, 2**power)
    for ours, theirs in CONSTRUCTIONS.items():
        for count, steps in (64, 16), (1024, 64), (1024, 256):
            name = f"Brownian paths, `{ours}`, {count} × {steps}"
            yield name, f"QMCPy's `{theirs}`", partial(paths, ours, theirs, count, steps)
    for method in (dg.Sobol, dg.Philox):
        yield f"One {method.__name__} cell", "NumPy `Generator.random()`", partial(scalar, method)


def report(title: str, matches: Iterable[Row]) -> None:
    wanted, failed = sys.argv[1] if len(sys.argv) > 1 else "", False
    # Once glibc has freed a large array it keeps such memory, as in any long-running program.
    # Otherwise the first rows, on both sides, would time page faults.
    np.empty(2**21)
    print(f"\n### {title} ({dg.simd_level()})\n")
    print("| Work | dicegrid, ns | Compared with | ns | Ratio |\n|---|--:|---|--:|--:|")
    for work, peer, make in matches:
        if wanted not in work:
            continue
        try:
            count, *jobs = make()
        except Exception:
            # One row's fault must not cost the later ones.
            print(f"{work} failed:\n{traceback.format_exc()}", file=sys.stderr)
            failed = True
            continue
        ours, theirs = (seconds * 1e9 / count for seconds in time_alternately(*jobs))
        print(f"| {work} | {ours:.3f} | {peer} | {theirs:.3f} | {theirs / ours:.2f} |", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    report("Python", rows())
