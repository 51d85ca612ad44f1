"""The pickles in pickles/ are stored data, which every release must open.

Never change those files. Run this one to print another.
"""

import base64
import json
import pickle
import pickletools
from pathlib import Path

import numpy as np
import pytest
from support import LAST, digest

import dicegrid as dg


def examples():
    pairs = dg.Pairs((8, 9), dg.PowerLaw(1, 5, 2), 7, [1], [2, 3], "reflecting", "redraw")
    engine = dg.qmc.Sobol(3, rng=7, bits=40).fast_forward(8)
    return {
        "sobol": dg.Sobol(LAST).child(3, "thermostat"),
        "philox": dg.Philox(7).map(dg.Normal(1, 2)).astype(np.float32),
        "unscrambled": dg.Sobol.unscrambled(),
        "design": dg.Sobol(7).map({"a": dg.Categorical([1, 2]), "b": dg.Integer(0, 2**60 + 1)}),
        "hypercube": dg.LatinHypercube(10, 7).map([dg.Uniform(), dg.Exponential(2)]),
        "normal": dg.Sobol(7).map(dg.MultivariateNormal([0, 1], [[2, 1], [1, 2]])),
        "brownian": dg.Sobol(7).map(dg.Brownian([1, 2], [[2, 1], [1, 2]])),
        "sphere": dg.Philox(7).map(dg.Sphere(3)),
        "distribution": dg.TruncatedNormal(0, 1, -np.inf, 2),
        "permutation": dg.Permutation(100, 7).child(1).inverse(),
        "pairs": pairs,
        "sites": pairs.sites(3).child(2),
        "batch": pairs.batch(3, 4),
        "matching": dg.Matching(9, 7, "a"),
        "noise": dg.PairNoise(7).child(1),
        "sampler": dg.Sampler.at([1, 2], 3, 4, seed=7).domain(5),
        "record": dg.Sobol(7).record(4, 2),
        "estimate": dg.integrate(lambda x: x, 2, seed=7, guards=False),
        "guarded estimate": dg.integrate(np.square, 1, seed=7, points=128, replicates=3),
        "bit generator": dg.BitGenerator(7, "a", item=3).advance(5),
        "engine": engine,
    }


def values_of(thing):
    match thing:
        case dg.Table():
            return thing[0:4, 0:2]
        case dg.Distribution():
            return dg.Sobol(1).map(thing)[0:4, 0]
        case dg.Permutation():
            return thing[0:4]
        case dg.Pairs():
            return thing.batch(0, 4).targets
        case dg.PairBatch():
            return thing.targets
        case dg.Matching():
            return thing.pairs(1)
        case dg.PairNoise():
            return thing.bits(1, 2, 3)
        case dg.Sampler():
            return thing.bits()
        case dg.Record():
            return thing.replay()
        case dg.Estimate():
            return thing.high
        case dg.BitGenerator():
            return np.r_[thing.random_raw(4), thing.spawn(1)[0].random_raw(4)]
    return thing.random(4)


@pytest.mark.parametrize("name", examples())
def test_objects_pickle_compare_and_print(name):
    thing, others = examples()[name], examples()
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(thing, protocol)) == thing
    assert [other for other, value in others.items() if value == thing] == [name]
    if thing.__hash__:
        assert hash(thing) == hash(others[name])
    stored = pickle.dumps(thing)
    # An estimate holds the sums that it resumes from.
    assert len(stored) < (50_000 if isinstance(thing, dg.Estimate) else 1000)
    assert not [text for _, text, _ in pickletools.genops(stored) if "dicegrid._" in str(text)]
    assert type(thing).__name__ in repr(thing)
    if name not in ("bit generator", "engine", "estimate", "guarded estimate"):
        assert eval(repr(thing), vars(np) | vars(dg)) == thing


@pytest.mark.parametrize("file", list(Path(__file__).with_name("pickles").glob("*.json")))
def test_stored_pickles_give_the_same_values(file):
    for name, stored in json.loads(file.read_text()).items():
        thing = pickle.loads(base64.b64decode(stored["pickle"]))
        assert thing == examples()[name]
        assert digest(values_of(thing)) == stored["digest"], name


def stored_pickle(file, name):
    text = (Path(__file__).with_name("pickles") / file).read_text()
    return pickle.loads(base64.b64decode(json.loads(text)[name]["pickle"]))


def test_an_estimate_stored_without_its_means_says_so():
    old = stored_pickle("0.1.0.json", "estimate")
    assert old.status == "converged"
    assert old.half_width == pytest.approx(examples()["estimate"].half_width)
    assert pickle.loads(pickle.dumps(old)) == old
    with pytest.raises(ValueError, match="points=1024"):
        old.apply(np.sum)
    with pytest.raises(ValueError, match="holds its sums"):
        dg.integrate(lambda x: x, 2, seed=7, resume=old)


def test_a_stored_estimate_resumes_and_applies():
    stored = stored_pickle("estimates.json", "guarded estimate")
    assert stored.apply(np.sqrt) == examples()["guarded estimate"].apply(np.sqrt)
    assert dg.integrate(np.square, 1, seed=7, resume=stored) == dg.integrate(np.square, 1, seed=7)


if __name__ == "__main__":
    stored = {
        name: {"pickle": base64.b64encode(pickle.dumps(one, 4)).decode()}
        | {"digest": digest(values_of(one))}
        for name, one in examples().items()
    }
    print(json.dumps(stored, indent=1))
