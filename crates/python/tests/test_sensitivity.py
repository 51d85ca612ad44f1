import pickle

import numpy as np
import pytest
from scipy import stats
from support import RefusalError, answers, bits, refusing

import dicegrid as dg

ANGLE = dg.Uniform(-np.pi, np.pi)


def ishigami(x):
    return np.sin(x[:, 0]) * (1 + 0.1 * x[:, 2] ** 4) + 7 * np.sin(x[:, 1]) ** 2


def test_the_error_is_below_scipys_from_more_values():
    a, b, both = (1 + np.pi**4 / 50) ** 2 / 2, 49 / 8, np.pi**8 * 8 / 22500
    exact = np.array([a, b, 0, a + both, b, both]) / (a + b + both)
    ours, theirs = [], []
    for seed in range(10):
        found = dg.sensitivity(ishigami, 3, distribution=ANGLE, seed=seed, points=32)
        assert found.converged and found.evaluations <= 1024 * 5
        ours.append(np.r_[found.first.value, found.total.value] - exact)
        inputs = [stats.uniform(-np.pi, 2 * np.pi)] * 3
        peer = stats.sobol_indices(func=lambda x: ishigami(x.T), n=1024, dists=inputs, rng=seed)
        theirs.append(np.r_[peer.first_order, peer.total_order] - exact)
    assert np.linalg.norm(ours) < np.linalg.norm(theirs) / 2


def test_names_shapes_and_pickles():
    inputs = {"load": dg.Normal(), "span": dg.Uniform(-3, 3), "idle": dg.Bernoulli(0.5)}
    found = dg.sensitivity(
        lambda x: np.c_[x[:, 0] + x[:, 1], x[:, 0] * x[:, 1]], distribution=inputs, seed=7
    )
    assert found.names == ("load", "span", "idle") and found.converged
    np.testing.assert_allclose(found.first.value, [[0.25, 0.75, 0], [0, 0, 0]], atol=1e-6)
    np.testing.assert_allclose(found.total.value, [[0.25, 0.75, 0], [1, 1, 0]], atol=1e-6)
    assert found.first.apply(lambda s: s[0].sum()).value == pytest.approx(1)
    assert str(found).splitlines()[2].split()[:4] == ["span,", "output", "[0]", "0.7500"]
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_constant_output_is_undefined():
    with pytest.warns(dg.IntegrationWarning, match="undefined"):
        found = dg.sensitivity(lambda x: x * [1, 0] + 0.1, 2, seed=7, points=32)
    assert np.isnan(found.total.value).tolist() == [[False, False], [True, True]]
    assert (found.converged, found.total.status) == (False, "constant")
    assert np.isnan(pickle.loads(pickle.dumps(found)).first.half_width[1]).all()


@pytest.mark.parametrize(
    ("f", "options", "error", "cause"),
    [
        (refusing, {}, RefusalError, "17"),
        (lambda x: x[0], {}, ValueError, "a row each"),
        (lambda x: x * np.inf, {}, ValueError, "finite"),
        (ishigami, {"distribution": dg.Sphere(3)}, ValueError, "independent"),
        (ishigami, {"dimensions": None}, TypeError, "dimensions"),
    ],
)
def test_errors(f, options, error, cause):
    with pytest.raises(error, match=cause):
        dg.sensitivity(f, **{"dimensions": 3, "seed": 7} | options)


def test_known_answers():
    for line in answers("indices.csv"):
        found = dg.sensitivity(
            lambda p: p[:, 0] / (1 + p[:, 1] * p[:, 1]) + p[:, 0] * p[:, 2],
            distribution=["uniform(1,2)", "normal(0,1)", "integer(0,3)"],
            seed=line["seed"],
            method=line["method"],
            points=32,
        )
        for name, estimate in [("first", found.first), ("total", found.total)]:
            assert bits(estimate.value)[line["input"]] == int(line[f"{name}_hex"], 16)
            assert bits(estimate.half_width)[line["input"]] == int(
                line[f"{name}_half_width_hex"], 16
            )
