import itertools

import numpy as np
import pytest
from support import LAST, same

import dicegrid as dg

TABLES = {
    "sobol": dg.Sobol(7),
    "philox f32": dg.Philox(7).astype(np.float32),
    "integers": dg.Philox(7).map(dg.Integer(-5, 5)),
    "design": dg.Sobol(7).map([dg.Normal(), dg.Bernoulli()] * 45),
    "paths": dg.Sobol(7).map(dg.Brownian(np.arange(1, 91))),
    "normal": dg.Philox(7).map(dg.MultivariateNormal(np.zeros(90), np.eye(90) + 1)),
    "hypercube": dg.LatinHypercube(100, 7),
    "pairs": dg.Pairs([5] * 30, "nearest", 7).coordinates(1),
}
# Short and long, since the length chooses between fills and single cells.
INDICES = [
    3,
    np.uint8(3),
    np.array(3),
    slice(2, 9),
    slice(None, 80),
    slice(np.int64(1), np.uint64(85), 3),
    slice(80, 2, -1),
    slice(6, None, -2),
    slice(5, 5),
    slice(9, 2),
    [],
    [7, 0, 7],
    np.array([[1], [88]], np.int16),
    np.arange(89, 0, -1)[::2],
]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_indices_follow_numpys_rules(table):
    array = table[0:90, 0:90]
    for index in itertools.product(INDICES, repeat=2):
        try:
            expected = array[index]
        except IndexError:
            with pytest.raises(IndexError, match="broadcast"):
                table[index]
        else:
            assert type(table[index]) is type(expected), index
            same(table[index], expected)


def test_far_addresses():
    table, rows = dg.Sobol(7), [5, 10**12, 2**63, LAST]
    same(table[rows, 3], [table[row, 3] for row in rows])
    same(table[3, np.array(rows, np.uint64)], [table[3, row] for row in rows])
    same(table[[np.int64(5), np.uint64(LAST)], 0], [table[5, 0], table[LAST, 0]])
    same(table[LAST : 2**64, LAST : 2**64], [[table[LAST, LAST]]])
    same(table[0 : 2**64 : 2**63, 0], table[[0, 2**63], 0])
    same(table[LAST : None : -(2**63), 0], table[[LAST, 2**63 - 1], 0])


def test_many_scattered_cells():
    table, rows = dg.Philox(7), np.arange(50_000)[::-1]
    same(table[rows, rows % 3], table[0:50_000, 0:3][rows, rows % 3])
    same(table[rows, 0:3], table[0:50_000, 0:3][::-1])


@pytest.mark.parametrize("name", ["sobol", "philox f32", "integers"])
def test_lists_with_long_slices(name):
    table, picks = TABLES[name], [299, 0, 7, 7]
    array = table[0:300, 0:300]
    for index in [
        np.s_[picks, 2:300],
        np.s_[2:300, picks],
        np.s_[5, picks * 9],
        np.s_[:300:7, :300],
    ]:
        same(table[index], array[index])


def test_reference_arrays_in_which_the_key_changes():
    keys, items = np.array([3] * 40 + [4, 5] + [3] * 40), np.arange(82) * 7
    for function, arguments in [
        (dg.reference.indexed_unit, (keys, 1, 2, items, 3, keys[::-1] % 2)),
        (dg.reference.indexed_below, (9, 1, keys, items, items % 3, keys * 1000)),
        (dg.reference.indexed_normal, (9, keys, 2, 5, items)),
        (dg.reference.sobol_burley, (items, items % 256, keys)),
    ]:
        singly = [function(*map(int, one)) for one in np.broadcast(*arguments)]
        same(function(*arguments), singly)


