"""Kinds of fault that users of other libraries have hit."""

import copy
import itertools
import json
import pickle

import numpy as np
import pytest
from scipy.special import ndtri
from support import LAST, same

import dicegrid as dg

METHODS = pytest.mark.parametrize("method", [dg.Sobol, dg.Philox])
FLOATS = pytest.mark.parametrize("dtype", [np.float32, np.float64])


def is_stratified(points):
    strata = np.sort((points * len(points)).astype(np.int32).T)
    return (strata == np.arange(len(points))).all()


@pytest.fixture(scope="module")
def extreme_rows():
    """The rows of Sobol(7)'s column 0 whose high words are all zeros and all ones."""
    words, block, rows = dg.Sobol(7).astype(np.uint32), np.empty(2**17, np.uint32), {}
    for first in range(0, 2**32, len(block)):
        words.fill(block, first, threads=1)
        for extreme, place in [(0, block.argmin()), (2**32 - 1, block.argmax())]:
            if block[place] == extreme:
                rows[extreme] = first + int(place)
    return [rows[0], rows[2**32 - 1]]


@FLOATS
@pytest.mark.parametrize(
    ("distribution", "low", "high"),
    [
        (dg.Uniform(), 1e-300, 1 - 1e-16),
        (dg.Uniform(300, 400), 300, 400),
        (dg.LogUniform(0.125, 1), 0.125, 1),
        (dg.Triangular(1, 2, 5), 1, 5),
        (dg.Normal(), -9, 9),
        (dg.LogNormal(), 1e-4, 1e4),
        (dg.TruncatedNormal(0, 1, 8, 9), 8, 9),
        (dg.TruncatedNormal(0, 1, -100, 100), -9, 9),
        (dg.Exponential(), 1e-300, 50),
        (dg.PowerLaw(1, 100, 2), 1, 100),
        (dg.Integer(2, 9), 2, 8),
        (dg.Bernoulli(), 0, 1),
        (dg.Categorical([0, 1, 2, 0]), 1, 2),
    ],
    ids=str,
)
def test_extreme_cells_and_far_tails_stay_in_the_support(
    extreme_rows, distribution, low, high, dtype
):
    values = dg.Sobol(7).map(distribution).astype(dtype)[extreme_rows, 0].tolist()
    assert low <= min(values) < max(values) <= high


def test_the_extreme_normals_are_opposite(extreme_rows):
    low, high = dg.Sobol(7).map(dg.Normal()).astype(np.float32)[extreme_rows, 0]
    assert -low == high == pytest.approx(-ndtri(2.0**-33), rel=1e-6)


def test_rounding_keeps_the_stratum():
    out = np.empty((2**16, 64), np.float32, order="F")
    for seed in range(100):
        assert is_stratified(dg.Sobol(seed).astype(np.float32).fill(out, threads=1))


def test_the_interval_of_a_column_mean_covers_one_half():
    runs = [
        dg.integrate(lambda x: x[:, 0], 1, seed=seed, points=2**16, replicates=8, guards=False)
        for seed in range(400)
    ]
    # 3.5 standard deviations either side of 380.
    assert 365 <= sum(run.low <= 0.5 <= run.high for run in runs) <= 395


def test_the_origin_reaches_no_quantile():
    assert not dg.Sobol.unscrambled()[0, 0:8].any()
    for distribution in (dg.Normal(), [dg.Normal()]):
        with pytest.raises(ValueError, match="origin"):
            dg.Sobol.unscrambled().map(distribution)
    with pytest.raises(ValueError, match="no distribution"):
        dg.Sobol.unscrambled().map(dg.Brownian([1]))


def test_no_seed_is_ignored():
    with pytest.raises(TypeError, match="seed"):
        dg.Sobol.unscrambled(seed=7)
    with pytest.raises(ValueError, match="takes no seed"):
        dg.MethodTable("sobol-unscrambled", 7)
    with pytest.raises(ValueError, match="takes no path"):
        dg.Sobol.unscrambled().child(1)
    for method in ("sobol-unscrambled", dg.Sobol.unscrambled()):
        with pytest.raises(ValueError, match="takes a key"):
            dg.integrate(np.sin, 1, seed=7, method=method)


@METHODS
@pytest.mark.parametrize("seam", [2**16, 2**30, 2**31, 2**32, 2**63, 2**64 - 40])
def test_fills_across_a_seam_equal_single_cells(method, seam):
    table = method(7)
    values = table[seam - 40 : seam + 40, 0:3]
    same(values, [[table[row, j] for j in range(3)] for row in range(seam - 40, seam + 40)])
    assert len(np.unique(np.r_[values, table[0:80, 0:3]])) == 480


