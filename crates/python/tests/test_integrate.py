import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import RefusalError, refusing, same, waves

import dicegrid as dg


def test_shapes_of_the_result():
    scalar = dg.integrate(lambda x: x[:, 0] < 0.25, 2, seed=7)
    assert (type(scalar.value), scalar.value, scalar.converged) == (float, 0.25, True)
    assert (scalar.points, scalar.replicates, scalar.seed) == (1024, 16, 7)
    for shape in [(1,), (4,), (2, 2)]:
        k = int(np.prod(shape))
        result = dg.integrate(lambda x, s=shape: x.reshape(-1, *s), k, seed=7)
        assert result.value.shape == result.low.shape == shape


def test_tolerances_and_the_budget():
    def run(**options):
        return dg.integrate(lambda x: np.exp(x.sum(axis=1)), 4, seed=7, **options)

    loose = run(rel_tol=1e-4)
    with pytest.warns(dg.IntegrationWarning, match="16 × 4,096 points .* Raise max_points"):
        tight = run(rel_tol=1e-12, max_points=4096)
    assert loose.converged
    assert loose.high - loose.value < 1e-4 * loose.value
    assert loose.value == pytest.approx((np.e - 1) ** 4, rel=2e-4)
    assert loose == run(points=loose.points)
    assert (tight.converged, tight.points, tight.status) == (False, 4096, "out_of_budget")


@pytest.mark.parametrize("method", [dg.Sobol, dg.Philox])
@pytest.mark.parametrize(
    "distribution", [["normal", "integer(0,5)"], dg.Brownian([1, 2]), dg.Sphere(2)]
)
@pytest.mark.parametrize("replicates", [3, 600])
def test_replicates_are_children_and_blocks_may_be_kept(method, distribution, replicates):
    kept = []
    options = {"seed": 7, "path": "a", "points": 10, "replicates": replicates}
    dg.integrate(lambda x: kept.append(x) or x, method=method, distribution=distribution, **options)
    table = method(7).child("a").map(distribution)
    same(np.concatenate(kept), np.concatenate([table.child(r)[0:10] for r in range(replicates)]))


def test_an_integrand_may_change_its_points_or_reuse_its_output():
    out = np.empty(1024)

    def in_place(x):
        x *= x
        return np.add(x[:, 0], x[:, 1], out=out[: len(x)])

    expected = dg.integrate(lambda x: x[:, 0] * x[:, 0] + x[:, 1] * x[:, 1], 2, seed=7)
    assert dg.integrate(in_place, 2, seed=7) == expected
    assert dg.integrate(in_place, 2, seed=7, block_points=37) == expected


@pytest.mark.parametrize(
    ("f", "options", "error", "cause"),
    [
        (refusing, {}, RefusalError, "17"),
        (lambda x: next(iter(())), {}, StopIteration, None),
        (lambda x: x.sum(), {}, ValueError, "shape"),
        (lambda x: x.T, {}, ValueError, "shape"),
        (lambda x: x[:, :0], {}, ValueError, "at least 1"),
        (lambda x: x if x[0, 0] < 0.5 else x[:, :, None], {}, ValueError, "keep a shape"),
        (lambda x: None, {}, TypeError, "real numbers, got None"),
        (lambda x: x * 1j, {}, TypeError, "real"),
        (lambda x: np.ma.masked_less(x, 0.5), {}, ValueError, "masked"),
        (lambda x: x * np.nan, {}, ValueError, "replicate 0, row 0"),
        (waves, {"dimensions": None}, TypeError, "dimensions"),
        (waves, {"dimensions": 0}, ValueError, "dimension"),
        (waves, {"dimensions": 2**40}, ValueError, "dimensions"),
        (waves, {"distribution": dg.Sphere(3)}, ValueError, "dimensions"),
        (waves, {"points": 0}, ValueError, "point"),
        (waves, {"points": 1e6}, TypeError, "points"),
        (waves, {"replicates": 1}, ValueError, "replicates"),
        (waves, {"abs_tol": 0}, ValueError, "tolerance"),
        (waves, {"abs_tol": [1, 1, 1]}, ValueError, r"shape \(2,\), got \(3,\)"),
        (waves, {"abs_tol": []}, ValueError, "tolerance"),
        (waves, {"rel_tol": [1, -1]}, ValueError, "relative = -1"),
        (waves, {"rel_tol": "small"}, TypeError, "tolerance"),
        (waves, {"bounds": (0, 1)}, ValueError, "pairs"),
        (waves, {"bounds": [(0, 1)]}, ValueError, "dimensions must be the bounds' 1"),
        (waves, {"bounds": [(0, 1), (1, 0)]}, ValueError, "axis 1"),
        (waves, {"bounds": [(0, 1)] * 2, "distribution": "normal"}, ValueError, "not both"),
        (waves, {"resume": 4}, TypeError, "resume"),
        (waves, {"confidence": 95}, ValueError, "confidence"),
        (waves, {"block_points": 0}, ValueError, "block"),
        (waves, {"executor": 4}, TypeError, "executor"),
    ],
)
def test_errors(f, options, error, cause):
    with pytest.raises(error, match=cause):
        dg.integrate(f, **{"dimensions": 2, "seed": 7} | options)


