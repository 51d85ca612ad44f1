import os
import signal
from functools import partial

import dask
import dask.array as da
import numpy as np
import pytest
from distributed import Client, LocalCluster
from support import LAST, Counted, RefusalError, refusing, run_python, same, waves

import dicegrid as dg

TABLE = dg.Sobol(7).map(dg.Normal())


@pytest.mark.parametrize("chunks", ["auto", -1, 17, (33, 2), ((1, 0, 99), (6, 1)), "1 kB", {0: 9}])
def test_values_do_not_depend_on_the_chunks(chunks):
    for table in (TABLE, dg.Philox(7).astype("u4"), dg.Sobol(7).map(dg.Brownian(np.arange(9)))):
        lazy = table.to_dask((100, 7), chunks, row=LAST - 99, column=1)
        expected = table[LAST - 99 : 2**64, 1:8]
        assert (lazy.shape, lazy.dtype) == (expected.shape, expected.dtype)
        same(lazy.compute(), expected)


@pytest.mark.parametrize(
    "index",
    [np.s_[5], np.s_[5, -1], np.s_[70:3:-4, ::2], np.s_[[9, 1, 50]], np.s_[None, 3:3], np.s_[:, 2]],
)
def test_slices_of_the_lazy_array(index):
    same(TABLE.to_dask((100, 7), (30, 4))[index].compute(), TABLE[0:100, 0:7][index])


def test_names_differ_exactly_when_arrays_do():
    def arrays():
        big = np.arange(1.0, 2001)
        tables = [TABLE, TABLE.child(0), TABLE.astype("f4"), dg.Sobol(7), dg.Philox(7), dg.Sobol(8)]
        # These two print alike.
        tables += [dg.Sobol(7).map(dg.Brownian(big + shift * (big == 999))) for shift in (0, 0.5)]
        return [table.to_dask((4, 4), 2) for table in tables] + [
            TABLE.to_dask((4, 4), 2, row=1),
            TABLE.to_dask((4, 4), 2, column=1),
            TABLE.to_dask((4, 4), 4),
        ]

    with dask.config.set({"tokenize.ensure-deterministic": True}):
        names = [array.name for array in arrays()]
    assert len(set(names)) == len(names)
    assert names == [array.name for array in arrays()]
    assert run_python("print(dg.Sobol(7).to_dask((4, 4), 2).name)") == names[3]


def test_limits_are_checked_at_once():
    with pytest.raises(IndexError, match="unscrambled"):
        dg.Sobol.unscrambled().to_dask((2**33, 1))
    with pytest.raises(ValueError, match="shape"):
        TABLE.to_dask((-1, 1))
    for chunks in (0, -2, (5, 0), {0: 0}):
        with pytest.raises(ValueError, match="chunks must be at least 1"):
            TABLE.to_dask((10, 3), chunks)
    assert TABLE.to_dask((0, 3)).compute().shape == (0, 3)


@pytest.mark.parametrize("chunks", ["auto", "16 MiB", ("auto", "auto"), {0: "auto", 1: "1 MiB"}])
def test_automatic_chunks_keep_rows_that_are_made_whole(chunks):
    rows, columns = dg.Sobol(7).map(dg.Sphere(100000)).to_dask((4096, 100000), chunks).chunks
    assert len(rows) > 1 and columns == (100000,)


def test_query_planning(monkeypatch):
    monkeypatch.setenv("DASK_ARRAY__QUERY_PLANNING", "True")
    assert (
        run_python("print(dg.Sobol.unscrambled().to_dask((4, 2), 2).mean().compute())") == "0.375"
    )


def test_dasks_generator_takes_the_bit_generator():
    lazy = da.random.default_rng(dg.BitGenerator(1)).normal(size=20, chunks=10)
    expected = [rng.normal(size=10) for rng in dg.random.default_rng(1).spawn(2)]
    same(lazy.compute(), np.concatenate(expected))


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "processes": True, "host": "127.0.0.1"}
    options |= {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        yield client


def die_once(marks, function, x):
    """Kills the worker that makes the fifth call, along with the results that it holds."""
    for call in range(5):
        try:
            (marks / str(call)).touch(exist_ok=False)
        except FileExistsError:
            continue
        if call == 4:
            os.kill(os.getpid(), signal.SIGKILL)
        break
    return function(x)


def test_an_array_survives_the_loss_of_a_worker(client, tmp_path):
    lazy = TABLE.to_dask((4000, 8), (100, 8))
    doomed = lazy.map_blocks(partial(die_once, tmp_path, np.negative), meta=np.empty((0, 0)))
    before = set(client.run(os.getpid).values())
    same(client.compute(doomed).result(), -TABLE[0:4000, 0:8])
    assert len(before - set(client.run(os.getpid).values())) == 1


@pytest.mark.filterwarnings("ignore::dicegrid.IntegrationWarning")
def test_an_integral_survives_the_loss_of_a_worker(client, tmp_path):
    client.wait_for_workers(2)
    options = {"dimensions": 9, "seed": 7, "abs_tol": 1e-9, "max_points": 4096}
    before = set(client.run(os.getpid).values())
    found = dg.integrate(partial(die_once, tmp_path, waves), executor=client, **options)
    assert found == dg.integrate(waves, **options)
    assert len(before - set(client.run(os.getpid).values())) == 1


def test_the_integrand_is_sent_once_for_all_tasks(client):
    few, many = Counted(), Counted()
    dg.integrate(few, 2, seed=7, points=4, replicates=2, executor=client)
    assert dg.integrate(many, 2, seed=7, executor=client) == dg.integrate(waves, 2, seed=7)
    assert 1 <= many.pickled == few.pickled <= 2


def test_closures_and_exceptions_cross_the_cluster(client):
    for scale in (1, 2):
        result = dg.integrate(lambda x, s=scale: s * (x[:, 0] < 0.5), 1, seed=7, executor=client)
        assert result.value == scale / 2
    with pytest.raises(RefusalError, match="17"):
        dg.integrate(refusing, 1, seed=7, executor=client)
