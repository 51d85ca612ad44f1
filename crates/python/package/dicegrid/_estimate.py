"""The result of an integration."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import reals
from ._plan import Plan
from ._value import Value

Shape: TypeAlias = tuple[int, ...]
Checkpoint: TypeAlias = tuple[_native.Sums | str, object]
"""A run's sums, and what its points were mapped by."""

_FIELDS = ("value", "standard_error", "low", "high", "converged", "points", "replicates", "seed")


class IntegrationWarning(UserWarning):
    """An integration did not converge. The message says why, and what to do."""


class Estimate(Value):
    """The result of `integrate`. Numbers are floats, or arrays for several outputs.

    Attributes:
        value: The mean of the replicates' means.
        half_width: The distance from `value` to either end of the interval.
        standard_error: The estimated standard deviation of `value`.
        low, high: The ends of the confidence interval.
        converged: Whether every interval can be trusted and meets its tolerance. See `status`.
        points: The points in each replicate.
        replicates: The number of replicates.
        seed: The seed, also where it was drawn for `seed=None`.
        plan: The plan that `auto` chose or that was given, or None.
        evaluations: The points at which the integrand was evaluated, a pilot's included.
    """

    __slots__ = (*_FIELDS, "_checkpoint", "_details", "evaluations", "plan")
    __hash__ = None  # type: ignore[assignment]

    def __init__(
        self,
        value: Any,
        standard_error: Any,
        low: Any,
        high: Any,
        converged: bool,
        points: int,
        replicates: int,
        seed: int,
        details: _native.Estimate | str | None = None,
        checkpoint: Checkpoint | None = None,
        plan: Plan | None = None,
        evaluations: int | None = None,
    ) -> None:
        self.plan, self.evaluations = plan, evaluations or points * replicates
        self.value, self.standard_error, self.low, self.high = value, standard_error, low, high
        self.converged, self.points, self.replicates = converged, points, replicates
        self.seed, self._checkpoint = seed, checkpoint
        self._details = _native.Estimate(details) if isinstance(details, str) else details

    @property
    def half_width(self) -> Any:
        """The distance from `value` to either end of the interval, which a tolerance applies to."""
        if self._details is None:
            return (self.high - self.low) / 2
        return _fields(self._details, np.shape(self.value))[-1]

    @property
    def means(self) -> NDArray[np.float64]:
        """The mean of each replicate, along the first axis. The replicates are independent."""
        return self._known("means").means().reshape(self.replicates, *np.shape(self.value))

    @property
    def status(self) -> str:
        """Why the run ended, for the output that fared worst.

        It is "fixed" or "converged" if `converged` is true, and otherwise "out_of_budget",
        "constant", "few_points" or "heavy_tail".
        """
        if self._details is None:
            return "converged" if self.converged else "out_of_budget"
        return self._details.status()[0]

    @property
    def statuses(self) -> NDArray[np.str_]:
        """The status of each output."""
        return np.reshape(self._known("statuses").statuses(), np.shape(self.value))

    def apply(self, function: Callable[[Any], ArrayLike]) -> "Estimate":
        """The estimate of a smooth function of the outputs, which respects their correlation.

        `function` maps an array like `value` to a number or an array. The result's `means` are the
        jackknife's pseudo-values, and it inherits the doubts of the outputs that it depends on.

        >>> r = dg.integrate(lambda x: np.c_[np.exp(x), x * np.exp(x)], 1, seed=7)
        >>> ratio = r.apply(lambda m: m[1] / m[0])
        >>> ratio.low < 1 / (np.e - 1) < ratio.high and ratio.half_width < 1e-5
        True
        """
        shape, found = np.shape(self.value), set[Shape]()

        def flat(means: NDArray[np.float64]) -> NDArray[np.float64]:
            values = reals(function(means.reshape(shape)[()]), "a function of the outputs")
            found.add(values.shape)
            return values

        derived = self._known("apply").apply(flat)
        if len(found) > 1:
            raise ValueError(f"a function of the outputs must keep a shape, got {sorted(found)}")
        return estimate_of(derived, found.pop(), self.seed, None, self.plan, self.evaluations)

    def _known(self, wanted: str) -> _native.Estimate:
        if self._details is None:
            raise ValueError(
                f"{wanted} needs the replicates' means, and this estimate was stored without "
                f"them. Integrate again with points={self.points}"
            )
        return self._details

    def _arguments(self) -> dict[str, Any]:
        stored = self._checkpoint and (str(self._checkpoint[0]), self._checkpoint[1])
        fields = {name: getattr(self, name) for name in _FIELDS}
        fields |= {"details": self._details and str(self._details), "checkpoint": stored}
        return fields | {"plan": self.plan, "evaluations": self.evaluations}

    def _identity(self) -> tuple[Any, ...]:
        fields = (getattr(self, name) for name in _FIELDS)
        return tuple((x.shape, x.tobytes()) if isinstance(x, np.ndarray) else x for x in fields)

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in (*_FIELDS, "status"))
        return f"{type(self).__name__}({', '.join(shown)})"

    def __str__(self) -> str:
        width = np.array2string(np.asarray(self.half_width), formatter={"all": "{:.1e}".format})
        plan = "" if self.plan is None else f"; {self.plan}"
        return f"{self.value} ± {width} ({self.status}, {self.evaluations:,} values{plan})"


def estimate_of(
    details: _native.Estimate,
    shape: Shape,
    seed: int,
    checkpoint: Checkpoint | None = None,
    plan: Plan | None = None,
    evaluations: int | None = None,
) -> Estimate:
    """The library's estimate, with its outputs in a shape."""
    value, error, low, high, _ = _fields(details, shape)
    return Estimate(
        value, error, low, high, *details.outcome(), seed, details, checkpoint, plan, evaluations
    )


def warning_of(details: _native.Estimate, shape: Shape) -> IntegrationWarning:
    """Says why an estimate did not converge, and for which outputs."""
    status, advice = details.status()
    which = ""
    if shape:
        outputs = np.argwhere(np.reshape(details.statuses(), shape) == status).tolist()
        which = f" in output {outputs[0]}" + f" and {len(outputs) - 1} more" * (len(outputs) > 1)
    _, points, replicates = details.outcome()
    return IntegrationWarning(
        f"not converged{which} after {replicates} × {points:,} points ({status}): {advice}."
    )


def _fields(details: _native.Estimate, shape: Shape) -> list[Any]:
    fields = details.intervals()
    return list(fields.reshape(-1, *shape)) if shape else list(fields.tolist())
