import multiprocessing
import threading
from concurrent.futures import CancelledError, ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from support import Counted, RefusalError, refusing, waves

import dicegrid as dg


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.filterwarnings("ignore::dicegrid.IntegrationWarning")
def test_executors_give_the_local_bits(processes):
    with ThreadPoolExecutor(3) as threads:
        for executor in (threads, processes):
            for options in [
                {"dimensions": 33, "points": 1001, "abs_tol": 1e-9, "max_points": 5000},
                {"distribution": dg.Brownian([1, 2, 3]), "points": 3, "replicates": 700},
                {"bounds": [(0, 2), (-1, 0)], "abs_tol": [1e-5, None]},
            ]:
                local = dg.integrate(waves, seed=7, **options)
                assert dg.integrate(waves, seed=7, executor=executor, **options) == local
            with pytest.raises(RefusalError, match="17"):
                dg.integrate(refusing, 2, seed=7, executor=executor)


def test_the_integrand_is_not_sent_with_each_of_hundreds_of_tasks(processes):
    f = Counted()
    found = dg.integrate(f, 2, seed=7, points=2**18, executor=processes)
    assert found == dg.integrate(waves, 2, seed=7, points=2**18)
    assert 1 <= f.pickled <= 16


def test_a_cancelled_executor_raises():
    pool, calls, raised = ThreadPoolExecutor(1), [], []

    def f(x):
        calls.append(len(x))
        if len(calls) == 3:
            # Long enough for the other tasks to be queued.
            threading.Event().wait(0.3)
            pool.shutdown(wait=False, cancel_futures=True)
        return x

    def run():
        try:
            dg.integrate(f, 1, seed=7, executor=pool)
        except CancelledError as error:
            raised.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(30)
    assert raised
