"""Times the Python package beside SciPy, NumPy, oneMKL and QMCPy, and prints a Markdown table.

    pip install . --group bench
    python benches/python/peers.py [FILTER]

FILTER keeps the rows whose name contains it. The two sides of a row run alternately on one thread,
and each reports its median round, in nanoseconds a value.
"""

import os

# These are read when the libraries load.
os.environ.update(RAYON_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
os.environ.update(MKL_THREADING_LAYER="SEQUENTIAL")

import ctypes
import importlib.metadata
import statistics
import sys
import timeit
from functools import partial

import numpy as np
from scipy.integrate import qmc_quad
from scipy.stats import qmc

import dicegrid as dg

ROUNDS, ROUND_SECONDS = 15, 0.004
ROWS, COLUMNS = 4096, 32
UNIFORM, NORMAL = (0.5, 1 / 12), (0.0, 1.0)


def time_alternately(*jobs):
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


def checked(moments, *jobs):
    """The jobs, once their results have shown about this mean and variance."""
    mean, variance = moments
    for job in jobs:
        values = np.asarray(job(), float)
        assert abs(values.mean() - mean) < 6 * np.sqrt(variance / values.size)
        assert abs(values.var() / variance - 1) < 20 / np.sqrt(values.size)
    return values.size, *jobs


def aligned(dtype):
    """An array that starts on a cache line, as oneMKL's guide asks. Both sides get one."""
    size = ROWS * COLUMNS * np.dtype(dtype).itemsize
    memory = np.empty(size + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :][:size].view(dtype).reshape(ROWS, COLUMNS)


def mkl_sobol(function, method, dtype):
    """A job that fills an array from oneMKL's Sobol stream, with the parameters 0 and 1."""
    path = next(one for one in importlib.metadata.files("mkl") if "libmkl_rt" in one.name)
    mkl, stream, out = ctypes.CDLL(path.locate()), ctypes.c_void_p(), aligned(dtype)
    vsl_brng_sobol, real = 6 << 20, np.ctypeslib.as_ctypes_type(dtype)
    assert mkl.vslNewStream(ctypes.byref(stream), vsl_brng_sobol, COLUMNS) == 0
    arguments = method, stream, out.size, ctypes.c_void_p(out.ctypes.data), real(0), real(1)
    fill = partial(getattr(mkl, function), *arguments)

    def job():
        assert fill() == 0
        return out

    return job


def endless(engine, draw):
    """A job that draws ever further rows, and starts again before the engine's limit."""

    def job():
        if engine.num_generated >= 2**29:
            engine.reset()
        return draw(ROWS)

    return job


def warm(kind):
    table, ours, theirs = dg.Sobol(7), dg.qmc.Sobol(COLUMNS, rng=7), qmc.Sobol(COLUMNS, rng=7)
    jobs = {
        "slice": lambda: table[ROWS : 2 * ROWS, 0:COLUMNS],
        "engine": endless(ours, ours.random),
    }
    return checked(UNIFORM, jobs[kind], endless(theirs, theirs.random))


def against_mkl(distribution, dtype, function, method, moments):
    table = dg.Sobol(7).map(distribution).astype(dtype)
    ours = partial(table.fill, aligned(dtype), ROWS)
    return checked(moments, ours, mkl_sobol(function, method, dtype))


def constructed(kind, n, d):
    jobs = {
        "slice": lambda: dg.Sobol(seed=7)[0:n, 0:d],
        "engine": lambda: dg.qmc.Sobol(d, rng=7).random(n),
    }
    return checked(UNIFORM, jobs[kind], lambda: qmc.Sobol(d, rng=7).random(n))


def sobol_normals():
    table = dg.Sobol(7).map(dg.Normal())
    theirs = qmc.MultivariateNormalQMC(np.zeros(COLUMNS), rng=7)
    peer = endless(theirs.engine, theirs.random)
    return checked(NORMAL, lambda: table[ROWS : 2 * ROWS, 0:COLUMNS], peer)


def philox(distribution, method, moments):
    table, draw = dg.Philox(7).map(distribution), getattr(np.random.default_rng(7), method)
    return checked(moments, lambda: table[0:ROWS, 0:COLUMNS], lambda: draw((ROWS, COLUMNS)))


def bit_generator():
    generators = np.random.Generator(dg.BitGenerator(7)), np.random.default_rng(7)
    return checked(UNIFORM, *(partial(one.random, ROWS * COLUMNS) for one in generators))


def integral(points, d=8, replicates=16):
    def ours():
        options = {"seed": 7, "points": points, "replicates": replicates}
        return dg.integrate(lambda x: x.sum(axis=1), d, **options).value

    def theirs():
        options = {"n_points": points, "n_estimates": replicates, "qrng": qmc.Sobol(d, rng=7)}
        return qmc_quad(lambda x: x.sum(axis=0), np.zeros(d), np.ones(d), **options).integral

    assert max(abs(job() - d / 2) for job in (ours, theirs)) < 1e-3
    return points * replicates * d, ours, theirs


def paths(steps):
    import qmcpy

    table = dg.Sobol(7).map(dg.Brownian(np.arange(1, steps + 1) / steps))
    motion = qmcpy.BrownianMotion(qmcpy.DigitalNetB2(steps, seed=7))
    jobs = lambda: table[0:ROWS], lambda: motion.gen_samples(ROWS)
    checked(NORMAL, *(lambda job=job: job()[:, -1] for job in jobs))
    return ROWS * steps, *jobs


def scalar(method):
    names = {"table": method(7), "rng": np.random.default_rng(7), "row": 123_456}
    checked(UNIFORM, lambda: [names["table"][row, 3] for row in range(1000)])
    return 1, *(timeit.Timer(code, globals=names) for code in ("table[row, 3]", "rng.random()"))


def rows():
    """Each row's name, its peer's, and what makes its count of values and its two jobs."""
    shape, kinds = f"{ROWS} × {COLUMNS}", ("slice", "engine")
    for kind in kinds:
        yield f"Sobol f64, {shape}, warm, {kind}", "SciPy", partial(warm, kind)
    for name, *arguments in [
        ("f64", "uniform", np.float64, "vdRngUniform", 0, UNIFORM),
        ("f32", "uniform", np.float32, "vsRngUniform", 0, UNIFORM),
        ("normal f64", "normal", np.float64, "vdRngGaussian", 2, NORMAL),
    ]:
        peer = "oneMKL, unscrambled"
        yield f"Sobol {name}, {shape}, in place", peer, partial(against_mkl, *arguments)
    for n, d in [(256, 8), (ROWS, COLUMNS), (1024, 4096)]:
        for kind in kinds:
            name = f"Sobol f64, {n} × {d}, with construction, {kind}"
            yield name, "SciPy", partial(constructed, kind, n, d)
    yield f"Sobol normal f64, {shape}, slice", "SciPy `MultivariateNormalQMC`", sobol_normals
    for name, *arguments in [("uniform", "random", UNIFORM), ("normal", "standard_normal", NORMAL)]:
        yield f"Philox {name} f64, {shape}", "NumPy PCG64", partial(philox, name, *arguments)
    yield "Philox `BitGenerator`, uniforms", "NumPy PCG64", bit_generator
    for power in (10, 16):
        name = f"`integrate`, 16 × 2^{power} points in 8 dimensions"
        yield name, "SciPy `qmc_quad`", partial(integral, 2**power)
    for steps in (16, 256):
        yield f"Brownian paths, {ROWS} × {steps}", "QMCPy", partial(paths, steps)
    for method in (dg.Sobol, dg.Philox):
        yield f"One {method.__name__} cell", "NumPy `Generator.random()`", partial(scalar, method)


def main():
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""
    # Once glibc has freed a large array it keeps such memory, as in any long-running program.
    # Otherwise the first rows, on both sides, would time page faults.
    np.empty(2**21)
    print(f"\n### Python ({dg.simd_level()})\n")
    print("| Work | dicegrid, ns | Compared with | ns | Ratio |\n|---|--:|---|--:|--:|")
    for work, peer, make in rows():
        if wanted not in work:
            continue
        try:
            count, *jobs = make()
        except ModuleNotFoundError as error:
            print(f"skipped {work}: {error}", file=sys.stderr)
            continue
        ours, theirs = (seconds * 1e9 / count for seconds in time_alternately(*jobs))
        print(f"| {work} | {ours:.3f} | {peer} | {theirs:.3f} | {theirs / ours:.2f} |", flush=True)


if __name__ == "__main__":
    main()