@pytest.mark.parametrize(("d", "points"), [(256, 1024), (8, 8), (16, 1), (3, 3)])
def test_no_block_is_square(d, points):
    def first(x):
        assert len(x) != d
        return x[:, 0]

    options = {"seed": 1, "points": points}
    with ThreadPoolExecutor(2) as pool:
        for executor in (None, pool):
            assert dg.integrate(first, d, executor=executor, **options) == dg.integrate(
                lambda x: x[:, 0], 1, **options
            )
            with pytest.raises((ValueError, IndexError), match=r"a row each|out of bounds"):
                dg.integrate(lambda x: x[0] * x[1], d, executor=executor, **options)


def test_the_progress_bar(capsys):
    quiet = dg.integrate(waves, 2, seed=7)
    assert capsys.readouterr() == ("", "")
    assert dg.integrate(waves, 2, seed=7, progress=True) == quiet
    assert "100% of 16,384 points" in capsys.readouterr().err


def test_blocks_shrink_for_many_outputs_and_stay_long_for_many_steps():
    def longest(dimensions, outputs, points):
        sizes = []

        def f(x):
            sizes.append(len(x))
            return np.broadcast_to(x[:, :1], (len(x), outputs))

        dg.integrate(f, dimensions, seed=7, points=points, replicates=2, guards=False)
        return max(sizes)

    assert longest(1, 40_000, 256) * 40_000 <= 2**20
    assert longest(128, 1, 2**14) == 4096 + 16


def test_bounds_give_the_integral():
    def f(x):
        density = np.exp(-(x[:, 0] ** 2) - x[:, 1])
        return np.c_[density, density * x[:, 2]]

    box = [(-np.inf, np.inf), (0, np.inf), (2, 5)]
    r = dg.integrate(f, bounds=box, seed=7, rel_tol=1e-5, confidence=0.999)
    assert np.all(abs(r.value - np.sqrt(np.pi) * np.array([3, 10.5])) < r.half_width)


def test_tolerances_may_differ_by_output():
    alone = dg.integrate(lambda x: x[:, 0], 1, seed=7, abs_tol=1e-7)
    for options in [
        {"abs_tol": np.array([1, 0.1])},
        {"abs_tol": [1e-7, None]},
        {"abs_tol": [1, None], "rel_tol": [None, 2e-7]},
    ]:
        r = dg.integrate(lambda x: x * [1, 1e6], 1, seed=7, **options)
        assert (r.status, r.points) == ("converged", alone.points)


def test_resuming_reuses_every_value_and_gives_the_same_bits():
    counts = []

    def f(x):
        counts.append(len(x))
        return x * x[:, ::-1] + x

    options = {"distribution": dg.Brownian([1, 2])}
    first = dg.integrate(f, seed=7, replicates=5, points=300, **options)
    unbroken = dg.integrate(f, seed=first.seed, points=2048, **options)
    for earlier in (first, first, pickle.loads(pickle.dumps(first))):
        counts.clear()
        assert dg.integrate(f, seed=None, points=2048, resume=earlier, **options) == unbroken
        assert sum(counts) == 16 * 2048 - 5 * 300
    for change, cause in [
        ({"seed": first.seed ^ 1}, "same job"),
        ({"method": "philox"}, "same job"),
        ({"distribution": dg.Brownian([1, 3])}, "same distribution"),
        ({"points": 100}, "budget"),
        ({"resume": first.apply(np.sum)}, "holds its sums"),
    ]:
        with pytest.raises(ValueError, match=cause):
            dg.integrate(f, **{"seed": None, "resume": first} | options | change)
