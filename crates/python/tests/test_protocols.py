"""Subclasses, hashes, and what Python and NumPy ask of array-like objects."""

import copy
import pickle

import numpy as np
import pytest
from support import LAST, same

import dicegrid as dg


class Engine(dg.qmc.Sobol):
    def __init__(self, *, note):
        super().__init__(2, rng=7)
        self.note = note


class Bits(dg.BitGenerator):
    def __init__(self, *, note):
        super().__init__(7, item=3)
        self.note = note


class Slotted(dg.Sobol):
    __slots__ = ("note",)

    def __init__(self, *, note):
        super().__init__(7, "a")
        self.note = note


class Wide(dg.Normal):
    def __init__(self, *, note):
        super().__init__(0, 9)
        self.note = note


@pytest.mark.parametrize(
    ("kind", "draw"),
    [
        (Engine, lambda engine: engine.random(4)),
        (Bits, lambda bits: np.random.Generator(bits).random(4)),
        (Slotted, lambda table: table[0:4, 0]),
        (Wide, lambda law: dg.Sobol(7).map(law)[0:4, 0]),
    ],
)
def test_subclasses_copy_and_pickle(kind, draw):
    thing = kind(note=[1])
    draw(thing)
    twins = [copy.copy(thing), copy.deepcopy(thing)]
    twins += [pickle.loads(pickle.dumps(thing, protocol)) for protocol in (0, 2, 5)]
    assert [twin.note is thing.note for twin in twins] == [True, False, False, False, False]
    assert [(type(twin), twin, twin.note) for twin in twins] == [(kind, thing, [1])] * 5
    expected = draw(thing)
    for twin in twins:
        same(draw(twin), expected)


def test_generators_stay_keys_while_they_change():
    engine, bits = dg.qmc.Sobol(2, rng=7), dg.BitGenerator(7)
    names = {engine: "engine", bits: "bits"}
    engine.random(4)
    bits.spawn(1)
    bits.state = dg.BitGenerator(8).advance(3).state
    assert (names[engine], names[bits]) == ("engine", "bits")
    assert (names[copy.deepcopy(engine)], names[copy.deepcopy(bits)]) == ("engine", "bits")
    assert dg.qmc.Sobol(2, rng=7) not in names
    assert dg.BitGenerator(7) not in names
    assert names[dg.BitGenerator(8).advance(3)] == "bits"


def test_a_permutation_knows_its_members_at_once():
    shuffle = dg.Permutation(10**12, seed=7)
    assert all(one in shuffle for one in (0, 10**12 - 1, np.uint64(5), 5.0))
    assert not any(one in shuffle for one in (10**12, -1, 0.5, "5", None, np.nan, np.inf))
    assert dg.Permutation(LAST, seed=7)


def test_tables_and_single_samplers_refuse_iteration():
    for thing in (dg.Sobol(7), dg.Pairs(8, "nearest", 7).sites(0), dg.Sampler.at(0, 0, 0, 7)):
        assert thing
        for use in (list, lambda one: 2 in one):
            with pytest.raises(TypeError):
                use(thing)
    samplers = dg.Sampler.at([1, 2], 0, 0, 7)
    assert list(samplers) == [samplers[0], samplers[1]]


def test_only_a_finite_table_is_an_array():
    cube = dg.LatinHypercube(4, 7)
    design = cube.map([dg.Normal(0, 1)] * 2)
    same(np.asarray(design), design[0:4, 0:2])
    for table, axis in [(cube, "columns"), (dg.Sobol(7).map([dg.Normal()]), "rows")]:
        with pytest.raises(TypeError, match=f"{axis} are endless"):
            np.asarray(table)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (dg.Sobol, TypeError, r"^Sobol\.__init__"),
        (dg.PairNoise, TypeError, r"^PairNoise\.__init__"),
        (dg.Philox(7).map, TypeError, r"^Philox\.map"),
        (lambda: dg.Sobol(7).record(range(5, 2), 1), ValueError, "reversed"),
        (lambda: dg.Sobol(7).map(dg.Brownian([1e-100])).astype("f4")[0], ValueError, "underflow"),
    ],
)
def test_errors_name_what_the_user_wrote(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
