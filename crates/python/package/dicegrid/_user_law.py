"""Users' own distributions: quantile functions, and objects such as SciPy's."""

import warnings
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._distribution import Distribution

_Floats: TypeAlias = NDArray[np.float64]
_Function: TypeAlias = Callable[[Any], Any]

_CELLS = 2**52
_MOST_STEPS = 2**16
"""The integers on each side of the median that are listed."""


class _WithPpf(Protocol):
    def ppf(self, q: Any, /) -> Any: ...


class _WithIcdf(Protocol):
    def icdf(self, p: Any, /) -> Any: ...


ForeignLaw: TypeAlias = _WithPpf | _WithIcdf


def is_foreign(given: object) -> bool:
    """Whether this is another library's distribution."""
    return not isinstance(given, type) and _method(given, "ppf", "icdf") is not None


def _method(law: object, *names: str) -> Any:
    return next((one for name in names if callable(one := getattr(law, name, None))), None)


class Quantile(Distribution):
    """Your own distribution, from its quantile function or an object with `ppf` or `icdf`.

    It is tabulated once, to 1e-10 of its own values, and then runs at the speed of the built-in
    ones. Pickles and records hold the table. `isf` gives the value with a probability above it.
    Where the function is too noisy to tabulate, it is called: see `coverage`.

    >>> logistic = dg.Quantile(lambda u: np.log(u / (1 - u)))
    >>> logistic.coverage
    (0.0, 1.0)
    >>> dg.Sobol(seed=7).map(logistic)[0:65536, 0].var().round(2)
    np.float64(3.29)
    """

    _given: tuple[object, object] | None = None
    _coverage = (0.0, 1.0)

    def __init__(
        self, function: _Function | ForeignLaw | str, isf: _Function | None = None
    ) -> None:
        if isinstance(function, str):
            self._native = Distribution.parse(function)._native
            return
        ppf = _method(function, "ppf", "icdf") or function
        upper = _method(function, "isf", "iccdf") if isf is None else isf
        if not callable(ppf) or not (upper is None or callable(upper)):
            wrong = isf if callable(ppf) else function
            raise TypeError(f"Quantile needs functions, or an object with ppf, got {wrong!r}")
        self._native, self._coverage = _tabulate(
            function, _Tail(ppf), _Tail(upper or ppf, not upper)
        )
        self._given = None if self._native.is_storable else (function, isf)

    @classmethod
    def _register(cls) -> None:
        cls._name = "tabulated"
        cls._classes[cls._name] = cls

    @property
    def coverage(self) -> tuple[float, float]:
        """The uniforms that the table covers. Outside them the function is called.

        Unless it is (0, 1), a pickle holds the function, and no record can be made.
        """
        return self._coverage

    @cached_property
    def parameters(self) -> dict[str, Any]:
        """The table's text, or else the functions."""
        return dict(zip(("function", "isf"), self._given or (str(self), None), strict=True))

    def __repr__(self) -> str:
        return super().__repr__() if self._given else "Quantile(<a table>)"


class _Tail:
    """A user's function as one that takes an array of a tail's probabilities."""

    def __init__(self, function: _Function, complement: bool = False) -> None:
        self.function, self.complement = function, complement
        self.is_probing, self.integers = True, False
        central = np.linspace(0.3, 0.5, 7)
        try:
            values = np.asarray(function(central))
        except (TypeError, ValueError):
            # A function of one number, such as math.log, refuses an array in one of these ways.
            self.function = lambda uniforms: [function(u) for u in uniforms.tolist()]
            values = np.asarray(self.function(central))
        if values.shape not in ((), central.shape) or values.dtype.kind not in "biuf":
            raise ValueError(
                "a quantile function must give one real number for each probability, "
                f"got {values.dtype} in the shape {values.shape} for {central.shape}"
            )
        self.central = values

    def values(self, tails: _Floats) -> _Floats:
        values = self.function(1 - tails if self.complement else tails.copy())
        return np.broadcast_to(values, tails.shape).astype(np.float64, order="C")

    def __call__(self, tails: _Floats) -> _Floats:
        if self.is_probing:
            return self.probe(tails)
        values = self.values(tails)
        is_valid, wanted = np.isfinite(values), "finite values"
        if self.integers and is_valid.all():
            is_valid, wanted = (values % 1 == 0) & (abs(values) <= 2**53), "integers up to 2**53"
        if not is_valid.all():
            value, tail = values[is_valid.argmin()], tails[is_valid.argmin()]
            raise ValueError(
                f"a quantile function must give {wanted}, got {value} at a tail of {tail}"
            )
        return values

    def probe(self, tails: _Floats) -> _Floats:
        """A failure far in a tail only ends the table. It is raised if a cell ever gets there."""
        try:
            return self.values(tails)
        except Exception:
            if 1 < len(tails) < 8:
                return np.concatenate([self.probe(one) for one in tails[:, None]])
            return np.full_like(tails, np.nan)


def _tabulate(law: object, lower: _Tail, upper: _Tail) -> tuple[_native.Law, tuple[float, float]]:
    median, mass = float(lower.central.flat[-1]), _method(law, "pmf")
    is_discrete = mass is not None and mass(median) > 0
    is_whole = bool(np.all(lower.central % 1 == 0))
    integers = lower.central.dtype.kind in "biu" or (is_discrete and is_whole)
    lower.integers = upper.integers = integers
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if is_discrete and _method(law, "cdf"):
                lattice = _lattice(law, median)
                if lattice is None:
                    return _native.tabulate(lower, upper, integers, direct=True)
                if abs(np.sum(mass(lattice)) - 1) < 1e-6:
                    return _steps(law, lattice, median), (0.0, 1.0)
            try:
                return _native.tabulate(lower, upper, integers, direct=False)
            except ValueError:
                if not integers:
                    raise
                return _native.tabulate(lower, upper, integers, direct=True)
    finally:
        lower.is_probing = upper.is_probing = False


def _survival(law: Any) -> _Function:
    found: _Function = _method(law, "sf", "ccdf") or (lambda x: 1 - law.cdf(x))
    return found


def _lattice(law: Any, median: float) -> _Floats | None:
    """The values, 1 apart, that reach the extreme cells, unless they are too many."""

    def reach(tail: _Function) -> int | None:
        distance, before = 1, 1.0
        while distance <= _MOST_STEPS:
            beyond = float(tail(distance))
            # A tail that is found by subtraction stops falling at its rounding.
            if beyond < 0.5 / _CELLS or before <= beyond < 1e-12:
                return distance
            distance, before = 2 * distance, beyond
        return None

    below = reach(lambda distance: law.cdf(median - distance - 1))
    above = reach(lambda distance: _survival(law)(median + distance))
    return None if below is None or above is None else median + np.arange(-below, above + 1.0)


def _steps(law: Any, values: _Floats, median: float) -> _native.Law:
    """A choice whose weights count the cells of each value."""
    lower = np.floor(law.cdf(values[values < median]) * _CELLS + 0.5)
    upper = _CELLS - np.ceil(_survival(law)(values[values >= median][:-1]) * _CELLS - 0.5)
    ends = np.maximum.accumulate(np.concatenate([[0], lower, upper, [_CELLS]]).clip(0, _CELLS))
    cells = np.diff(ends)
    options = values[cells != 0].astype(np.int64 if median % 1 == 0 else np.float64)
    return _native.Law.choice(options.tolist(), cells[cells != 0].tolist())
