"""Every method and law of the library's lists, through tables, records and pickles."""

import errno
import os
import pickle

import numpy as np
import pytest
from support import answers, digest, run_python, same

import dicegrid as dg
from dicegrid import _native

METHODS = sorted({line["method"] for line in answers("methods.csv")})
LAWS = [
    None,
    dg.Integer(2, 9),
    dg.Sphere(3),
    dg.MultivariateNormal([0.1, -5], [[1 / 3, 0.2], [0.2, 4]]),
    dg.Brownian([0, 0.1, 1e-1 + 1e-9], [[1, 1], [1, 1]]),
    [dg.Brownian([1, 2]), [dg.Bernoulli(), "sphere(2)"]],
    {"path": dg.Brownian([1, 2]), "a=b,[c": dg.Normal()},
]


def table_of(method, seed):
    """The table of a method's text, from the class that is named after it."""
    name, _, rows = method.rstrip(")").partition("(")
    table = getattr(dg, name.title().replace("-", ""))
    return table(int(rows), seed) if rows else table(seed)


@pytest.mark.parametrize("file", ["methods.csv", "laws.csv"])
def test_known_answers(file):
    for line in answers(file):
        dtype = f"{line['type'][0]}{int(line['type'][1:]) // 8}"
        table = table_of(line["method"], line["seed"]).map(line["law"]).astype(dtype)
        assert digest(table[0 : line["rows"], 0 : line["columns"]]) == line["digest_hex"], line


def test_every_family_has_a_class():
    classes = {name.lower() for name, value in vars(dg).items() if isinstance(value, type)}
    assert {family[0] for family in _native.families()} <= classes | {dg.Quantile._name}


@pytest.mark.parametrize("law", LAWS, ids=str)
@pytest.mark.parametrize("method", METHODS)
def test_every_table_has_a_record(method, law):
    table = table_of(method, 7).child("a")
    table = table if law is None else table.map(law)
    record = dg.Record(table.record(range(3, 40), table.shape[1] or 2).to_json())
    assert record.table == table == pickle.loads(pickle.dumps(table))
    same(record.replay(), table[3:40, 0 : table.shape[1] or 2])


def test_a_list_gives_each_law_the_next_columns():
    table = dg.Sobol(7)
    rows = table.map([dg.Sphere(3), dg.Exponential(2), dg.Brownian([4])])[0:100]
    same(rows[:, 0:3], table.map(dg.Sphere(3))[0:100])
    same(rows[:, 3], table.map(dg.Exponential(2))[0:100, 2])
    same(rows[:, 4], 2 * table.map(dg.Normal())[0:100, 3])
    with pytest.raises(ValueError, match="name of its own"):
        table.map({"w": dg.Brownian([1, 2]), "w_1": dg.Normal()})


def test_a_record_that_could_not_be_read_is_refused_before_any_value_is_made():
    table = dg.Sobol(7).map(dg.Brownian(np.sqrt(np.arange(1, 10**6))))
    with pytest.raises(ValueError, match="16 MiB"):
        table.record(2**40)


def test_replay_checks_the_array_that_it_returns(monkeypatch):
    record, read = dg.Sobol(7).record(4, 2), dg.Sobol.__getitem__
    monkeypatch.setattr(dg.Sobol, "__getitem__", lambda table, index: read(table, index) / 2)
    with pytest.raises(ValueError, match="digest"):
        record.replay()


def test_a_failed_save_keeps_the_old_file(tmp_path):
    old = dg.Sobol(1).record(4, 2)
    old.save(tmp_path / "record.json")
    failure = run_python(
        """
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
        try:
            dg.Sobol(2).record(4, 2).save("record.json")
        except OSError as error:
            print(error.errno, error.filename)
        """,
        cwd=tmp_path,
    )
    assert failure == f"{errno.EFBIG} record.json"
    assert dg.Record.load(tmp_path / "record.json") == old
    assert os.listdir(tmp_path) == ["record.json"]


def test_a_save_follows_links_and_keeps_permissions(tmp_path):
    record, target, link = dg.Sobol(1).record(4, 2), tmp_path / ("x" * 250), tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    record.save(link)
    assert link.is_symlink() and dg.Record.load(target) == record
    assert target.stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileNotFoundError):
        record.save(tmp_path / "missing" / "record.json")


@pytest.mark.parametrize("law", [dg.Sphere(2**20), dg.Brownian(np.arange(1, 2**20 + 1))])
def test_indexing_wide_rows_makes_each_once(law):
    """A row for each cell would take hours, and the test would not end."""
    table = dg.Philox(7).map(law)
    whole, columns = table[0:2], np.arange(0, 2**20, 2)
    same(table[[1, 0], ::2], whole[[1, 0], ::2])
    same(table[1::-1, ::2], whole[::-1, ::2])
    same(table[[[0, 1]], columns[:, None]], whole[[[0, 1]], columns[:, None]])


def test_ctrl_c_stops_a_gather_of_wide_rows():
    stopped = run_python(
        """
        import signal
        table = dg.Philox(7).map(dg.Sphere(2**22))
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            table[np.arange(10**6), 5]
        except KeyboardInterrupt:
            print("stopped")
        """
    )
    assert stopped == "stopped"


def test_a_users_subclass_of_distribution_is_told_what_to_use():
    for name in ("Gamma", "Normal"):
        with pytest.raises(TypeError, match="quantile function"):
            type(name, (dg.Distribution,), {"__module__": __name__})
    assert type(dg.Distribution.parse("normal")) is dg.Normal
