"""The pickles in pickles/ are stored data, which every release must open.

Never change those files. Run this one to print another, of the examples that they lack.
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

FILES = sorted(Path(__file__).with_name("pickles").glob("*.json"))
LAWS = {
    "gamma": dg.Gamma(2.5, 3),
    "beta": dg.Beta(0.5, 40),
    "t": dg.StudentT(4, 1, 2),
    "weibull": dg.Weibull(1.5, 2),
    "poisson": dg.Poisson(1000),
    "binomial": dg.Binomial(20, 0.9),
    "negative binomial": dg.NegativeBinomial(2.5, 0.01),
    "empirical": dg.Empirical([2.5, 0.5, 7, 2.5]),
    "choice": dg.Choice([16, 32, 64], weights=[1, 2, 1]),
    "labels": dg.Choice(["water", "ethanol"]),
    "tabulated": dg.Quantile("tabulated([[0,0.25,4],[0.25,0.5,4]],[[0,2,-8,16]])"),
}
PLAN = dg.Plan(
    '{"format":"dicegrid-plan/1","rule":"periodic","columns":[2],"resolution":1e-14,"change":'
    '{"normal":{"axes":[{"line":{"shift":0.25,"scale":1.5}}],"rotation":[]}}}'
)
FEW = {"seed": 7, "points": 128, "replicates": 3}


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
        "ars": dg.Ars(7).child(1).map(dg.Normal(1, 2)),
        "rank1": dg.Rank1(7).child(1),
        "cholesky": dg.Sobol(7).map(dg.MultivariateNormal([0, 1], [[2, 1], [1, 2]], "cholesky")),
        "steps": dg.Sobol(7).map(dg.Brownian([1, 2], construction="steps")),
        "pca": dg.Sobol(7).map(dg.Brownian([1, 2], [[2, 1], [1, 2]], "pca")),
        "copula": dg.Sobol(7).map(dg.Copula([[1, 0.7], [0.7, 1]], [dg.Gamma(2), dg.Poisson(3)], 4)),
        "moore": dg.Pairs((8, 9), "moore", 7, source="shuffled", boundary=["open", "periodic"]),
        "offsets": dg.Pairs((8, 9), {(2, 1): 3, (-2, -1): 3}, 7, source="each"),
        "ars estimate": dg.integrate(np.square, 1, method="ars", **FEW),
        "rank1 estimate": dg.integrate(np.square, 1, method="rank1", **FEW),
        "ars bit generator": dg.ArsBitGenerator(7, "a", item=3).advance(5),
        "plan": PLAN,
        "plan estimate": dg.integrate(np.square, 1, method=PLAN, **FEW),
    } | LAWS


def fitted():
    """What a later release may fit differently. Once stored, it too keeps its values."""
    return {
        "quantile": dg.Quantile(lambda u: np.floor(6 * u * u)),
        "auto estimate": dg.integrate(np.exp, 1, seed=7, method="auto", points=2048),
        "indices": dg.sensitivity(lambda x: x[:, 0] * x[:, 1] + x[:, 0], 2, **FEW),
    }


def values_of(thing):
    match thing:
        case dg.Table():
            return thing[0:4, 0:2]
        case dg.Plan():
            return dg.integrate(np.square, 1, method=thing, **FEW).value
        case dg.Choice():
            return np.frombuffer(str(dg.Sobol(1).map(thing)[0:8, 0].tolist()).encode(), np.uint8)
        case dg.SobolIndices():
            return np.r_[thing.first.high, thing.total.low]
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
    if not isinstance(thing, dg.BitGenerator | dg.qmc.Sobol | dg.Estimate | dg.Quantile | dg.Plan):
        assert eval(repr(thing), vars(np) | vars(dg)) == thing


@pytest.mark.parametrize("file", FILES)
def test_stored_pickles_give_the_same_values(file):
    fresh, refitted = examples(), fitted()
    for name, stored in json.loads(file.read_text()).items():
        thing = pickle.loads(base64.b64decode(stored["pickle"]))
        assert type(thing) is type(refitted[name]) if name in refitted else thing == fresh[name]
        assert digest(values_of(thing)) == stored["digest"], name


def unstored():
    stored = {name for file in FILES for name in json.loads(file.read_text())}
    return {name: one for name, one in (examples() | fitted()).items() if name not in stored}


def test_every_example_is_stored():
    assert not unstored()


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


@pytest.mark.parametrize("method", ["ars", "rank1", PLAN])
def test_the_stored_sums_of_each_method_resume(method):
    name = "plan" if method is PLAN else method
    stored, more = stored_pickle("laws-and-plans.json", f"{name} estimate"), FEW | {"points": 256}
    resumed = dg.integrate(np.square, 1, method=method, resume=stored, **more)
    assert resumed == dg.integrate(np.square, 1, method=method, **more)


if __name__ == "__main__":
    stored = {
        name: {"pickle": base64.b64encode(pickle.dumps(one, 4)).decode()}
        | {"digest": digest(values_of(one))}
        for name, one in unstored().items()
    }
    print(json.dumps(stored, indent=1))
