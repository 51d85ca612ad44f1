#!/usr/bin/env python3
"""Runs TestU01 on `dicegrid stream` and prints the tables of docs/quality.md.

Needs a C compiler and Debian's libtestu01-0-dev, which is in the non-free component. Reports are
kept in the folder and reused, so an interrupted run resumes; delete them to start again.
"""

import argparse
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# So far from 0 that the two runs along consecutive seeds share none.
OTHER_SEED = 1 << 40
MERSENNE_TWISTER = """import random, signal, sys
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
random.seed(sys.argv[1])
while True: sys.stdout.buffer.write(random.randbytes(1 << 16))"""


@dataclass(frozen=True)
class Run:
    """A battery on the arguments of `dicegrid stream`, or on Python's `mt19937`."""

    battery: str
    stream: str
    bits: str = "forward"
    seed: int = 0
    tests: tuple[int, ...] = ()
    must_fail: bool = False


SMALL_CRUSH_STREAMS = [
    "rows",
    "columns",
    "low-words",
    "seeds",
    "children",
    "nested",
    "streams",
    "streams --depth 256",
    "pixels --depth 4",
    "domains --depth 4",
    "bounces --depth 4",
    "rows --method ars",
    "columns --method ars",
    "seeds --method ars",
    "children --method ars",
    "low-words --method ars",
    "nested --method ars",
    "streams --method ars",
    "streams --depth 256 --method ars",
    "columns --method sobol",
    "low-words --method sobol",
    "seeds --method sobol",
    "children --method sobol",
    "nested --method sobol",
    "pixels --depth 4 --method sobol",
    "domains --depth 4 --method sobol",
    "bounces --depth 4 --method sobol",
]
RUNS = [
    *(
        Run("SmallCrush", stream, bits)
        for stream in SMALL_CRUSH_STREAMS
        for bits in ("forward", "reversed")
    ),
    Run("SmallCrush", "rows --method sobol", must_fail=True),
    Run("Crush", "rows"),
    Run("Crush", "seeds --depth 32"),
    Run("Crush", "children --depth 32"),
    Run("Crush", "rows --method ars"),
    Run("Crush", "columns --method ars"),
    Run("Crush", "seeds --depth 32 --method ars"),
    Run("Crush", "children --depth 32 --method ars"),
    # Tests 71 and 72 measure linear complexity, the Mersenne Twister's known weakness.
    Run("Crush", "mt19937", tests=(71, 72), must_fail=True),
]


def summary(run: Run, dicegrid: Path, folder: Path) -> str:
    """The end of TestU01's report."""
    tests = [str(test) for test in run.tests]
    name = "_".join([run.battery, *run.stream.split(), run.bits, str(run.seed), *tests])
    report = folder / f"{name}.txt"
    if not report.exists():
        source = [str(dicegrid), "stream", *run.stream.split(), "--seed"]
        if run.stream == "mt19937":
            source = [sys.executable, "-c", MERSENNE_TWISTER]
        battery = [str(folder / "battery"), run.battery, run.bits, *tests]
        pipeline = f"{shlex.join([*source, str(run.seed)])} | {shlex.join(battery)}"
        partial = report.with_suffix(".partial")
        with partial.open("w") as file:
            subprocess.run(pipeline, shell=True, check=True, stdout=file)
        partial.rename(report)
    return report.read_text().split("Summary results")[1]


def suspects(text: str) -> list[tuple[int, str, str]]:
    """The number, name and p-value of each statistic outside [0.001, 0.999]."""
    found = re.findall(r"^ +(\d+)  (.+?) +((?:1 - +)?\S+) *$", text, re.MULTILINE)
    if not found and "All tests were passed" not in text:
        raise ValueError(f"cannot read TestU01's summary:{text}")
    return [(int(test), name, p) for test, name, p in found]


def is_clear_failure(p: str) -> bool:
    tail = p.removeprefix("1 -").strip()
    return tail.startswith("eps") or float(tail) < 1e-10


def judge(run: Run, dicegrid: Path, folder: Path) -> tuple[str, bool]:
    """A line of the table, and whether the run went as it should."""
    text = summary(run, dicegrid, folder)
    first = suspects(text)
    tests = tuple(sorted({test for test, _, _ in first}))
    rerun = replace(run, seed=OTHER_SEED, tests=tests)
    again = suspects(summary(rerun, dicegrid, folder)) if first else []
    failed = bool(again) or any(is_clear_failure(p) for _, _, p in first)
    statistics = text.split("Number of statistics:")[1].split()[0]
    cells = [
        run.battery,
        f"`{run.stream}`",
        run.bits,
        statistics,
        "; ".join(f"{name}: {p}" for _, name, p in first) or "none",
        str(len(again)) if first else "",
        "fails" if failed else "passes",
    ]
    return f"| {' | '.join(cells)} |", failed == run.must_fail


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a pattern for 'BATTERY STREAM'")
    parser.add_argument("--dicegrid", type=Path, default=ROOT / "target/release/dicegrid")
    parser.add_argument("--folder", type=Path, default=ROOT / "target/batteries")
    parser.add_argument("--jobs", type=int, default=2, help="batteries to run at once")
    options = parser.parse_args()
    runs = [run for run in RUNS if re.search(options.filter, f"{run.battery} {run.stream}")]
    if not runs:
        parser.error(f"no run matches {options.filter!r}")
    if not options.dicegrid.exists():
        parser.error(f"{options.dicegrid} is missing: run `cargo build --release`")

    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    source = ROOT / "scripts/battery.c"
    subprocess.run(["cc", "-O3", "-o", folder / "battery", source, "-ltestu01"], check=True)

    print("| Battery | Stream | Bits | Statistics | Suspect p-values | On another seed | Result |")
    print("|---|---|---|---|---|---|---|")
    as_expected = True
    with ThreadPoolExecutor(options.jobs) as pool:
        for line, good in pool.map(
            lambda run: judge(run, options.dicegrid.resolve(), folder), runs
        ):
            print(line if good else f"{line} UNEXPECTED", flush=True)
            as_expected &= good
    return 0 if as_expected else 1


if __name__ == "__main__":
    sys.exit(main())
