"""The forms in which Python gives a lattice's settings."""

import itertools
import pickle

import numpy as np
import pytest
from support import same

import dicegrid as dg


def test_offsets_as_a_list_an_array_or_weights():
    moore = [offset for offset in itertools.product((1, 0, -1), repeat=2) if any(offset)]
    expected = dg.Pairs((5, 6), "moore", seed=7).coordinates(0)[0:300]
    for kernel in (moore, np.array(moore), set(moore), dict.fromkeys(moore, np.float32(0.5))):
        same(dg.Pairs((5, 6), kernel, seed=7).coordinates(0)[0:300], expected)
    assert set(dg.Pairs(9, {2: 1, -2: 1, 5: 0}, seed=7).batch(0, 99).displacements.flat) == {2, -2}
    with pytest.raises(ValueError, match="same weight"):
        dg.Pairs((5, 6), {(1, 0): 2, (-1, 0): 1}, seed=7)
    with pytest.raises(TypeError, match="an offset must be an integer"):
        dg.Pairs(5, [0.5, -0.5], seed=7)


def test_a_channel_swept_in_a_random_order_is_stored():
    kernel = {(1, 0): 0.1, (-1, 0): 0.1, (0, 1): 1, (0, -1): 1}
    pairs = dg.Pairs((5, 6), kernel, seed=7, source="shuffled", boundary=["periodic", "open"])
    batch = pairs.batch(3, 30)
    assert set(map(tuple, batch.sources)) == set(np.ndindex(5, 6))
    ends = batch.sources + batch.displacements
    same(batch.targets, np.c_[ends[:, 0] % 5, ends[:, 1]])
    assert pickle.loads(pickle.dumps(pairs)) == pairs
    record = pairs.sites(3).record(30)
    same(record.table[0:30], pairs.sites(3)[0:30])
