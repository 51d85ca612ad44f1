"""Rows of a table as a data frame. pandas is imported only here."""

from collections.abc import Iterator
from itertools import groupby, islice, repeat
from typing import TYPE_CHECKING, Any, Protocol, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._choice import Choice
from ._copula import Copula
from ._distribution import Distribution
from ._joint import Joint
from ._law import Law

if TYPE_CHECKING:
    from pandas import DataFrame


class Table(Protocol):
    """What is used of a method's table."""

    _law: Law

    @property
    def dtype(self) -> np.dtype[Any]: ...
    def astype(self, dtype: DTypeLike) -> Self: ...
    def __getitem__(self, index: Any) -> Any: ...


def to_pandas(table: Table, rows: range | NDArray[np.uint64], columns: range) -> "DataFrame":
    try:
        import pandas as pd
    except ImportError as error:
        raise ImportError("to_pandas needs pandas: pip install 'dicegrid[pandas]'") from error

    given = table._law.distribution
    if given is None or isinstance(given, Distribution):
        laws = list(repeat(given, len(columns)))
    else:
        laws = list(islice(_by_column(given), columns.start, columns.stop))
    row_index = slice(rows.start, rows.stop, rows.step) if isinstance(rows, range) else rows
    series: list[Any] = []
    # Integers that no float holds are read apart. All the rest take one fill.
    for wide, run in groupby(laws, lambda law: _wide_type(law, table.dtype)):
        run_laws, first = list(run), columns.start + len(series)
        reader = table if wide is None else table.astype(wide)
        block = reader[row_index, first : first + len(run_laws)]
        for law, values in zip(run_laws, block.T, strict=True):
            is_discrete = law is not None and law._native.integer_bounds is not None
            column = values.astype(np.int64) if is_discrete and values.dtype.kind == "f" else values
            series.append(_labelled(law, column) if isinstance(law, Choice) else column)

    headings = table._law.content.headings() if table._law.names else None
    frame = pd.DataFrame(dict(enumerate(series)), index=pd.Index(_labels(rows)))
    frame.columns = pd.Index(headings[columns.start : columns.stop] if headings else columns)
    return frame


def _labels(rows: range | NDArray[np.uint64]) -> Any:
    """pandas's ranges are signed."""
    is_signed = isinstance(rows, range) and max(rows.start, rows.stop) < 2**63
    return rows if is_signed else np.array(rows, np.uint64)


def _by_column(law: object) -> Iterator[Distribution | None]:
    if isinstance(law, tuple):
        for entry in law:
            yield from _by_column(entry)
    elif isinstance(law, Copula):
        yield from law.marginals
    elif isinstance(law, Joint):
        yield from repeat(None, law.columns)
    elif isinstance(law, Distribution):
        yield law


def _wide_type(law: Distribution | None, dtype: np.dtype[Any]) -> type | None:
    bounds = None if law is None else law._native.integer_bounds
    if bounds is None or dtype.kind != "f" or max(map(abs, bounds)) <= 2 << np.finfo(dtype).nmant:
        return None
    return np.uint64 if bounds[1] >= 2**63 else np.int64


def _labelled(law: Choice, values: NDArray[Any]) -> Any:
    import pandas as pd

    if not isinstance(law._native.parameters[0][0], str):
        return values
    options = pd.Index(list(law.parameters["options"]), tupleize_cols=False)
    if options.hasnans or options.dtype == bool:
        return options.to_numpy()[values]
    return pd.Categorical.from_codes(values, options)
