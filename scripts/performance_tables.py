"""Turns the benchmarks' output into the tables of the README, performance.md and timings.md."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
START, END = "<!-- scripts/performance.py writes from here -->", "<!-- to here. -->"
# These run dicegrid's code, or the same program as its side, so they keep its compiler flags.
NOT_PEERS = {"`get_row`", "the copy", "one for all", "with `sobol_burley::sample_4d`"}

# The rows that decide a choice: a label, the benchmark, and the row's name there. A star puts one
# in the README too. Of several peers for a row, the fastest counts.
CHOSEN = {
    "Rust": [
        ("*Owen-scrambled Sobol, `f32`", "table", "Sobol `f32`, 2048 × 32"),
        ("One Sobol cell", "table", "One Sobol look-up"),
        ("*Ars uniforms, `f64`", "table", "Ars `f64`, 2048 × 32"),
        ("Philox uniforms, `f64`", "table", "Philox `f64`, 2048 × 32"),
        ("Philox uniforms, `f32`", "cpp", "The library's Philox fill, `f32`"),
        ("Ars normals, `f64`", "table", "Ars normal `f64`, 2048 × 32"),
        ("*Gamma, on Philox", "distributions", "Tabulated gamma(2.5,2) `f64`"),
        ("Three Ars normals for one item", "items", "Ars `get_row`, three normals"),
        ("The same for 256 listed items", "items", "Ars `gather_rows`, three normals for 256"),
        ("Power-law lattice pairs", "lattice", "4096 pairs on 200x200, `powerlaw(1,100,2)`"),
        ("*A renderer's 4-D draw", "render", "One 4-D draw at a step"),
        ("The same in packets of 1,024", "render", "Packets of 1024 at a step"),
    ],
    "Python": [
        ("*Sobol, 2,600 × 24", "peers", "Sobol f64, 2600 × 24, warm, slice"),
        ("*Ars normals", "peers", "Ars normal f64, 4096 × 32"),
        ("Three Ars normals an item, in numba", "peers", "Ars in numba, 32768 × 3 normals"),
        ("*Brownian bridges of 64 steps", "peers", "Brownian paths, `bridge`, 1024 × 64"),
        ("A cheap integral", "peers", "`integrate`, 16 × 2^16 points in 8 dimensions"),
        ("*Sobol, 2,600 × 24, in place", "onemkl", "Sobol f64, 2600 × 24"),
        ("*Sobol, 4,096 × 32, in place", "onemkl", "Sobol f64, 4096 × 32"),
        ("Ars uniforms, in place", "onemkl", "Ars f64, 4096 × 32"),
        ("Philox uniforms, in place", "onemkl", "Philox f64, 4096 × 32"),
        ("*Ars normals, in place", "onemkl", "Ars normal f64, 4096 × 32"),
    ],
}  # fmt: skip
HEADER = ["Work", "dicegrid, ns", "Compared with", "ns", "Ratio", "AVX2, ns", "AVX2 ratio"]

Table = list[list[str]]
KINDS = "widest", "avx2", "native"
Outputs = dict[str, str]
"""What a benchmark printed at the widest level, on AVX2, and when built for this processor."""


@dataclass
class Row:
    work: str
    peer: str
    widest: tuple[float, float]
    """Our time and the peer's."""
    avx2: tuple[float, float] | None
    peer_is_another_build: bool

    def cells(self, work: str) -> list[str]:
        peer = self.peer + " †" * self.peer_is_another_build
        cells = [work, figure(self.widest[0]), peer, figure(self.widest[1]), ratio(self.widest)]
        return cells + ([figure(self.avx2[0]), ratio(self.avx2)] if self.avx2 else ["", ""])


def figure(value: float, digits: int = 3) -> str:
    rounded = f"{value:.{digits - 1}e}"
    decimals = min(max(digits - 1 - int(rounded.split("e")[1]), 0), 3)
    return f"{float(rounded):,.{decimals}f}"


def ratio(times: tuple[float, float] | None) -> str:
    text = figure(times[1] / times[0], 2) if times else ""
    return f"**{text}**" if text.startswith("0") else text


