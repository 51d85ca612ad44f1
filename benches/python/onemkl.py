"""Times fills in place beside oneMKL's, on Linux. Run it as peers.py is run.

oneMKL runs generic code on processors that are not Intel's. So that it has its best, this answers
its check of the vendor, which takes a C compiler. `GENERIC_MKL=1` leaves the check alone, and
`DICEGRID_SIMD=avx2` caps both sides.
"""

import ctypes
import importlib.metadata
import os
import subprocess
import tempfile
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from peers import MOMENTS, Job, Match, Row, checked, report

import dicegrid as dg

GENERIC = "GENERIC_MKL" in os.environ
# Our method, and the name and the code of oneMKL's generator.
GENERATORS = [
    (dg.Sobol, "Sobol, unscrambled", 6 << 20),
    (dg.Rank1, "Sobol, unscrambled", 6 << 20),
    (dg.Ars, "ARS5", 15 << 20),
    (dg.Philox, "Philox", 16 << 20),
]
# The distribution and the type, and oneMKL's function and method. Its fastest normals invert.
VALUES = {
    "f64": ("uniform", "f8", "vdRngUniform", 0),
    "f32": ("uniform", "f4", "vsRngUniform", 0),
    "normal f64": ("normal", "f8", "vdRngGaussian", 2),
}
VENDOR_CHECK = b"""
int mkl_serv_intel_cpu_true(void) { return 1; }
void *mkl_serv_get_cpu_true(void) { return mkl_serv_intel_cpu_true; }
"""
Shape = tuple[int, int]


@cache
def library() -> ctypes.CDLL:
    os.environ["MKL_THREADING_LAYER"] = "SEQUENTIAL"
    if dg.simd_level() == "avx2":
        os.environ["MKL_ENABLE_INSTRUCTIONS"] = "AVX2"
    if not GENERIC:
        with tempfile.TemporaryDirectory() as folder:
            command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", f"{folder}/vendor.so"]
            subprocess.run(command, input=VENDOR_CHECK, check=True)
            ctypes.CDLL(command[-1], ctypes.RTLD_GLOBAL)
    path = next(one for one in importlib.metadata.files("mkl") or [] if "libmkl_rt" in one.name)
    return ctypes.CDLL(str(path.locate()))


def aligned(shape: Shape, dtype: str) -> NDArray[Any]:
    """An array that starts on a cache line, as oneMKL's guide asks. Both sides get one."""
    size = shape[0] * shape[1] * np.dtype(dtype).itemsize
    memory = np.empty(size + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :][:size].view(dtype).reshape(shape)


def mkl_fill(generator: int, function: str, method: int, out: NDArray[Any]) -> Job:
    """A job that fills an array from one of oneMKL's streams, with the parameters 0 and 1."""
    stream, real = ctypes.c_void_p(), np.ctypeslib.as_ctypes_type(out.dtype)
    # Sobol takes the last argument as its dimension, and the others as their seed.
    assert library().vslNewStream(ctypes.byref(stream), generator, out.shape[1]) == 0
    arguments = method, stream, out.size, ctypes.c_void_p(out.ctypes.data), real(0), real(1)
    fill = partial(getattr(library(), function), *arguments)

    def job() -> Any:
        assert fill() == 0
        return out

    job()
    kernels_are_generic = "libmkl_vml_def" in Path("/proc/self/maps").read_text()
    assert GENERIC or not kernels_are_generic, "oneMKL did not take its fast kernels"
    return job


def fills(ours: Any, generator: int, values: str, shape: Shape) -> Match:
    distribution, dtype, function, method = VALUES[values]
    fill = partial(ours(7).map(distribution).astype(dtype).fill, aligned(shape, dtype), 4096)
    peer = mkl_fill(generator, function, method, aligned(shape, dtype))
    return checked(MOMENTS[distribution], fill, peer)


def rows() -> Iterator[Row]:
    cases = [(values, (4096, 32)) for values in VALUES] + [("f64", (2600, 24)), ("f64", (64, 8))]
    for values, shape in cases:
        for ours, peer, generator in GENERATORS:
            work = f"{ours.__name__} {values}, {shape[0]} × {shape[1]}"
            yield work, f"oneMKL's {peer}", partial(fills, ours, generator, values, shape)


if __name__ == "__main__":
    kernels = "as it comes" if GENERIC else "with its fastest kernels"
    report(f"Python, beside oneMKL {kernels}", rows())
