"""Times the command beside a plain write and `numpy.savetxt`. Build it in release mode first.

An argument keeps only the rows whose name contains it.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

PROGRAM = Path(__file__).parent.parent / "target" / "release" / "dicegrid"
ROUNDS = 7


def seconds(job: Callable[[], object], path: Path) -> float:
    path.unlink(missing_ok=True)
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def write(path: Path, size: int, sync: bool) -> None:
    block = os.urandom(1 << 12) * (1 << 9)
    with path.open("wb", buffering=0) as file:
        for at in range(0, size, len(block)):
            file.write(block[: size - at])
        if sync:
            os.fsync(file.fileno())


@dataclass(frozen=True)
class Job:
    """What is made, and the arguments that make it."""

    name: str
    arguments: str
    columns: int
    dtype: str = "<f8"


def normals(rows: int, columns: int) -> Job:
    arguments = f"sample --rows {rows} --columns {columns} --distribution normal"
    return Job(f"{rows} × {columns} normals", arguments, columns)


def compare(folder: Path, job: Job, form: str, sync: bool = True) -> None:
    work = f"{job.name} as `.{form}`"
    if len(sys.argv) > 1 and sys.argv[1] not in work:
        return
    ours, theirs = folder / f"ours.{form}", folder / "theirs"
    command = [str(PROGRAM), *job.arguments.split(), "--seed", "7"]
    raw = subprocess.run([*command, "--format", "raw"], capture_output=True, check=True).stdout
    values = np.frombuffer(raw, job.dtype).reshape(-1, job.columns)
    peer: Callable[[], object]
    if form == "csv":
        # On one thread, as NumPy is.
        command += ["--threads", "1"]
        number = "%d" if values.dtype.kind == "i" else "%.18e"
        name, peer = "`numpy.savetxt`", partial(np.savetxt, theirs, values, number, ",")
    else:
        name = "writing as many bytes, " + ("with `fsync`" if sync else "to the page cache")
        peer = partial(write, theirs, len(raw), sync)
    run = partial(subprocess.run, [*command, "--output", str(ours)], check=True)
    rounds = [(seconds(run, ours), seconds(peer, theirs)) for _ in range(ROUNDS)]
    if form == "npy":
        assert np.array_equal(np.load(ours), values)
    elif form == "csv":
        lines = ours.read_text().splitlines()[-len(values) :]
        assert np.array_equal(np.loadtxt(lines, job.dtype, delimiter=",", ndmin=2), values)
    else:
        assert ours.read_bytes() == raw
    print_row(work, name, rounds, values.size)


def print_row(work: str, peer: str, rounds: Sequence[Sequence[float]], count: int) -> None:
    mine, other = (statistics.median(side) * 1e9 / count for side in zip(*rounds, strict=True))
    print(f"| {work} | {mine:.3f} | {peer} | {other:.3f} | {other / mine:.2f} |", flush=True)


def design(rows: int) -> Job:
    columns = "--column a=uniform(300,400) --column b=loguniform(1e-3,1) --column c=integer(2,9)"
    return Job(f"A design of {rows} × 3", f"sample --rows {rows} {columns}", 3)


def paths(rows: int) -> Job:
    law = f"brownian([{','.join(map(str, range(1, 13)))}])"
    return Job(f"{rows} paths of 12 steps", f"sample --rows {rows} --distribution {law}", 12)


def replay(folder: Path, rows: int) -> None:
    """Checks a record, beside making the same values and discarding them."""
    work, record = f"`replay --check` of {rows} × 8 normals", folder / "record.json"
    if len(sys.argv) > 1 and sys.argv[1] not in work:
        return
    run = partial(subprocess.run, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    sample = [str(PROGRAM), *normals(rows, 8).arguments.split(), "--seed", "7", "--format", "raw"]
    run([*sample, "--record", str(record)])
    jobs = partial(run, [str(PROGRAM), "replay", str(record), "--check"]), partial(run, sample)
    rounds = [[seconds(job, folder / "none") for job in jobs] for _ in range(ROUNDS)]
    print_row(work, "`sample` to no file", rounds, 8 * rows)


def pairs(count: int) -> Job:
    arguments = f"pairs --shape 300x300 --kernel powerlaw(1,100,2) --rows {count}"
    return Job(f"{count} power-law pairs", arguments, 6, "<i8")


if __name__ == "__main__":
    print("\n### The command line, start-up included\n")
    print("| Work | dicegrid, ns | Compared with | ns | Ratio |\n|---|--:|---|--:|--:|")
    philox = "sample --method philox --dtype f32 --rows 2000003 --columns 33"
    with tempfile.TemporaryDirectory(dir=PROGRAM.parent) as name:
        time_it = partial(compare, Path(name))
        time_it(normals(1 << 20, 32), "npy")
        time_it(normals(1 << 20, 32), "npy", sync=False)
        time_it(normals(1_000_003, 7), "raw")
        time_it(Job("2000003 × 33 Philox `f32`", philox, 33, "<f4"), "npy")
        time_it(design(5_000_003), "npy")
        time_it(pairs(3_000_003), "npy")
        time_it(normals(10_000, 3), "npy")
        time_it(pairs(1000), "npy")
        time_it(paths(100), "npy")
        time_it(paths(500_003), "npy")
        time_it(normals(1 << 15, 32), "csv")
        time_it(design(200_003), "csv")
        time_it(pairs(200_003), "csv")
        time_it(normals(10_000, 3), "csv")
        replay(Path(name), 100)
        replay(Path(name), 1 << 21)