def test_methods_with_limits_refuse_past_them():
    for index in [(2**32, 0), (0, 21201), np.s_[2**32 - 1 : 2**32 + 1, 0], ([2**32], 0)]:
        with pytest.raises(IndexError, match="unscrambled"):
            dg.Sobol.unscrambled()[index]
    for address in [(2**16, 0), (2**32, 0), (0, 256), (-1, 0)]:
        with pytest.raises(IndexError):
            dg.reference.sobol_burley(*address, 1)
    with pytest.raises(ValueError, match="seed"):
        dg.reference.sobol_burley(0, 0, 2**32)


@pytest.mark.parametrize(
    ("read", "count"),
    [
        (lambda seed, label, row, column: dg.Sobol(seed).child(label)[row, column], 4),
        (lambda seed, label, row, column: dg.Philox(seed).child(label)[row, column], 4),
        (lambda seed, item: dg.BitGenerator(seed, item=item).random_raw(), 2),
        (lambda s, sweep, row: dg.Pairs([2**30] * 2, "nearest", s).sites(sweep)[row, 0], 3),
        (dg.reference.indexed_word, 6),
    ],
)
def test_no_coordinate_is_narrowed(read, count):
    values = {read(*[1] * count)}
    for place in range(count):
        for step in (2**32, 2**40, 2**63):
            values.add(read(*[1 + step * (other == place) for other in range(count)]))
    assert len(values) == 1 + 3 * count


def test_there_is_no_dimension_ceiling():
    points = dg.Sobol(7)[0:256, [0, 1024, 21_200, 21_201, 10**6]]
    assert is_stratified(points)
    assert len({tuple(np.argsort(column)) for column in points.T}) == 5


def test_blue_noise_goes_on_past_its_budget():
    def draw(count):
        return dg.Sampler.at(3, 4, np.arange(count), seed=7, blue_noise=16).uniform()

    points = draw(64)
    same(points[:16], draw(16))
    assert all(is_stratified(points[a:b]) for a, b in [(0, 16), (16, 32), (32, 64)])
    assert len(np.unique(points)) == points.size


def test_skips_and_empty_results():
    table = dg.Sobol(7)
    for skip in (0, 2**31):
        same(dg.qmc.Sobol(2, rng=7).fast_forward(skip).random(4), table[skip : skip + 4, 0:2])
    assert table[0:0, 0:3].shape == (0, 3)
    assert table[0 : 2**40, 0:0].shape == (2**40, 0)
    assert dg.Pairs((4, 4), "nearest", 7).batch(0, 0).targets.shape == (0, 2)
    assert dg.Sampler.at([], [], 0, 7).uniform(2).shape == (0, 2)
    assert dg.reference.indexed_unit([], 0, 0, 0, 0, 0).shape == (0,)


@METHODS
@pytest.mark.parametrize("distribution", ["uniform", "normal", "integer(2,9)"])
def test_values_do_not_depend_on_the_shape(method, distribution):
    table = method(7).map(distribution)
    whole = table[0:200, 0:3]
    for index in np.s_[0:20, 0:3], np.s_[0:200, 0:2], np.s_[33:177, 1:3]:
        same(table[index], whole[index])


def test_a_lattice_run_resumes_on_another_split():
    def run(field, pairs, sweeps, cuts):
        for sweep in sweeps:
            for start, end in itertools.pairwise(cuts):
                batch = pairs.batch(sweep, end - start, start)
                for i, j in zip(batch.sources[:, 0], batch.targets[:, 0], strict=True):
                    field[[i, j]] = field[[j, i]]
        return field

    pairs = dg.Pairs([50], dg.PowerLaw(1, 20, 1), seed=7)
    stopped = run(np.arange(50), pairs, range(5), [0, 37, 100])
    resumed = run(stopped, pickle.loads(pickle.dumps(pairs)), range(5, 10), [0, 1, 64, 100])
    same(resumed, run(np.arange(50), pairs, range(10), [0, 100]))
    assert (resumed != np.arange(50)).any()


def test_keys_see_the_order_of_labels():
    paths = [(1, 2), (2, 1), ("a", "a"), (), (0,), (0, 0), ("ab",), ("a", "b"), ("",)]
    assert len({dg.Philox(7).child(*path)[0, 0] for path in paths}) == len(paths)


@pytest.mark.parametrize(
    "make",
    [
        dg.Sobol,
        dg.Philox,
        dg.BitGenerator,
        dg.Sobol(1).child,
        lambda seed: dg.LatinHypercube(4, seed),
        lambda seed: dg.Permutation(4, seed),
        lambda seed: dg.Pairs([4], "nearest", seed),
        lambda seed: dg.Sampler.at(0, 0, 0, seed),
        lambda seed: dg.integrate(np.sin, 1, seed=seed),
        lambda seed: dg.reference.indexed_word(seed, 0, 0, 0, 0, 0),
    ],
)
def test_seeds_are_whole_64_bit_numbers(make):
    assert make(1) == make(np.uint64(1)) != make(1 + 2**40)
    for seed, error in [(-1, ValueError), (2**64, ValueError), (1.5, TypeError), (1.0, TypeError)]:
        with pytest.raises(error, match=r"(seed|label|key).* must be"):
            make(seed)


