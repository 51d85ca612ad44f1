import inspect
import random

import numpy as np
import pytest
from support import same

import dicegrid as dg
from dicegrid import _native

TABLE = dg.Sobol(7)
SAMPLER = dg.Sampler.at([1, 2], 0, 0, seed=7)
FAMILIES = {name.lower(): one for name, one in vars(dg).items() if isinstance(one, type)}
FAMILIES["tabulated"] = dg.Quantile


def test_every_family_of_the_library_has_a_class():
    for name, description, parameters, _ in _native.families():
        if "__init__" in vars(FAMILIES[name]):
            continue
        assert description in FAMILIES[name].__doc__
        assert list(inspect.signature(FAMILIES[name]).parameters) == [one for one, _ in parameters]


def test_forms_of_a_distribution():
    assert dg.Normal(np.int8(1), sd=np.float32(2)) == dg.Distribution.parse("Normal(1, 2)")
    assert dg.Integer(0, 2**64 - 1).parameters["high"] == 2**64 - 1
    assert TABLE.map(dg.Uniform()) == TABLE == TABLE.astype(float)
    named = TABLE.map({"heat": dg.Uniform(300, 400), "layers": "integer(2,9)"})
    assert named.names == ("heat", "layers")
    same(named[0:9, 0], TABLE.map(dg.Uniform(300, 400))[0:9, 0])
    same(named.astype(int)[0:9, 1], TABLE.map(dg.Integer(2, 9))[0:9, 1])
    assert TABLE.astype("f4").map("normal").child(1) == TABLE.child(1).map("normal").astype("f4")


