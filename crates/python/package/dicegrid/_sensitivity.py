"""Sobol' indices with error bars."""

import warnings
from collections.abc import Iterable
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Path, path_of, seed_of, whole
from ._estimate import Estimate, IntegrationWarning, Shape, estimate_of, warning_of
from ._job import Integrand, checked_values, dimensions_of
from ._law import LawLike, law_of
from ._mappable import method_text
from ._record import Table
from ._value import Value


class SobolIndices(Value):
    """The result of `sensitivity`. The last axis of each estimate runs over the inputs.

    Attributes:
        first: The fraction of an output's variance that each input causes alone.
        total: The fraction in which each input has any part.
        evaluations: The points at which the model was evaluated.
        names: The inputs' names, if the distribution was a dictionary.
    """

    __slots__ = ("evaluations", "first", "names", "total")
    __hash__ = None  # type: ignore[assignment]

    def __init__(
        self, first: Estimate, total: Estimate, evaluations: int, names: Iterable[str] | None = None
    ) -> None:
        self.first, self.total, self.evaluations = first, total, evaluations
        self.names = None if names is None else tuple(names)

    @property
    def converged(self) -> bool:
        """Whether both estimates converged."""
        return self.first.converged and self.total.converged

    def _arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("first", "total", "evaluations", "names")}

    def __str__(self) -> str:
        columns = [(one.value, one.half_width) for one in (self.first, self.total)]
        rows: list[tuple[str, ...]] = [("input", "first", "total")]
        for at in np.ndindex(self.first.value.shape):
            name = self.names[at[-1]] if self.names else str(at[-1])
            cells = [f"{value[at]:.4f} ± {width[at]:.1e}" for value, width in columns]
            rows.append((f"{name}, output {list(at[:-1])}" if at[:-1] else name, *cells))
        longest = max(len(row[0]) for row in rows)
        return "\n".join(f"{name:<{longest}} {one:>18} {two:>18}" for name, one, two in rows)


def sensitivity(
    f: Integrand,
    dimensions: SupportsIndex | None = None,
    *,
    seed: SupportsIndex | None,
    path: Path = (),
    method: str | type[Table] = "sobol",
    distribution: LawLike | None = None,
    points: SupportsIndex = 1024,
    replicates: SupportsIndex = 16,
    abs_tol: SupportsFloat | None = None,
    max_points: SupportsIndex = 2**24,
    confidence: SupportsFloat = 0.95,
    block_points: SupportsIndex | None = None,
) -> SobolIndices:
    """How much of the variance of `f` is due to each of its independent inputs.

    The arguments are those of `integrate`. Each point costs `dimensions + 2` evaluations, and a
    pilot up to 2,048 more. `abs_tol` applies to every index. The indices of a constant output are
    undefined: they are NaN, with the status "constant" and a warning.

    >>> inputs = {"load": dg.Normal(0, 1), "span": dg.Uniform(-3, 3)}
    >>> s = dg.sensitivity(lambda x: x[:, 0] + x[:, 1], distribution=inputs, seed=7)
    >>> s.names, s.first.value.round(4).tolist()
    (('load', 'span'), [0.25, 0.75])
    """
    law, seed, points = law_of(distribution), seed_of(seed), whole(points, "points")
    inputs = dimensions_of(dimensions, law.columns)
    shape: Shape | None = None

    def model(coordinates: NDArray[np.float64]) -> NDArray[np.float64]:
        nonlocal shape
        values = checked_values(f, coordinates.reshape(inputs, -1).T, shape)
        shape = values.shape[1:]
        return values

    study: dict[str, object] = {
        "method": method_text(method, points),
        "seed": seed,
        "path": path_of(path),
        "dimensions": inputs,
        "points": points,
        "replicates": whole(replicates, "replicates", 32),
        "abs_tol": None if abs_tol is None else float(abs_tol),
        "max_points": whole(max_points, "max_points"),
        "confidence": float(confidence),
        "block_points": None if block_points is None else whole(block_points, "block_points"),
    }
    *both, evaluations = _native.sensitivity(model, study, law.content)
    shape = (*(shape or ()), inputs)
    first, total = (estimate_of(details, shape, seed, evaluations=evaluations) for details in both)
    doubted = [one for one, own in zip(both, (first, total), strict=True) if not own.converged]
    if np.isnan(first.value).any():
        undefined = "the indices of a constant output are undefined, and are given as NaN"
        warnings.warn(undefined, IntegrationWarning, stacklevel=2)
    elif doubted:
        warnings.warn(warning_of(doubted[0], shape), stacklevel=2)
    return SobolIndices(first, total, evaluations, law.names)
