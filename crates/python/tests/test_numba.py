"""Tables inside compiled functions."""

import gc
import pickle

import numba
import numpy as np
import pytest
from support import LAST, run_python, same

import dicegrid as dg

NOISE = dg.Ars(7).map(dg.Normal(1, 2))


@numba.njit
def cell(table, row, column):
    return table[row, column]


@numba.njit
def of_child(table, label, row):
    return table.child(label).child(1)[row, 2]


@pytest.mark.parametrize(
    "method", [dg.Ars, dg.Philox, dg.Sobol, dg.Rank1, lambda s: dg.LatinHypercube(9, s)]
)
def test_the_bits_are_those_outside(method):
    plain = method(7).child("noise")
    tables = [plain, plain.astype("f4"), plain.astype("u4"), plain.map("exponential(2)")]
    for table in [*tables, plain.map(dg.Integer(-(2**62), 2**63)), plain.map(dg.Sphere(3))]:
        assert cell(table, 8, 1) == table[8, 1]
        assert of_child(table, 3, 5) == table.child(3, 1)[5, 2]
        assert pickle.loads(pickle.dumps(table)) == table


def test_limits_and_tables_without_a_key():
    assert cell(NOISE, np.uint64(LAST), np.uint64(LAST)) == NOISE[LAST, LAST]
    assert cell(dg.Sobol.unscrambled(), 2, 0) == 0.25
    for table, row in [(NOISE, -1), (dg.LatinHypercube(9, 7), 9), (dg.Sobol.unscrambled(), 2**32)]:
        with pytest.raises(IndexError):
            cell(table, row, 0)
    with pytest.raises(ValueError, match="negative"):
        of_child(NOISE, -1, 0)
    with pytest.raises(numba.TypingError, match="two integers"):
        cell(NOISE, 0.5, 0)
    with pytest.raises(numba.TypingError, match="has children"):
        of_child(dg.Sobol.unscrambled(), 0, 0)


def test_a_quantile_function_that_raises():
    is_broken = False

    def noisy(u):
        if is_broken:
            raise ZeroDivisionError
        return np.asarray(u, np.float32).astype(float)

    table = dg.Ars(7).map(dg.Quantile(noisy))
    assert cell(table, 8, 1) == table[8, 1]
    is_broken = True
    with pytest.raises(RuntimeError, match="quantile function raised"):
        cell(table, 8, 1)


def test_a_parallel_loop():
    @numba.njit(parallel=True)
    def kicks(table, step, items):
        out = np.empty((len(items), 2))
        for i in numba.prange(len(items)):
            out[i, 0] = table.child(step)[items[i], 0]
            out[i, 1] = table[items[i], 1]
        return out

    items = np.arange(5000, dtype=np.uint32) * 7919
    same(kicks(NOISE, 3, items), np.c_[NOISE.child(3)[items, 0], NOISE[items, 1]])


def test_compiled_code_keeps_a_table_alive():
    held = numba.typed.List([dg.Ars(7).map(dg.Normal(1, 2))])
    gc.collect()
    others = [dg.Ars(seed).map(dg.Normal()) for seed in range(100)]
    assert numba.njit(lambda tables: tables[0][4, 2])(held) == NOISE[4, 2] != others[7][4, 2]


def test_a_global_table_needs_no_import():
    program = """
import sys
assert "numba" not in sys.modules
import numba
table = dg.Ars(7).map(dg.Normal(1, 2))
print(numba.njit(lambda: table.child(3)[4, 2])())
"""
    assert float(run_python(program)) == NOISE.child(3)[4, 2]


def test_cached_code_reads_the_tables_of_another_process(tmp_path):
    source = "import numba\n@numba.njit(cache=True)\ndef read(t): return t.child(3)[4, 2]\n"
    (tmp_path / "kernel.py").write_text(source)
    for hits, table in enumerate(["dg.Ars(7).map(dg.Normal())", "dg.Sobol(8).map('exponential')"]):
        program = f"""
import sys
sys.path.insert(0, {str(tmp_path)!r})
from kernel import read
table = {table}
assert read(table) == table.child(3)[4, 2]
print(read.stats.cache_hits.total())
"""
        assert int(run_python(program)) == hits
