"""The tabulated families, users' laws, copulas and designs, as Python reaches them."""

import math
import pickle

import numpy as np
import pytest
from scipy import stats
from support import same

import dicegrid as dg

TABLE = dg.Sobol(7)
U = TABLE[0:2048, 0]
TAILS = 2.0 ** -np.arange(1, 53) - 2.0**-53
EXTREME = np.concatenate([TAILS, 1 - TAILS])


def column(law):
    return TABLE.map(law)[0:2048, 0]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (dg.Gamma(2.5, scale=3), stats.gamma(2.5, scale=3)),
        (dg.Beta(2, 5), stats.beta(2, 5)),
        (dg.StudentT(4, location=1, scale=2), stats.t(4, 1, 2)),
        (dg.Weibull(1.5, 2), stats.weibull_min(1.5, scale=2)),
        (dg.Poisson(3.5), stats.poisson(3.5)),
        (dg.Binomial(40, 0.7), stats.binom(40, 0.7)),
        (dg.NegativeBinomial(2.5, 0.3), stats.nbinom(2.5, 0.3)),
    ],
)
def test_parameters_mean_what_scipys_do(ours, theirs):
    for law in ours, theirs:
        assert column(law) == pytest.approx(theirs.ppf(U), rel=1e-9, abs=1e-9)
        assert column(law).dtype == (np.int64 if hasattr(theirs, "pmf") else np.float64)
        table = TABLE.map(law)
        assert pickle.loads(pickle.dumps(table)) == table
        assert dg.Record(table.record(50, 2).to_json()).table == table
    same(dg.quantile(ours, U), column(ours))
    same(dg.quantile(type(ours), U, **ours.parameters), column(ours))


def test_a_scipy_law_is_tabulated_out_to_the_extreme_cells():
    gumbel = stats.gumbel_r(2, 3)
    exact = np.where(EXTREME < 0.5, gumbel.ppf(EXTREME), gumbel.isf(1 - EXTREME))
    law = dg.Quantile(gumbel)
    assert law.coverage == (0, 1)
    assert dg.quantile(law, EXTREME) == pytest.approx(exact, rel=1e-10)
    assert b"scipy" not in pickle.dumps(law)


def test_other_kinds_of_law():
    assert column(stats.Normal(mu=1, sigma=2)) == pytest.approx(column(dg.Normal(1, 2)), abs=1e-9)
    one_at_a_time = dg.Quantile(lambda u: -math.log1p(-u))
    assert column(pickle.loads(pickle.dumps(one_at_a_time))) == pytest.approx(-np.log1p(-U), 1e-10)
    for law in (
        stats.rv_discrete(values=([0.5, 1.75, 9], [0.2, 0.3, 0.5])),
        stats.poisson(2, loc=-0.5),
        stats.randint(-5, 10**9),
    ):
        assert np.array_equal(column(law), law.ppf(U))
    dice = dg.Quantile(lambda u: np.ceil(6 * u).astype(int))
    same(column(dice), column(dg.Integer(1, 7)))


def rough(u):
    return np.float32(u) ** 2


def test_a_law_that_cannot_be_tabulated_is_called():
    law = dg.Quantile(rough)
    assert law.coverage == (0.5, 0.5)
    table = pickle.loads(pickle.dumps(TABLE.map([law, dg.Poisson(1)])))
    same(table[0:2048, 0], rough(U).astype(float))
    same(table.fill(np.empty((2**18, 2)), threads=2)[:2048, 0], table[0:2048, 0])
    assert dg.integrate(lambda x: x[:, 0], 1, distribution=law, seed=1).value == pytest.approx(
        1 / 3, 1e-4
    )
    with pytest.raises(ValueError, match="tabulated in full"):
        table.record(10)


@pytest.mark.parametrize("failure", [ZeroDivisionError, ValueError])
def test_a_function_that_fails_raises_when_a_cell_gets_there(failure):
    def function(u):
        if failure is ZeroDivisionError and u.max() > 0.99:
            raise failure
        return np.where(u > 0.99, np.nan, u)

    table = TABLE.map(dg.Quantile(function))
    row = int(U.argmax())
    for read in (
        lambda: table[row, 0],
        lambda: table[[row], [0]],
        lambda: table.fill(np.empty(2**20), threads=2),
        lambda: dg.quantile(dg.Quantile(function), U),
        lambda: dg.integrate(lambda x: x[:, 0], 1, distribution=dg.Quantile(function), seed=1),
    ):
        with pytest.raises(failure):
            read()


