"""Times the command beside a plain write and `numpy.savetxt`. Build it in release mode first.

An argument keeps only the rows whose name contains it.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

PROGRAM = Path(__file__).parent.parent / "target" / "release" / "dicegrid"
ROUNDS = 5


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


def compare(folder: Path, rows: int, columns: int, form: str, sync: bool = True) -> None:
    work = f"{rows} × {columns} normals as `.{form}`"
    if len(sys.argv) > 1 and sys.argv[1] not in work:
        return
    ours, theirs = folder / f"ours.{form}", folder / "theirs"
    sample = f"sample --seed 7 --rows {rows} --columns {columns} --distribution normal"
    command = [str(PROGRAM), *sample.split()]
    raw = subprocess.run([*command, "--format", "raw"], capture_output=True, check=True).stdout
    values = np.frombuffer(raw).reshape(rows, columns)
    peer: Callable[[], object]
    if form == "csv":
        # On one thread, as NumPy is.
        command += ["--threads", "1"]
        name, peer = "`numpy.savetxt`", partial(np.savetxt, theirs, values, delimiter=",")
    else:
        name = "writing as many bytes, " + ("with `fsync`" if sync else "to the page cache")
        peer = partial(write, theirs, len(raw), sync)
    run = partial(subprocess.run, [*command, "--output", str(ours)], check=True)
    rounds = [(seconds(run, ours), seconds(peer, theirs)) for _ in range(ROUNDS)]
    if form == "npy":
        assert np.array_equal(np.load(ours), values)
    elif form == "csv":
        assert np.array_equal(np.loadtxt(ours, delimiter=",", ndmin=2), values)
    else:
        assert ours.read_bytes() == raw
    mine, other = (
        statistics.median(side) * 1e9 / values.size for side in zip(*rounds, strict=True)
    )
    print(f"| {work} | {mine:.3f} | {name} | {other:.3f} | {other / mine:.2f} |")


if __name__ == "__main__":
    print("\n### The command line, start-up included\n")
    print("| Work | dicegrid, ns | Compared with | ns | Ratio |\n|---|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory(dir=PROGRAM.parent) as name:
        compare(Path(name), 1 << 20, 32, "npy")
        compare(Path(name), 1 << 20, 32, "npy", sync=False)
        compare(Path(name), 1_000_003, 7, "raw")
        compare(Path(name), 10_000, 3, "npy")
        compare(Path(name), 1 << 15, 32, "csv")
        compare(Path(name), 10_000, 3, "csv")
