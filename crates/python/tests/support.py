"""What several test files share. Worker processes import the integrands from here."""

import csv
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[3]
VECTORS = ROOT / "vectors"
LAST = 2**64 - 1


def same(found, expected):
    """Asserts the same type, shape and bits."""
    found, expected = np.asarray(found), np.asarray(expected)
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    assert found.tobytes() == expected.tobytes()


def bits(values):
    values = np.asarray(values)
    return values.view(f"u{values.itemsize}")


def digest(values):
    """The digest of the files in vectors/, as hexadecimal text."""
    state = 0xCBF29CE484222325
    for word in bits(values).ravel().tolist():
        state = ((state << 32 & LAST | state >> 32) ^ word) * 0x100000001B3 & LAST
    return f"{state:016x}"


def answers(name):
    """The lines of a file in vectors/, with decimal integers converted."""
    with open(VECTORS / name, encoding="utf-8") as file:
        lines = list(csv.DictReader(file))
    assert lines
    return [
        {k: int(v) if v.isdigit() and not k.endswith("_hex") else v for k, v in line.items()}
        for line in lines
    ]


def run_python(code, **options):
    """Runs code in a new interpreter, and returns what it printed."""
    code = "import numpy as np, dicegrid as dg\n" + textwrap.dedent(code)
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=120, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def waves(x):
    """Two outputs whose last bits may depend on the shape of the block."""
    return np.stack([np.cos(x @ np.linspace(0, 1, x.shape[1])), x.sum(axis=1)], axis=1)


class Counted:
    """`waves`, as an object that counts how often it is pickled."""

    pickled = 0

    def __call__(self, x):
        return waves(x)

    def __reduce__(self):
        self.pickled += 1
        return Counted, ()


class RefusalError(Exception):
    pass


def refusing(x):
    raise RefusalError("no", 17)