def tables_of(output: str) -> list[Table]:
    blocks = [re.findall(r"(?m)^\| (.*) \|$", block) for block in output.split("\n\n")]
    return [[line.split(" | ") for line in block] for block in blocks if block]


def times_of(output: str) -> dict[tuple[str, str], tuple[float, float]]:
    rows = [row for table in tables_of(output)[:1] for row in table[1:]]
    return {(work, peer): (float(ours), float(theirs)) for work, ours, peer, theirs, _ in rows}


def rows_of(name: str, outputs: dict[str, Outputs]) -> list[Row]:
    """A benchmark's comparisons, in which a peer has the best of its builds."""
    widest, avx2, other = (times_of(outputs[name].get(kind, "")) for kind in KINDS)
    capped = {}
    if name == "onemkl":
        # On some shapes its narrower kernels are the faster.
        other, capped = times_of(outputs["onemkl-generic"].get("widest", "")), avx2
    rows, never = [], (math.inf, math.inf)
    for row, (ours, theirs) in widest.items():
        rival = math.inf if row[1] in NOT_PEERS else other.get(row, never)[1]
        best = min(theirs, rival, capped.get(row, never)[1])
        lower = (avx2[row][0], min(avx2[row][1], rival)) if row in avx2 else None
        rows.append(Row(*row, (ours, best), lower, best < theirs))
    return rows


def shapes_of(outputs: Outputs) -> list[Table]:
    """The tables after the first, whose cells are times, with those on AVX2 beside them."""
    avx2 = {row[0]: row[1:] for table in tables_of(outputs.get("avx2", ""))[1:] for row in table}

    def both(name: str, *cells: str) -> list[str]:
        return [name, *(map("{} / {}".format, cells, avx2[name]) if name in avx2 else cells)]

    tables = tables_of(outputs.get("widest", ""))[1:]
    return [[header, *(both(*row) for row in rows)] for header, *rows in tables]


def markdown(table: Table) -> str:
    columns = [column for column in zip(*table, strict=True) if any(column[1:])]
    numeric = [all(re.fullmatch(r"[\d.,*/ ]*", cell) for cell in cells) for _, *cells in columns]
    header, *rows = zip(*columns, strict=True) if columns else [()]
    rule = ["--:" if is_number else "---" for is_number in numeric]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *rows]) if rows else ""


def rewrite(page: str, parts: list[str], heading: str = "# ") -> None:
    """Replaces the first marked text after a heading."""
    text = (ROOT / page).read_text()
    start = text.index(START, text.index(heading)) + len(START)
    before, after = text[:start], text[text.index(END, start) :]
    (ROOT / page).write_text("\n\n".join([before, *filter(None, parts), after]))


def write_pages(machine: str, outputs: dict[str, Outputs]) -> list[str]:
    """Writes the three pages, and returns the benchmarks and chosen rows that have no figures."""
    rows = {name: rows_of(name, outputs) for name in outputs}
    gaps = [name for name in rows if not rows[name]]
    headlines, chosen = [["Work", "From", "Peer", "AVX-512", "AVX2"]], [machine]
    for language, entries in CHOSEN.items():
        table = [[f"From {language}", *HEADER[1:]]]
        for label, name, work in entries:
            found = [row for row in rows[name] if row.work == work]
            if not found:
                gaps.append(f"{work} in {name}")
                continue
            row = min(found, key=lambda row: row.widest[1] / row.widest[0])
            rows[name].remove(row)
            table.append(row.cells(label.removeprefix("*")))
            if label.startswith("*"):
                headlines.append(
                    [label[1:], language, row.peer, ratio(row.widest), ratio(row.avx2)]
                )
        chosen.append(markdown(table))

    rest = []
    for name, output in outputs.items():
        if name in gaps:
            rest.append(f"## `{name}`\n\nNot measured.")
            continue
        title = re.findall(r"### (.*?)(?: \([\w.]+\))?\n", output["widest"])[0]
        tables = [[HEADER, *(row.cells(row.work) for row in rows[name])], *shapes_of(output)]
        rest += [f"## {title}", *map(markdown, tables)]
    rewrite("README.md", [markdown(headlines)])
    rewrite("docs/performance.md", chosen)
    rewrite("docs/timings.md", rest)
    return gaps