def test_a_drawn_seed_can_be_read_back():
    table = dg.Sobol(seed=None)
    assert table == dg.Sobol(table.seed) != dg.Sobol(seed=None)
    with pytest.raises(TypeError, match="seed"):
        dg.Sobol()


@METHODS
def test_no_state_is_lost_in_transit(method):
    table = method(LAST).child(LAST, "größe")
    text = json.dumps(json.loads(table.record(4, 4).to_json(), parse_int=lambda n: int(float(n))))
    for other in (pickle.loads(pickle.dumps(table)), copy.deepcopy(table), dg.Record(text).table):
        same(other[0:4, 0:4], table[0:4, 0:4])
        same(other.child(1)[0:4, 0:4], table.child(1)[0:4, 0:4])


def test_no_storage_is_shared_with_the_caller():
    times, words = np.array([1.0, 2.0]), np.ones((4, 3), np.uint32)
    paths, sampler = dg.Sobol(7).map(dg.Brownian(times)), dg.Sampler(words)
    pairs, shuffle = dg.Pairs([9], "nearest", 7), dg.Permutation(9, 7)
    for read in [
        lambda: dg.Sobol(7)[0:4, 0:4],
        lambda: pickle.loads(pickle.dumps(paths))[0:4],
        lambda: sampler.words,
        lambda: pairs.batch(0, 9).sources,
        lambda: shuffle[:],
        lambda: dg.qmc.Sobol(2, scramble=False).fast_forward(1).random(1),
    ]:
        expected = read().copy()
        read()[...] = 0
        times *= 2
        words += 1
        same(read(), expected)


def test_philox_equals_an_independent_implementation():
    def philox4x32_10(counter, key):
        for _ in range(10):
            a, b = 0xD2511F53 * counter[0], 0xCD9E8D57 * counter[2]
            counter = [b >> 32 ^ counter[1] ^ key[0], b, a >> 32 ^ counter[3] ^ key[1], a]
            counter = [word % 2**32 for word in counter]
            key = [(key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32]
        return counter

    assert philox4x32_10([0] * 4, [0] * 2) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
    key = int(dg.BitGenerator(7).state["state"]["key"], 16)
    k = [key >> shift & 2**32 - 1 for shift in (0, 32, 64, 96)]
    expected = philox4x32_10([0, 10, k[2], k[3] ^ 5], k[:2])
    assert dg.Philox(7).astype(np.uint32)[40:44, 5].tolist() == expected


@pytest.mark.parametrize("rank", [2, 3, 4])
def test_jumps_are_not_truncated(rank):
    pairs = dg.Pairs([256] * rank, dg.PowerLaw(min=1, max=100, mu=2), seed=7)
    jumps = pairs.batch(0, 200_000).displacements
    lengths = np.linalg.norm(jumps, axis=1)
    assert lengths.min() > 0
    if rank == 2:
        assert lengths.mean() == pytest.approx(1.98, rel=0.02)
        assert abs(np.cos(4 * np.arctan2(*jumps.T)).mean()) < 0.06


def test_proposals_at_a_wall_are_symmetric():
    sites = dg.Pairs([8], "nearest", seed=7, boundary="reflecting").sites(0)[0:400_000]
    out, back = ((sites == pair).all(axis=1).sum() for pair in ([0, 1], [1, 0]))
    assert out > 20_000
    assert abs(out - back) < 4 * np.sqrt(out + back)


def test_extreme_parameters_give_right_values_or_errors():
    for mu in (2000, 1e-15):
        values = dg.Sobol(7).map(dg.PowerLaw(1, 100, mu))[0:4096, 0]
        assert 1 <= values.min() < values.max() <= 100
        assert np.median(values) == pytest.approx(2 ** (1 / mu) if mu > 1 else 10, rel=2e-3)
    stored = dg.Pairs([8], "uniform(1,2)", 7).coordinates(0).record(4).to_json()
    for shape, kernel in [(8, "uniform(1,1e19)"), (8, "uniform(-3,2)"), (LAST, "nearest")]:
        with pytest.raises(ValueError, match=r"jump lengths|extent"):
            dg.Pairs([shape], kernel, 7)
        with pytest.raises(ValueError, match=r"jump lengths|extent"):
            dg.Record(stored.replace("uniform(1,2)", kernel).replace('"8"', f'"{shape}"'))
