#!/usr/bin/env python3
"""Builds and runs the benchmarks, and writes their tables into the README and the docs.

The machine must be idle. Each benchmark's output is saved in target/performance as it ends, and one
that fails does not stop the others. To run some again and keep the rest, name them.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from datetime import date
from functools import cache

from performance_tables import ROOT, rewrite, write_pages

SAVED = ROOT / "target" / "performance"
PYTHON = os.environ.get("PYTHON", ".venv/bin/python")
# Some systems pin OpenBLAS to an old kernel, which would slow the peers.
ENVIRONMENT = {name: value for name, value in os.environ.items() if "OPENBLAS" not in name}
ENVIRONMENT |= {"OPENBLAS_NUM_THREADS": "1"}
ENVIRONMENT.pop("DICEGRID_SIMD", None)

WITH_RUST_PEERS = ["table", "items", "distributions", "lattice", "render", "reference"]
# With the packages of C's benchmarks, which then need no further build of the library.
BUILD_RUST = "cargo build --release -p dicegrid-benches -p dicegrid-c --bins --examples"
# benches/src/small_rng.rs says why the second flag is there.
BUILD_NATIVE = (
    "RUSTFLAGS='-C target-cpu=native -C no-vectorize-slp' cargo build --release "
    f"-p dicegrid-benches --target-dir target/native --bin {' --bin '.join(WITH_RUST_PEERS)}"
)
BUILD_PYTHON = f"scripts/test_python.sh --version && {PYTHON} -m pip install --quiet --group bench"
BUILD_C = "crates/c/benches/build.sh"
BUILD_COMMAND = "cargo build --release"


@dataclass(frozen=True)
class Run:
    build: str
    command: str


def both_levels(build: str, command: str) -> dict[str, Run]:
    return {"widest": Run(build, command), "avx2": Run(build, f"DICEGRID_SIMD=avx2 {command}")}


def rust(name: str) -> dict[str, Run]:
    native = {"native": Run(BUILD_NATIVE, f"target/native/release/{name}")}
    runs = both_levels(BUILD_RUST, f"target/release/{name}")
    return runs | native if name in WITH_RUST_PEERS else runs


def python(name: str) -> dict[str, Run]:
    return both_levels(BUILD_PYTHON, f"{PYTHON} benches/python/{name}.py")


BENCHMARKS = {
    **{name: rust(name) for name in WITH_RUST_PEERS},
    **{name: python(name) for name in ("peers", "laws", "onemkl")},
    "onemkl-generic": both_levels(BUILD_PYTHON, f"GENERIC_MKL=1 {PYTHON} benches/python/onemkl.py"),
    "cpp": both_levels(BUILD_C, "target/release/examples/cpp_speed"),
    "c": both_levels(BUILD_C, "target/release/examples/c_speed"),
    **{name: rust(name) for name in ("shapes", "integration")},
    "features": python("features"),
    "blocks": {"widest": python("blocks")["widest"]},
    "cli": {"widest": Run(f"{BUILD_COMMAND} && {BUILD_PYTHON}", f"{PYTHON} benches/cli.py")},
}
# These print the whole table of a section of performance.md. The second runs only if it is named.
COSTS = {
    "build": ("## Build time and size", "scripts/build_cost.py"),
    "debug": ("## Debug builds", "scripts/build_cost.py --debug"),
}
NAMES = [*BENCHMARKS, *COSTS]
failures: list[str] = []


def shell(command: str) -> subprocess.CompletedProcess[str]:
    """Runs a command, and notes its failure."""
    start = time.monotonic()
    done = subprocess.run(
        command, shell=True, cwd=ROOT, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
    )
    print(f"{time.monotonic() - start:4.0f} s  {command}", flush=True)
    if done.returncode:
        failures.append(command)
    return done


@cache
def built(command: str) -> bool:
    return shell(command).returncode == 0


def measure(name: str) -> None:
    """Saves what each of a benchmark's runs prints, up to any failure."""
    outputs: dict[str, str] = {}
    for kind, run in BENCHMARKS[name].items():
        wanted = kind != "avx2" or "(avx512)" in outputs.get("widest", "")
        if wanted and built(run.build):
            outputs[kind] = shell(run.command).stdout
    (SAVED / f"{name}.json").write_text(json.dumps(outputs))


def write_cost(heading: str, command: str) -> None:
    if (done := shell(command)).returncode == 0:
        rewrite("docs/performance.md", [done.stdout.strip()], heading)


def machine() -> str:
    cpu = dict(re.findall(r"(?m)^([^:]+):\s+(.*)$", shell("lscpu").stdout))
    packages = shell(f"{PYTHON} -m pip list --format freeze").stdout
    peers = re.findall(r"(?m)^(numpy|scipy|qmcpy|mkl|numba)==(.*)$", packages)
    rustc = shell("rustc --version").stdout.split(" (")[0]
    return (
        f"Measured on {date.today()} on {cpu.get('CPU(s)')} cores of an {cpu.get('Model name')} "
        f"(family {cpu.get('CPU family')}), with {rustc},\n"
        f"{', '.join(map(' '.join, peers))}, and the Rust peers in `Cargo.lock`."
    )


def publish() -> None:
    files = {name: SAVED / f"{name}.json" for name in BENCHMARKS}
    saved = {name: json.loads(path.read_text()) for name, path in files.items() if path.exists()}
    gaps = write_pages(machine(), {name: saved.get(name, {}) for name in BENCHMARKS})
    failures.extend(f"no figure for {gap}" for gap in gaps)


def measure_and_publish(names: list[str]) -> None:
    SAVED.mkdir(parents=True, exist_ok=True)
    # So that a run that is cut short cannot pass older figures off as its own.
    for name in names:
        (SAVED / f"{name}.json").unlink(missing_ok=True)
    try:
        for name in names:
            measure(name)
    finally:
        publish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    known = ", ".join(NAMES)
    parser.add_argument("names", nargs="*", help=f"any of {known}; by default all but the last")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--build", action="store_true", help="only build, on any busy machine")
    only.add_argument("--write", action="store_true", help="only write the pages from saved output")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"the benchmarks are {known}, got {', '.join(unknown)}")
    names = options.names or NAMES[:-1]
    timed = [name for name in names if name in BENCHMARKS]

    if options.build:
        for name in timed:
            for run in BENCHMARKS[name].values():
                built(run.build)
    elif options.write:
        publish()
    else:
        if timed:
            measure_and_publish(timed)
        for name in COSTS.keys() & names:
            write_cost(*COSTS[name])
    sys.exit("\n  ".join(["These failed:", *failures]) if failures else 0)


if __name__ == "__main__":
    main()
