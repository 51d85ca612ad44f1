import os
import threading

import numpy as np
import pytest
from support import LAST, run_python, same

import dicegrid as dg

PATHS = dg.Sobol(7).map(dg.Brownian(np.arange(1, 8)))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("threads", [1, 3, None])
@pytest.mark.parametrize("table", [dg.Sobol(7), dg.Philox(7).astype("f4").map("normal"), PATHS])
def test_fills_equal_small_slices(table, threads, order):
    """Over 2**22 cells, so that the fill is cut into parts."""
    out = np.empty((900_001, 5), table.dtype, order)
    assert table.fill(out, row=np.int64(77), column=2, threads=threads) is out
    for first in range(0, len(out), 50_000):
        part = out[first : first + 50_000]
        same(part, table[77 + first : 77 + first + len(part), 2:7])


def test_one_axis_is_a_column_and_neighbours_are_untouched():
    out = np.zeros(12)
    dg.Sobol(7).fill(out[1:11], column=3)
    same(out, [0, *dg.Sobol(7)[0:10, 3], 0])


@pytest.mark.parametrize(
    ("out", "error", "cause"),
    [
        ([[0.0]], TypeError, "NumPy array"),
        (np.empty((2, 2), np.float32), TypeError, "dtype float64"),
        (np.empty((2, 2), np.dtype(float).newbyteorder()), TypeError, "dtype float64"),
        (np.empty((2, 2), object), TypeError, "dtype float64"),
        (np.frombuffer(bytes(32)), ValueError, "read-only"),
        (np.empty((4, 4))[::2, ::2], ValueError, "contiguous"),
        (np.empty(4)[::-1], ValueError, "contiguous"),
        (np.frombuffer(bytearray(33), offset=1), ValueError, "aligned"),
        (np.empty((2, 2, 2)), ValueError, "axes"),
        (np.empty(()), ValueError, "axes"),
    ],
)
def test_bad_outputs(out, error, cause):
    with pytest.raises(error, match=cause):
        dg.Sobol(7).fill(out)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"row": -1}, IndexError),
        ({"row": LAST}, IndexError),
        ({"column": 6}, IndexError),
        ({"row": 0.5}, TypeError),
        ({"threads": 0}, ValueError),
        ({"threads": 10**9}, ValueError),
    ],
)
def test_a_refused_fill_writes_nothing(arguments, error, order):
    out = np.zeros((2, 2), order=order)
    with pytest.raises(error):
        PATHS.fill(out, **arguments)
    assert not out.any()


def test_a_fill_releases_the_gil_and_refuses_a_second_writer():
    slow = dg.Sobol(7).map(dg.Brownian(np.arange(1, 4097)))
    out = np.zeros((50_000, 1))
    thread = threading.Thread(target=slow.fill, args=(out,), kwargs={"threads": 1})
    thread.start()
    while not out[0, 0] and thread.is_alive():
        pass
    with pytest.raises(ValueError, match="another thread"):
        dg.Philox(1).fill(out[:10])
    assert out[-1, 0] == 0
    thread.join()
    same(out[:10], slow[0:10, 0:1])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_after_a_threaded_fill_can_fill():
    code = """
        import os, signal
        fill = lambda threads: dg.Sobol(7).fill(np.empty((2**18, 8)), threads=threads)
        for threads in (None, 2):
            expected = fill(threads)
            if not (child := os.fork()):
                signal.alarm(60)
                os._exit(not np.array_equal(fill(threads), expected))
            print(os.waitpid(child, 0)[1], end=" ")
    """
    assert run_python(code) == "0 0"


def test_ctrl_c_stops_long_work():
    """Each job would take from several seconds to years."""
    code = """
        import signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        paths = dg.Sobol(7).map(dg.Brownian(np.arange(1, 100_001)))
        dense = np.eye(2000) + np.sin(np.outer(*[np.arange(2000)] * 2)) / 2000
        for job in [
            lambda: paths[0 : 10**7, 0],
            lambda: paths.fill(np.empty((10**7, 2), order="F"), threads=1),
            lambda: paths[0 : 10**7 : 2, 0],
            lambda: dg.Sobol(7).record(2**50, 8),
            lambda: dg.integrate(np.sin, 1, seed=7, points=2**46),
            lambda: dg.MultivariateNormal(dense[0], dense),
        ]:
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            try:
                job()
            except KeyboardInterrupt:
                print("stopped", end=" ")
    """
    assert run_python(code).split() == ["stopped"] * 6


def test_only_numpy_is_needed():
    code = """
        import sys
        dg.integrate(lambda x: x[:, 0], 1, seed=7, progress=True)
        print({"scipy", "dask"} & set(sys.modules))
    """
    assert run_python(code) == "set()"
