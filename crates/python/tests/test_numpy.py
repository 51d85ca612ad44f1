"""The bit generator, against NumPy's interface."""

import copy
import gc
import json
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from support import LAST, same

import dicegrid as dg


def generator(seed=7, **named):
    return np.random.Generator(dg.BitGenerator(seed, **named))


def test_the_installed_header_has_the_fields_that_the_extension_fills():
    header = (Path(np.get_include()) / "numpy/random/bitgen.h").read_text()
    assert re.findall(r"(\w+) \(?\*(\w+)[);].*", header) == [
        ("void", "state"),
        ("uint64_t", "next_uint64"),
        ("uint32_t", "next_uint32"),
        ("double", "next_double"),
        ("uint64_t", "next_raw"),
    ]


def test_every_draw_reads_the_same_words():
    raw = dg.BitGenerator(7).random_raw(500)
    same(generator().integers(2**64, size=500, dtype=np.uint64), raw)
    same(generator().integers(2**32, size=1000, dtype=np.uint32), raw.astype("<u8").view("<u4"))
    same(generator().random(500), ((raw >> 12) + 0.5) / 2**52)
    interface = (bits := dg.BitGenerator(7)).ctypes
    assert interface.next_uint64(interface.state) == raw[0]
    assert bits.random_raw() == raw[1]


def test_numpys_distributions_fit():
    rng = np.random.default_rng(dg.BitGenerator(7))
    assert stats.kstest(rng.normal(size=10**5), "norm").pvalue > 1e-3
    assert stats.kstest(rng.random(10**5, np.float32), "uniform").pvalue > 1e-3


@pytest.mark.parametrize("wrap", [np.random.Generator, np.random.RandomState])
def test_generators_pickle_in_the_middle_of_a_draw(wrap):
    rng = wrap(dg.BitGenerator(LAST))
    rng.bytes(4)
    twins = [pickle.loads(pickle.dumps(rng)), copy.deepcopy(rng)]
    expected = rng.normal(size=300)
    for twin in twins:
        same(twin.normal(size=300), expected)


def test_state_and_advance():
    bits, other = dg.BitGenerator(7), dg.BitGenerator(8, item=3)
    rng = np.random.Generator(other)
    bits.random_raw(1000)
    assert bits == dg.BitGenerator(7).advance(np.int64(1000)) != dg.BitGenerator(7)
    other.state = json.loads(json.dumps(bits.state))
    same(rng.random(9), np.random.Generator(bits).random(9))
    assert dg.BitGenerator(7).advance(2**62).advance(2**62) == dg.BitGenerator(7)
    for delta in (-1, 2**63):
        with pytest.raises(ValueError, match="delta"):
            bits.advance(delta)
    for state, error in [
        (None, TypeError),
        (np.random.Philox().state, ValueError),
        (bits.state | {"state": {}}, ValueError),
        (bits.state | {"state": {"key": "7", "item": 0, "position": 0}}, ValueError),
    ]:
        with pytest.raises(error):
            bits.state = state
    assert bits == other


def test_spawned_streams_differ_and_survive_a_pickle():
    parent = generator()
    family = [parent, *parent.spawn(2), *generator(item=1).spawn(1), *generator(path=1).spawn(1)]
    twin = pickle.loads(pickle.dumps(parent))
    family += parent.spawn(1) + family[1].spawn(1)
    assert twin.spawn(1)[0].bit_generator == family[-2].bit_generator
    assert all(type(rng.bit_generator) is dg.BitGenerator for rng in family)
    assert len({rng.random() for rng in family}) == len(family)


def test_a_generator_outlives_names_and_a_second_init():
    rng = generator(1)
    rng.bit_generator.__init__(7)
    gc.collect()
    same(rng.random(300), generator().random(300))


def test_threads_share_a_stream_without_loss():
    bits = dg.BitGenerator(7)
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(lambda _: np.random.Generator(bits).random(20_000), range(16)))
    same(np.sort(np.concatenate(parts)), np.sort(generator().random(320_000)))


def children(bits):
    return [child.random_raw() for child in bits.spawn(2)]


def test_a_state_carries_the_children():
    used = dg.BitGenerator(7, item=1)
    sequence = np.random.SeedSequence(np.arange(3), pool_size=8)
    originals = [dg.BitGenerator(7, item=2), used, *used.spawn(2), dg.BitGenerator(sequence)]
    originals += [dg.BitGenerator(np.random.SeedSequence(1), item=item) for item in range(3)]
    found = []
    for original in originals:
        twin = dg.BitGenerator(0)
        twin.state = json.loads(json.dumps(original.state))
        assert twin == original
        found += (expected := children(original))
        assert children(twin) == expected
    assert len(set(found)) == len(found)


def test_a_state_of_only_a_stream_gives_that_items_children():
    stream = dg.BitGenerator(7).state["state"] | {"item": 5}
    bits = dg.BitGenerator(0).spawn(1)[0]
    bits.state = {"bit_generator": "dicegrid.BitGenerator", "state": stream}
    assert children(bits) == children(dg.BitGenerator(7, item=5))


def test_an_ars_stream_keeps_its_method():
    bits = dg.ArsBitGenerator(7, item=3).advance(5)
    twin, child = pickle.loads(pickle.dumps(bits)), bits.spawn(1)[0]
    assert type(twin) is type(child) is dg.ArsBitGenerator
    same(twin.random_raw(9), bits.random_raw(9))
    assert dg.ArsBitGenerator(7) != dg.BitGenerator(7)
    with pytest.raises(ValueError, match=r"for a dicegrid\.BitGenerator, got 'dicegrid\.Ars"):
        dg.BitGenerator(7).state = bits.state
