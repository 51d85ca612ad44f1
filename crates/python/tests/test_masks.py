"""A masked entry has no value, so no argument may read what lies under it."""

import numpy as np
import pytest

import dicegrid as dg

TABLE = dg.Philox(7)
CALLS = [
    dg.Categorical,
    dg.Brownian,
    lambda x: dg.MultivariateNormal(x, np.eye(3)),
    lambda x: dg.MultivariateNormal([0, 0, 0], np.ma.diag(x)),
    lambda x: dg.MultivariateNormal([0, 0, 0], list(np.ma.diag(x))),
    lambda x: TABLE[x, 0],
    lambda x: TABLE[0:2, x],
    lambda x: TABLE[x, 0:2],
    lambda x: TABLE[x[1:2].reshape(()), 0],
    lambda x: dg.Sampler.at([1, 2, 3], 0, 0, seed=7)[x - 1],
    lambda x: TABLE[[x, x], 0:2],
    lambda x: dg.Philox(x[1:2].reshape(())),
    lambda x: TABLE.fill(x.astype(float)),
    lambda x: dg.Permutation(9, seed=7)[x],
    lambda x: dg.PairNoise(7).normal(0, x, 5),
    lambda x: dg.Sampler.at(x, 0, 0, seed=7),
    lambda x: dg.reference.sobol_burley(x, 0, seed=7),
]


@pytest.mark.parametrize("call", CALLS)
def test_masked_entries_are_refused(call):
    call(np.ma.array([1, 2, 3], mask=False))
    with pytest.raises((ValueError, IndexError), match="masked"):
        call(np.ma.array([1, 2, 3], mask=[False, True, False]))
