"""Records: JSON from which any interface makes the same values again."""

import json
import os
import pathlib
import re
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._methods import NAMED, MethodTable
from ._pairs import Pairs, PairTable
from ._table import Table
from ._value import Value


class Record(Value):
    """A table, a rectangle and a digest of its values, from the JSON that stores them.

    `Table.record` makes one, as does `dicegrid sample --record`. Every later release reads it.

    >>> table = dg.Sobol(seed=7).map(dg.Normal())
    >>> record = dg.Record(table.record(1024, 8).to_json())
    >>> record.table == table and np.array_equal(record.replay(), table[0:1024, 0:8])
    True
    """

    __slots__ = ("_fields", "_native")

    def __init__(self, text: str | bytes) -> None:
        self._native = _native.Record(text.encode() if isinstance(text, str) else text)
        self._fields: dict[str, Any] = json.loads(self._native.to_json())

    def _arguments(self) -> dict[str, Any]:
        return {"text": json.dumps(self._fields)}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a file."""
        with open(path, "rb") as file:
            return cls(file.read(_native.Record.MAX_BYTES + 1))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file."""
        pathlib.Path(path).write_bytes(self.to_json().encode())

    def to_json(self) -> str:
        """The stored form."""
        return self._native.to_json()

    @property
    def rows(self) -> range:
        """The recorded rows."""
        return range(*_numbers(self._fields["rows"]))

    @property
    def columns(self) -> range:
        """The recorded columns."""
        return range(*_numbers(self._fields["columns"]))

    @property
    def digest(self) -> str:
        """The digest of the values."""
        return str(self._fields["digest"])

    @property
    def table(self) -> Table:
        """The whole table."""
        fields = self._fields
        method, path, seed = (
            fields["method"],
            fields["path"],
            fields["seed"] and int(fields["seed"]),
        )
        if law := fields.get("pairs"):
            shape, source = _numbers(law["shape"]), _numbers(law["source"]) or None
            rules = law["boundary"], law["self_pairs"]
            pairs = Pairs(shape, law["kernel"], seed, path, source, *rules, method)
            return PairTable(pairs, int(law["sweep"]), law["sites"])
        design = {column["name"]: column["distribution"] for column in fields.get("design", [])}
        dtype = np.dtype(f"{fields['dtype'][0]}{int(fields['dtype'][1:]) // 8}")
        arguments = seed, path, fields.get("distribution", design), dtype
        return NAMED[method](*arguments) if method in NAMED else MethodTable(method, *arguments)

    def verify(self) -> None:
        """Makes the values in constant memory, and raises ValueError if their digest differs."""
        self._native.verify()

    def replay(self) -> NDArray[Any]:
        """The recorded values, verified."""
        rows, columns = self.rows, self.columns
        values = self.table[rows.start : rows.stop, columns.start : columns.stop]
        self.verify()
        return values


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]