def test_an_axis_that_ends_may_be_left_open():
    paths, cube = TABLES["paths"], TABLES["hypercube"]
    assert (paths.shape, cube.shape) == ((None, 90), (100, None))
    same(paths[0:4], paths[0:4, 0:90])
    same(paths[3, ::-1], paths[3, 0:90][::-1])
    same(cube[90:, 1], cube[90:100, 1])
    for table, index in [(paths, (0, 90)), (paths, (0, slice(91))), (cube, ([100], 0))]:
        with pytest.raises(IndexError):
            table[index]


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        (np.s_[5:, 0], "needs an end"),
        (np.s_[0, :], "needs an end"),
        (np.s_[::-1, 0], "needs an end"),
        (np.s_[0:4], "columns are endless"),
        (np.s_[-1, 0], "row index must be from 0"),
        (np.s_[0, np.int64(-1)], "column index must be from 0"),
        (np.s_[-3:4, 0], "negative"),
        (np.s_[0:-1, 0], "negative"),
        (np.s_[[1, -1], 0], "-1"),
        (np.s_[[LAST, -1], 0], "-1"),
        (np.s_[2**64, 0], r"2\*\*64"),
        (np.s_[[2**64], 0], r"2\*\*64"),
        (np.s_[LAST : 2**64 + 1, 0], r"2\*\*64"),
        (np.s_[1.0, 0], "integer"),
        (np.s_[np.ones(2), 0], "integer"),
        (np.s_[True, 0], "integer"),
        (np.s_[[True, False], 0], "integer"),
        (np.s_[None, 0], "integer"),
        (np.s_[..., 0], "integer"),
        (np.s_[0, 0, 0], "2 axes"),
    ],
)
def test_bad_indices(index, cause):
    with pytest.raises(IndexError, match=cause):
        dg.Sobol(7)[index]


@pytest.mark.parametrize(
    "index",
    [
        np.s_[0 : 2**64, 0],
        np.s_[0 : 2**63 - 1, 0],
        np.s_[0 : 2**64 - 2 : 2, 0],
        np.s_[0 : 2**62, 0 : 2**62],
        np.s_[0 : 2**50, 0:8],
        np.s_[0 : 2**51 : 2, 0:8],
        np.s_[[1, 2], 0 : 2**50],
    ],
)
def test_requests_too_large_for_memory(index):
    with pytest.raises((MemoryError, ValueError)):
        dg.Sobol(7)[index]


def test_a_table_is_no_sequence():
    for use in (list, np.asarray, len):
        with pytest.raises(TypeError):
            use(dg.Sobol(7))


def test_permutation():
    shuffle = dg.Permutation(np.int32(10_000), seed=7)
    order = shuffle[:]
    same(np.sort(order), np.arange(10_000))
    same(np.asarray(shuffle), order)
    same(list(shuffle), order)
    same(shuffle.inverse()[order], np.arange(10_000))
    for index in [*INDICES, slice(9_990, 20_000), slice(20_000, None), slice(None, None, -1)]:
        same(shuffle[index], order[index])
    assert shuffle.inverse().inverse() == shuffle != shuffle.child(0)
    assert dg.Permutation(0, 7)[:].shape == (0,)
    assert dg.Permutation(LAST, 7)[LAST - 2 :].dtype == np.uint64
    for index in (-1, 10_000, [10_000], slice(-1, None), (0, 0), 0.5):
        with pytest.raises(IndexError):
            shuffle[index]


def test_matching():
    matching = dg.Matching(600_001, seed=7)
    pairs = matching.pairs(3)
    assert len(np.unique(pairs)) == 600_000
    same(matching.partners(3, pairs), pairs[:, ::-1])
    same(matching.pairs(3, count=9, start=299_991), pairs[-9:])
    for call in (lambda: matching.pairs(3, 10, 299_991), lambda: matching.partners(3, 600_001)):
        with pytest.raises(IndexError):
            call()


@pytest.mark.parametrize("count", [0, 1, 8, 3000, 400_000])
def test_columns_of_listed_rows(count):
    table, items = dg.Ars(7).map(dg.Normal()), np.arange(count) * 7919
    expected = np.stack([table[items, np.full(count, column)] for column in (1, 2, 3)], axis=1)
    for given in (items, items.astype(np.uint64), items.astype(np.uint32), items.repeat(2)[::2]):
        same(table[given, 1:4], expected)
    with pytest.raises(IndexError, match="row index"):
        table[np.append(items, -1), 1:4]
    with pytest.raises(IndexError, match="unscrambled"):
        dg.Sobol.unscrambled()[np.append(items, 2**32), 1:4]
