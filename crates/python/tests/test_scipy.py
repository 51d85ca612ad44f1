"""The engine, against SciPy's own tests and inside SciPy's functions."""

import inspect
import pickle

import numpy as np
import pytest
from scipy import integrate, stats
from scipy.stats import qmc
from scipy.stats.tests import test_qmc as scipys
from support import same

import dicegrid as dg


class TestSciPysOwn(scipys.TestSobol):
    qmce = dg.qmc.Sobol

    @pytest.fixture(autouse=True)
    def _change_the_import(self, monkeypatch):
        monkeypatch.setattr(qmc, "Sobol", dg.qmc.Sobol)

    @pytest.mark.parametrize(
        "scramble",
        [False, pytest.param(True, marks=pytest.mark.xfail(reason="pins SciPy's own scramble"))],
    )
    def test_sample(self, scramble):
        super().test_sample(scramble)

    @pytest.mark.xfail(reason="expects SciPy's ceiling on scrambled dimensions")
    def test_raise(self):
        super().test_raise()


def test_it_takes_scipys_arguments():
    ours, theirs = (inspect.signature(one).parameters for one in (dg.qmc.Sobol, qmc.Sobol))
    for name, parameter in theirs.items():
        assert (ours[name].kind, ours[name].default) == (parameter.kind, parameter.default)
    assert dg.qmc.Sobol.MAXDIM == qmc.Sobol.MAXDIM
    public = {name for name in dir(qmc.Sobol(2)) if not name.startswith("_")}
    assert public - set(dir(dg.qmc.Sobol(2))) == {"dtype_i"}


@pytest.mark.parametrize(("d", "skip", "n"), [(1, 0, 2**17), (33, 1001, 5000), (21201, 5, 9)])
def test_unscrambled_points_are_scipys(d, skip, n):
    ours, theirs = dg.qmc.Sobol(d, scramble=False), qmc.Sobol(d, scramble=False)
    for engine in (ours, theirs) if skip else ():
        engine.fast_forward(skip)
    for count in (n, 1, 3):
        same(ours.random(count), theirs.random(count))


def test_limits():
    plain = dg.qmc.Sobol(1, scramble=False).fast_forward(2**32 - 1)
    same(plain.random(), [[2.0**-32]])
    far = dg.qmc.Sobol(1, rng=7).fast_forward(np.uint64(2**64 - 1))
    same(far.random(np.int8(1)), [[dg.Sobol(7)[2**64 - 1, 0]]])
    for engine in (plain, far):
        assert engine.random(0).shape == (0, 1)
        for step in (engine.random, engine.fast_forward):
            with pytest.raises(ValueError, match="At most"):
                step(1)
    for call, error in [
        (lambda: far.reset().fast_forward(-1), ValueError),
        (lambda: far.random(2.0), TypeError),
        (lambda: far.random_base2(10**9), ValueError),
        (lambda: far.random(2**50), MemoryError),
        (lambda: dg.qmc.Sobol(1, rng=-1), ValueError),
        (lambda: dg.qmc.Sobol(1, rng=1.5), TypeError),
        (lambda: dg.qmc.Sobol(1, rng=1, seed=1), TypeError),
    ]:
        with pytest.raises(error):
            call()


@pytest.mark.parametrize(
    "kind",
    [
        lambda seed: seed << 64,
        np.random.SeedSequence,
        np.random.default_rng,
        np.random.RandomState,
        np.random.PCG64,
        lambda seed: np.random.Generator(dg.BitGenerator(seed)),
    ],
)
def test_any_of_scipys_seeds(kind):
    engine = dg.qmc.Sobol(2, rng=kind(1))
    assert engine == dg.qmc.Sobol(2, seed=kind(1)) != dg.qmc.Sobol(2, rng=kind(2))
    same(engine.random(4), dg.Sobol(engine.seed)[0:4, 0:2])


@pytest.mark.parametrize("kind", [np.random.SeedSequence, np.random.PCG64, dg.BitGenerator])
def test_one_source_gives_a_new_scramble_each_time(kind):
    source, generator = kind(1), np.random.default_rng(kind(1))
    seeds = [dg.qmc.Sobol(2, rng=source).seed for _ in range(8)]
    assert len(set(seeds)) == 8
    assert seeds == [dg.qmc.Sobol(2, rng=generator).seed for _ in range(8)]
    assert np.random.default_rng(source).random() == np.random.default_rng(kind(1)).random()


def test_only_unscrambled_points_have_a_ceiling_on_dimensions():
    same(dg.qmc.Sobol(30000, rng=1).random(4), dg.Sobol(1)[0:4, 0:30000])
    with pytest.raises(ValueError, match="21201 with scramble=False"):
        dg.qmc.Sobol(21202, scramble=False)
    with pytest.raises(ValueError, match="Maximum supported 'bits'"):
        dg.qmc.Sobol(1, bits=65)


def test_the_warning_points_at_the_caller():
    with pytest.warns(UserWarning, match="power of 2") as caught:
        dg.qmc.Sobol(2, rng=7).random(3)
    assert caught[0].filename == __file__


def test_an_optimizing_engine_pickles_and_resets():
    engine = dg.qmc.Sobol(2, rng=7, optimization="random-cd")
    first = engine.random(16)
    same(pickle.loads(pickle.dumps(engine)).random(16), engine.random(16))
    same(engine.reset().random(16), first)


def test_inside_qmc_quad():
    def run():
        engine = dg.qmc.Sobol(2, rng=7)
        return integrate.qmc_quad(lambda x: x[0] * x[1], [0, 0], [1, 2], qrng=engine)

    assert run() == run()
    assert abs(run().integral - 1) < 5 * run().standard_error < 1e-3


def test_inside_scipys_samplers():
    covariance = [[2, 1], [1, 2]]
    normal = qmc.MultivariateNormalQMC([0, 0], covariance, engine=dg.qmc.Sobol(2, rng=7))
    np.testing.assert_allclose(np.cov(normal.random(4096).T), covariance, atol=0.01)
    sample = stats.Normal().sample((1024, 2), rng=dg.qmc.Sobol(1, rng=7))
    same(np.sort(stats.Normal().cdf(sample).T * 1024).astype(int), [np.arange(1024)] * 2)
    assert abs(np.corrcoef(sample.T)[0, 1]) < 0.5
    same(np.bincount(dg.qmc.Sobol(1, rng=7).integers(4, n=64)[:, 0]), [16] * 4)
