"""Intervals hold, or the result says why not. The full suite is among the library's tests."""

import numpy as np
import pytest
from scipy import stats
from support import same

import dicegrid as dg

ABOVE = stats.norm.sf
NORMAL = {"dimensions": 1, "distribution": "normal"}
PATHS = {"distribution": dg.Brownian([0.5, 1])}
CASES = {
    "step": (lambda x: x[:, 0] < 0.001, {"dimensions": 1}, 0.001, 7),
    "hidden step": (
        lambda x: (x[:, 0] < 0.001) + 0.01 * x[:, 1] ** 2,
        {"dimensions": 2},
        0.001 + 0.01 / 3,
        7,
    ),
    "digital option": (lambda w: w[:, 1] > 1.3, PATHS, ABOVE(1.3), 7),
    "coin": (lambda x: x[:, 0], {"dimensions": 1, "distribution": dg.Bernoulli(0.001)}, 0.001, 7),
    "Z > 3": (lambda z: z[:, 0] > 3, NORMAL, ABOVE(3), 7),
    "Z < 4": (lambda z: z[:, 0] < 4, NORMAL, ABOVE(-4), 7),
    "log-normal": (lambda z: np.exp(2 * z[:, 0]), NORMAL, np.exp(2), 10),
}


@pytest.mark.filterwarnings("ignore::dicegrid.IntegrationWarning")
@pytest.mark.parametrize("name", CASES)
def test_few_runs_mislead(name):
    f, options, truth, percent = CASES[name]
    misleading, converged = np.zeros(2), 0
    tolerance = dg.integrate(f, seed=300, points=4096, **options).half_width
    for seed in range(300):
        fixed = dg.integrate(f, seed=seed, **options)
        more = {"abs_tol": tolerance, "max_points": 2**14, "resume": fixed}
        stopped = dg.integrate(f, seed=seed, **options, **more)
        misleading += [r.converged and not r.low <= truth <= r.high for r in (fixed, stopped)]
        converged += stopped.converged
    assert max(misleading) <= 3 * percent
    assert converged > 150


@pytest.mark.parametrize(
    ("f", "options", "status"),
    [
        (lambda x: x[:, 0] < 0.001, {"rel_tol": 1e-6, "max_points": 2**14}, "out_of_budget"),
        (lambda x: x[:, 0] < 1e-9, {}, "constant"),
        (lambda x: 0 * x[:, 0] + 3, {"abs_tol": 1e-12}, "constant"),
        (lambda x: x[:, 0] ** -0.85, {}, "heavy_tail"),
        (lambda x: np.exp(-((x - 0.5) ** 2).sum(axis=1) / 0.0008), {}, "few_points"),
    ],
)
def test_a_warning_says_why_a_run_did_not_converge(f, options, status):
    with pytest.warns(dg.IntegrationWarning, match=status) as caught:
        r = dg.integrate(f, 4, seed=0, **options)
    assert (r.converged, r.status, caught[0].filename) == (False, status, __file__)
    assert r.half_width > 0 and r.points <= 2**14


def test_the_warning_names_the_output():
    with pytest.warns(dg.IntegrationWarning, match=r"output \[1\] and 1 more"):
        r = dg.integrate(lambda x: x * [1, 0, 0], 1, seed=0)
    assert r.statuses.tolist() == ["fixed", "constant", "constant"]


def test_means_are_those_of_the_replicates():
    r = dg.integrate(lambda x: x.reshape(-1, 2, 3), 6, seed=7, replicates=5)
    expected = [dg.Sobol(7).child(i)[0:1024, 0:6].mean(axis=0).reshape(2, 3) for i in range(5)]
    np.testing.assert_allclose(r.means, expected, rtol=1e-14)
    same(r.value + r.half_width, r.high)


def test_apply_takes_and_gives_any_shape():
    r = dg.integrate(lambda x: np.c_[x[:, 0], x[:, 0] + 1e-3 * x[:, 1]], 2, seed=7, method="philox")
    difference = r.apply(lambda m: m[1] - m[0])
    assert type(difference.value) is float and difference.low < 5e-4 < difference.high
    assert difference.half_width < r.half_width[0] / 500
    assert r.apply(lambda m: np.outer(m, m)).means.shape == (16, 2, 2)
    assert difference.apply(np.log).half_width == pytest.approx(difference.half_width / 5e-4, 0.02)
    with pytest.raises(ValueError, match="finite"):
        r.apply(lambda m: np.inf)
    with pytest.raises(ZeroDivisionError):
        r.apply(lambda m: 1 // 0)
