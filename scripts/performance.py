#!/usr/bin/env python3
"""Builds and runs every benchmark, and rewrites the tables of docs/performance.md.

It takes about a quarter of an hour, and the machine must be idle.
"""

import os
import re
import subprocess
from datetime import date
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "performance.md"
MARKER = "<!-- scripts/performance.py writes everything below this line. -->"
PYTHON = ".venv/bin/python"
# Some systems pin OpenBLAS to an old kernel, which would slow the peers.
ENVIRONMENT = {name: value for name, value in os.environ.items() if "OPENBLAS" not in name}
Table = list[list[str]]


def run(command: str) -> str:
    print(command, flush=True)
    done = subprocess.run(
        command,
        shell=True,
        check=True,
        cwd=ROOT,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        text=True,
    )
    return done.stdout


def build() -> None:
    run("cargo build --release -p dicegrid-benches")
    run(
        "RUSTFLAGS='-C target-cpu=native' "
        "cargo build --release -p dicegrid-benches --bin render --target-dir target/native"
    )
    run("cargo build --release")
    run("crates/c/benches/build.sh")
    run(f"scripts/test_python.sh --collect-only --quiet && {PYTHON} -m pip install --group bench")


def measure(command: str) -> tuple[str, str, list[Table]]:
    """A benchmark's title, its SIMD level if it names one, and its tables."""
    heading, *blocks = run(command).strip().split("\n\n")
    title, _, level = heading.removeprefix("### ").partition(" (")
    lines = [[line for line in block.splitlines() if "--" not in line] for block in blocks]
    tables = [[line.strip("| ").split(" | ") for line in block] for block in lines]
    return title, level.removesuffix(")"), tables


def markdown(table: Table) -> str:
    numeric = [re.fullmatch(r"[\d.*/ ]+", cell) for cell in table[1]]
    rule = ["--:" if is_number else "---" for is_number in numeric]
    return "\n".join(f"| {' | '.join(row)} |" for row in [table[0], rule, *table[1:]])


def ratio(text: str) -> str:
    return f"**{text}**" if float(text) < 1 else text


def beside(widest: Table, avx2: Table | None) -> Table:
    """One table with the results of both levels."""
    header, *rows = widest
    if header[-1] != "Ratio":
        assert avx2 is not None
        pairs = zip(rows, avx2[1:], strict=True)
        return [header, *([a[0], *map("{} / {}".format, a[1:], b[1:])] for a, b in pairs)]
    table = [header, *([*row[:-1], ratio(row[-1])] for row in rows)]
    if avx2 is None:
        return table
    more = [["AVX2, ns", "AVX2 ratio"], *([row[1], ratio(row[-1])] for row in avx2[1:])]
    return [row + extra for row, extra in zip(table, more, strict=True)]


def section(command: str, suffix: str = "", with_avx2: bool = True) -> str:
    title, level, tables = measure(command)
    lower = measure(f"DICEGRID_SIMD=avx2 {command}")[2] if with_avx2 and level == "avx512" else []
    merged = [beside(table, lower[at] if lower else None) for at, table in enumerate(tables)]
    return "\n\n".join([f"### {title}{suffix}", *map(markdown, merged)])


def machine() -> str:
    cpu = dict(re.findall(r"(?m)^([^:]+):\s+(.*)$", run("lscpu")))
    level = re.findall(r"SIMD level: (.*)", run("target/release/dicegrid info"))[0]
    packages = run(f"{PYTHON} -m pip list --format freeze")
    peers = ", ".join(map(" ".join, re.findall(r"(?m)^(numpy|scipy|qmcpy|mkl)==(.*)$", packages)))
    return (
        f"Measured on {date.today()} on {cpu['CPU(s)']} cores of an {cpu['Model name']} (family "
        f"{cpu['CPU family']}; {level}), with {run('rustc --version').split(' (')[0]},\n{peers}, "
        "and the Rust peers in `Cargo.lock`."
    )


if __name__ == "__main__":
    build()
    programs = ["table", "items", "distributions", "integration", "lattice", "reference", "render"]
    sections = [
        machine(),
        *(section(f"target/release/{program}") for program in programs),
        section("target/native/release/render", ", with `target-cpu=native`", with_avx2=False),
        section(f"{PYTHON} benches/python/peers.py"),
        section(f"{PYTHON} benches/python/features.py"),
        section(f"{PYTHON} benches/python/blocks.py"),
        section(f"{PYTHON} benches/python/laws.py"),
        section("target/release/examples/c_speed"),
        section("target/release/examples/cpp_speed", with_avx2=False),
        section(f"{PYTHON} benches/cli.py"),
    ]
    PAGE.write_text("\n\n".join([PAGE.read_text().split(MARKER)[0] + MARKER, *sections]) + "\n")
