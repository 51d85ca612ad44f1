"""Dependence between distributions of one value."""

from collections.abc import Iterable
from typing import Any, Literal

from numpy.typing import ArrayLike

from ._arguments import is_list
from ._distribution import Distribution, as_number
from ._joint import Joint, matrix, option
from ._law import as_distribution
from ._user_law import ForeignLaw


class Copula(Joint):
    """Distributions of one value, made dependent through correlated normals.

    With `df` they are tied through Student's t, so that extremes come together more often. The
    `correlation` is that of the normals, not of the values. `factor` is as in
    `MultivariateNormal`.

    >>> claims = dg.Copula([[1, 0.7], [0.7, 1]], [dg.Gamma(2), dg.Poisson(3)])
    >>> dg.Sobol(seed=7).map(claims)[0:65536].mean(axis=0).round(2)
    array([2., 3.])
    """

    __slots__ = ("_marginals",)

    def __init__(
        self,
        correlation: ArrayLike,
        marginals: Iterable[Distribution | ForeignLaw | str],
        df: float | None = None,
        factor: Literal["cholesky", "principal"] = "cholesky",
    ) -> None:
        if not is_list(marginals) or isinstance(marginals, dict):
            raise TypeError(f"marginals must be a list of distributions, got {marginals!r}")
        self._marginals = tuple(map(as_distribution, marginals))
        self._build(
            matrix(correlation, "correlation"),
            list(self._marginals),
            None if df is None else as_number("df", df),
            option("factor", factor, "cholesky"),
        )

    @property
    def marginals(self) -> tuple[Distribution, ...]:
        """The distribution of each column."""
        if not hasattr(self, "_marginals"):
            self._marginals = tuple(map(as_distribution, self._native.parameters[1]))
        return self._marginals

    def _arguments(self) -> dict[str, Any]:
        return super()._arguments() | {"marginals": self.marginals}
