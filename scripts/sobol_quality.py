#!/usr/bin/env python3
"""Compares Sobol with a true nested uniform scramble over the full range.

Runs the ignored tests of crates/dicegrid/tests/quality, prints the tables of docs/quality.md and
draws its picture. Needs matplotlib.
"""

import argparse
import math
import re
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs/images/sobol-convergence.png"
TESTS = "cargo test --release -p dicegrid --test quality -- --ignored --nocapture --test-threads 1"
COLOURS = {1: "#0072b2", 2: "#009e73", 8: "#e69f00", 32: "#cc3311"}

# The fields of each kind of line that the tests print, after the kind and a name.
FIELDS = {
    "errors": "dimensions rows replicates error true_error philox_error kurtosis true_kurtosis"
    " bias_score variance_score kurtosis_score",
    "independence": "rows trials cells_score errors_score sizes_score bias_score variance_score"
    " kurtosis_score gain true_gain kurtosis unrelated_kurtosis true_kurtosis",
    "collisions": "keys digits found expected",
}
Line = dict[str, float]


def read(log: str, kind: str) -> dict[str, list[Line]]:
    """The lines of one kind, by name."""
    lines: dict[str, list[Line]] = {}
    for name, numbers in re.findall(rf"\b{kind},([^,]+),(.*)", log):
        line = dict(zip(FIELDS[kind].split(), map(float, numbers.split(",")), strict=True))
        lines.setdefault(name, []).append(line)
    return lines


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for cells in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(cells)} |")
    print()


def power(count: float) -> str:
    return f"2^{math.log2(count):.0f}"


def span(values: list[float]) -> str:
    return f"{min(values):.2f} to {max(values):.2f}"


def worst(lines: list[Line], *scores: str) -> str:
    return f"{max(abs(line[f'{score}_score']) for line in lines for score in scores):.1f}"


def print_errors(integrands: dict[str, list[Line]]) -> None:
    sizes: dict[float, list[Line]] = {}
    for line in (line for lines in integrands.values() for line in lines):
        sizes.setdefault(line["rows"], []).append(line)
    header = ["Points", "Seeds", "Error / true error", "Kurtosis", "True kurtosis"]
    print_table(
        [*header, "Bias z", "Variance z", "Kurtosis z"],
        [
            [
                power(rows),
                f"{lines[0]['replicates']:,.0f}",
                span([line["error"] / line["true_error"] for line in lines]),
                *(span([line[name] for line in lines]) for name in ("kurtosis", "true_kurtosis")),
                *(worst(lines, score) for score in ("bias", "variance", "kurtosis")),
            ]
            for rows, lines in sizes.items()
        ],
    )


def print_independence(pairs: dict[str, list[Line]]) -> None:
    scores = [["cells"], ["errors", "sizes"], ["bias", "variance", "kurtosis"]]
    print_table(
        ["Pair", "First cells z", "Errors z", "Product z"],
        [[name, *(worst(lines, *some) for some in scores)] for name, lines in pairs.items()],
    )
    print_table(
        ["Points", "Product's variance / Philox's", "True", "Kurtosis", "Unrelated keys", "True"],
        [
            [
                power(lines[0]["rows"]),
                span([line["gain"] for line in lines]),
                f"{lines[0]['true_gain']:.2f}",
                span([line["kurtosis"] for line in lines]),
                f"{lines[0]['unrelated_kurtosis']:.2f}",
                f"{lines[0]['true_kurtosis']:.2f}",
            ]
            for lines in zip(*pairs.values(), strict=True)
        ],
    )


def print_collisions(lines: list[Line]) -> None:
    names = ("digits", "found", "expected")
    print_table(
        ["Digits", "Colliding pairs", "By chance"],
        [[f"{line[name]:,.0f}" for name in names] for line in lines],
    )


def plot(integrands: dict[str, list[Line]]) -> None:
    figure, panels = plt.subplots(1, 2, figsize=(10, 4.8), sharex=True, layout="constrained")
    for panel, (integrand, lines) in zip(panels, integrands.items(), strict=True):
        for dimensions, colour in COLOURS.items():
            some = [line for line in lines if line["dimensions"] == dimensions]
            rows, error, true_error, philox_error = (
                [line[name] for line in some]
                for name in ("rows", "error", "true_error", "philox_error")
            )
            panel.plot(rows, error, color=colour, label=f"Sobol, {dimensions}-D")
            (truth,) = panel.plot(rows, true_error, "o", color="black", mfc="none", ms=5)
        truth.set_label("true nested scramble")
        panel.plot(rows, philox_error, "--", color="grey", label=f"Philox, {dimensions}-D")
        panel.set(title=f"{integrand.capitalize()} integrand", xlabel="points", yscale="log")
        panel.set_xscale("log", base=2)
        panel.set_xticks(rows)
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("root-mean-square error")
    panels[0].legend()
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(PICTURE, dpi=100)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--log", type=Path, help="read the output of an earlier run of the tests")
    path = parser.parse_args().log
    if path is None:
        path = ROOT / "target/sobol-quality.log"
        path.parent.mkdir(exist_ok=True)
        with path.open("w") as file:
            subprocess.run(TESTS.split(), cwd=ROOT, stdout=file, check=False)
    log = path.read_text()
    if "test result: ok" not in log:
        sys.exit(f"the tests did not pass: see {path}")
    print_errors(read(log, "errors"))
    print_independence(read(log, "independence"))
    print_collisions(read(log, "collisions")["columns"])
    plot(read(log, "errors"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