def test_distributions_on_a_hypercube():
    cube = dg.LatinHypercube(600, seed=7)
    same(np.bincount(cube.map(dg.Integer(0, 6))[:, 0]), [100] * 6)
    assert cube.map(dg.Brownian([1, 4]))[:].var(axis=0) == pytest.approx([1, 4], rel=0.1)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: dg.Normal(0, -1), ValueError, "sd"),
        (lambda: dg.Normal(0, 1, 2), TypeError, "too many"),
        (lambda: dg.Normal(sigma=1), TypeError, "mean=0.0, sd=1.0"),
        (lambda: dg.Normal("1"), TypeError, "mean must be a real"),
        (lambda: dg.Normal(10**400), ValueError, "fit a float"),
        (lambda: dg.Integer(0.5, 3), ValueError, "whole"),
        (lambda: dg.Categorical(3), ValueError, "list"),
        (lambda: dg.Categorical([]), ValueError, "parameters"),
        (lambda: dg.Distribution(), TypeError, "subclass"),
        (lambda: TABLE.map("cauchy"), ValueError, "the names are"),
        (lambda: TABLE.map(dg.Normal), TypeError, "like Normal"),
        (lambda: TABLE.map([]), ValueError, "needs a column"),
        (lambda: TABLE.map({1: "normal"}), ValueError, "text name"),
        (lambda: TABLE.map([dg.Sphere(2), 3]), TypeError, "like Normal"),
        (lambda: TABLE.map("normal").map("normal"), ValueError, "plain uniforms"),
        (lambda: TABLE.astype(np.float16), ValueError, "dtype"),
        (lambda: TABLE.astype(complex), TypeError, "dtype"),
        (lambda: TABLE.map("normal").astype(int)[0, 0], ValueError, "continuous"),
        (lambda: TABLE.map(dg.Sphere(2)).astype(int), ValueError, "dtype"),
        (lambda: TABLE.map(dg.Normal(1e300)).astype("f4")[0:2, 0], ValueError, "f32"),
        (lambda: TABLE.child(b"a"), TypeError, "label"),
        (lambda: dg.Sobol(7, b"a"), TypeError, "label"),
        (lambda: dg.Sobol(7, {"a", "b"}), TypeError, "label"),
        (lambda: TABLE.map({"normal", "uniform"}), TypeError, "like Normal"),
        (lambda: dg.MethodTable("halton", 7), ValueError, "halton"),
        (lambda: dg.MultivariateNormal([0, 0], [[1, 2], [2, 1]]), ValueError, "definite"),
        (lambda: dg.MultivariateNormal([0], np.eye(2)), ValueError, "covariance"),
        (lambda: dg.MultivariateNormal([0j], [[1]]), TypeError, "real"),
        (lambda: dg.Brownian([1], np.broadcast_to(1, (10**6,) * 2)), ValueError, "4,096"),
        (lambda: dg.Brownian([1], np.ones((1, 4))), ValueError, "square"),
        (lambda: dg.Brownian([2, 1]), ValueError, "increasing"),
        (lambda: dg.Sphere(0), ValueError, "dimension"),
        (lambda: dg.LatinHypercube(0, 7), ValueError, "needs a row"),
        (lambda: dg.Pairs([4], dg.Normal(), 7), ValueError, "kernel"),
        (lambda: dg.Pairs([], "nearest", 7), ValueError, "shape"),
        (lambda: dg.Pairs([4], "nearest", 7, source=[4]), ValueError, "source"),
        (lambda: dg.Pairs([4], "nearest", 7, boundary="wall"), ValueError, "boundary"),
        (lambda: dg.Pairs([4], "nearest", 7).batch(0, -1), ValueError, "count"),
        (lambda: dg.Pairs([4], "nearest", 7).batch(0, 2**50), MemoryError, None),
        (lambda: dg.Sampler([1, 2]), ValueError, "3 words"),
        (lambda: dg.Sampler.at(2**32, 0, 0, 7), ValueError, "x must"),
        (lambda: dg.Sampler.at(0, 0, 0, 7, blue_noise=0), ValueError, "sample"),
        (lambda: SAMPLER.uniform(5), ValueError, "1 to 4"),
        (lambda: SAMPLER.below(0), ValueError, "bound"),
        (lambda: SAMPLER.split(2, 2), ValueError, "branch"),
        (lambda: SAMPLER[0, 0], IndexError, "too many"),
        (lambda: dg.reference.sobol_burley(0, 0, 0, "0.6"), ValueError, "version"),
        (lambda: dg.reference.indexed_below(0, 0, 0, 0, 0, 0), ValueError, "bound"),
        (lambda: dg.reference.indexed_normal(0, 0, 0, [1, 2], [1, 2, 3]), ValueError, "broadcast"),
    ],
)
def test_errors_name_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_extreme_arguments_give_finite_values_or_errors():
    """A panic raises a BaseException, which is not caught here."""
    numbers = [0, 1, 2, 7, -1, 0.5, 2**32, 2**63, 2**64 - 1, 2**64, 2**200, 1e-320, 1e-30, 1e308]
    numbers += [-1e308, np.inf, -np.inf, np.nan, None, "1", [], [1, 2], [[1.0]], [0, 1e30]]
    calls = [
        (lambda *p, family=FAMILIES[name]: TABLE.map(family(*p))[0:64, 0:2], len(parameters))
        for name, _, parameters, _ in _native.families()
    ] + [
        (lambda *p: TABLE.map(dg.MultivariateNormal(*p))[0:64], 2),
        (lambda *p: TABLE.map(dg.Brownian(*p))[0:64], 2),
        (lambda *p: TABLE.map(dg.Sphere(*p))[0:64], 1),
        (lambda rows, row: dg.LatinHypercube(rows, 7)[row, 0], 2),
        (lambda size, index: dg.Permutation(size, 7)[index], 2),
        (lambda shape, start: dg.Pairs(shape, "nearest", 7).batch(0, 4, start).targets, 2),
        (lambda a, b: dg.Pairs([9, 9], dg.Uniform(a, b), 7).batch(0, 4).targets, 2),
        (lambda x, plan: dg.Sampler.at(x, 0, 0, 7, blue_noise=plan).uniform(), 2),
        (lambda row, column: TABLE[row, column], 2),
    ]
    pick, accepted = random.Random(1), 0
    for call, count in calls * 300:
        arguments = pick.choices(numbers, k=count)
        try:
            values = call(*arguments)
        except (IndexError, TypeError, ValueError):
            continue
        assert np.isfinite(values).all(), arguments
        accepted += 1
    assert accepted > 500
