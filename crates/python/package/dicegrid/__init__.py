"""Reproducible parallel Monte Carlo: endless random tables that can be sliced anywhere.

A row is a sample and a column is a dimension. A value depends on its address alone, so it is the
same for any slices, threads, chunks or machine, and in Rust, C and the command line.

>>> table = dg.Sobol(seed=7)
>>> points = table[0:1024, 0:8]
>>> bool(points[5, 2] == table[5, 2])
True

To integrate, start with `integrate(f, dimensions, seed=..., method="auto", rel_tol=...)`.

Methods:        Sobol, Ars, Philox, Rank1, LatinHypercube
Distributions:  Normal, Gamma and the other kinds of Distribution; Choice, Quantile; and, for whole
                rows, MultivariateNormal, Brownian, Sphere and Copula. A table's `map` applies one.
Answers:        integrate, sensitivity, quantile
Simulation:     Pairs, Matching, PairNoise, Permutation; Sampler for renderers
Storage:        Record, Plan; every object also pickles

`dicegrid.qmc`, which needs SciPy, is imported when it is first used.
"""

import importlib as _importlib
from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import _help, _native
from . import reference as reference
from ._bit_generator import ArsBitGenerator as ArsBitGenerator
from ._bit_generator import BitGenerator as BitGenerator
from ._choice import Choice as Choice
from ._choice import Empirical as Empirical
from ._copula import Copula as Copula
from ._distribution import Distribution as Distribution
from ._estimate import Estimate as Estimate
from ._estimate import IntegrationWarning as IntegrationWarning
from ._families import *  # noqa: F403
from ._integrate import integrate as integrate
from ._joint import Brownian as Brownian
from ._joint import MultivariateNormal as MultivariateNormal
from ._joint import Sphere as Sphere
from ._mappable import MethodTable as MethodTable
from ._matching import Matching as Matching
from ._matching import PairNoise as PairNoise
from ._methods import *  # noqa: F403
from ._native import simd_level as simd_level
from ._pairs import PairBatch as PairBatch
from ._pairs import Pairs as Pairs
from ._pairs import PairTable as PairTable
from ._permutation import Permutation as Permutation
from ._plan import Plan as Plan
from ._quantile import quantile as quantile
from ._record import Record as Record
from ._record import Table as Table
from ._sampler import Sampler as Sampler
from ._sensitivity import SobolIndices as SobolIndices
from ._sensitivity import sensitivity as sensitivity
from ._user_law import Quantile as Quantile

__version__: str = _native.VERSION

# Pickles name a class by its module, and only this one is promised to stay.
for _exported in list(globals().values()):
    if isinstance(_exported, type):
        _exported.__module__ = __name__

_help.shorten_signatures([*globals().values(), *vars(reference).values()])

if _TYPE_CHECKING:
    from . import qmc as qmc
    from . import random as random
else:

    def __getattr__(name: str) -> object:
        if name in ("qmc", "random"):
            return _importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