def test_quantile_broadcasts():
    means = np.array([0.1, 30, 1e7])
    counts = dg.quantile("Poisson", U[:, None], mean=means)
    assert counts.dtype == np.int64
    same(counts, np.stack([column(dg.Poisson(mean)) for mean in means], axis=1))
    assert dg.quantile("gamma", 0.3, [[1], [2]], [1, 5]) == pytest.approx(
        stats.gamma.ppf(0.3, [[1], [2]], scale=[1, 5])
    )
    assert dg.quantile("normal", 0.5, sd=2) == 0 == dg.quantile("categorical", 0.2, [1, 1])
    assert dg.quantile("binomial", np.empty(0), np.empty(0), 0.5).shape == (0,)
    with pytest.raises(ValueError, match=r"mean = -1\.0 at index 299999"):
        dg.quantile("poisson", 0.5, np.arange(299998, -2, -1))


def test_a_design_as_a_frame():
    table = TABLE.map(
        {
            "heat": dg.Uniform(300, 400),
            "solvent": dg.Choice(["water", "1,4-dioxane"]),
            "batch": dg.Choice([16, 32]),
            "stirred": dg.Choice([False, True]),
            "seed": dg.Integer(0, 2**64),
            "w": dg.Brownian([1, 2]),
            "pair": dg.Copula(np.eye(2), [dg.Poisson(3), stats.expon()], df=4),
        }
    )
    frame = pickle.loads(pickle.dumps(table)).to_pandas(range(64, 128))
    assert frame.dtypes.astype(str).to_dict() == {
        "heat": "float64",
        "solvent": "category",
        "batch": "int64",
        "stirred": "bool",
        "seed": "uint64",
        "w_0": "float64",
        "w_1": "float64",
        "pair_0": "int64",
        "pair_1": "float64",
    }
    assert list(frame.index) == list(range(64, 128))
    assert frame.solvent.value_counts().to_dict() == {"water": 32, "1,4-dioxane": 32}
    same(frame[["w_0", "w_1", "pair_0", "pair_1"]].to_numpy(), table[64:128, 5:])
    assert table.to_pandas([70, 65]).equals(frame.loc[np.array([70, 65], np.uint64)])
    same(TABLE.to_pandas(5, 3).to_numpy(), TABLE[0:5, 0:3])


@pytest.mark.parametrize(
    "law",
    [
        dg.Choice(["a", '"b"', "3"], weights=[1, 2, 3]),
        dg.Empirical([3.0, 1.0]),
        dg.Empirical(np.array([3, 1], np.uint8)),
        dg.MultivariateNormal([0, 1], np.eye(2), factor="cholesky"),
        dg.Brownian([1, 2], construction="pca"),
        dg.Copula([[1, 0.5], [0.5, 1]], ["gamma(2)", stats.logistic()], 3, "principal"),
    ],
)
def test_laws_survive_pickles_and_records(law):
    table = TABLE.map(law)
    for copy in pickle.loads(pickle.dumps(table)), dg.Record(table.record(9, 2).to_json()).table:
        assert copy == table
        same(copy[0:9, 0:2], table[0:9, 0:2])


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: dg.Gamma(np.ones(3)), TypeError, r"quantile\(\) takes arrays"),
        (lambda: dg.quantile("poisson", [0.5, 0], 1), ValueError, "0.0 at index 1"),
        (lambda: dg.quantile("poisson", [0.5] * 2, [1] * 3), ValueError, r"mean \(3,\)"),
        (lambda: dg.quantile("poisson", 0.5, rate=1), TypeError, "mean"),
        (lambda: dg.quantile("sphere", 0.5, 3), ValueError, "one value"),
        (lambda: dg.Choice("water"), TypeError, "list"),
        (lambda: dg.Choice([]), ValueError, "1 to 2"),
        (lambda: dg.Empirical([1, np.nan]), ValueError, "finite"),
        (lambda: dg.Quantile(3), TypeError, "functions"),
        (lambda: dg.Quantile(stats.gamma(-1)), ValueError, "finite"),
        (lambda: dg.Quantile(stats.norm([0, 1])), ValueError, "one real number"),
        (lambda: TABLE.map(np.log), TypeError, "Quantile"),
        (lambda: dg.Brownian([1], construction="spiral"), ValueError, "bridge, steps, pca"),
        (lambda: dg.Copula([[4]], ["normal"]), ValueError, "diagonal"),
        (lambda: TABLE.to_pandas(5), ValueError, "endless"),
    ],
)
def test_errors_name_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
