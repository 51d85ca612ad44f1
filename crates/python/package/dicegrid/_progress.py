"""A progress bar that needs no other package."""

import sys
import time
from typing import Self

_WIDTH = 30
_SECONDS_BETWEEN_DRAWS = 0.1


class Bar:
    """Shows on standard error how many of the planned points are done."""

    def __init__(self, shown: bool, done: int) -> None:
        self.planned = 0
        self._shown, self.done = shown, done
        self._start, self._next_draw = time.monotonic(), 0.0

    def advance(self, points: int) -> None:
        self.done += points
        if self._shown and time.monotonic() >= self._next_draw:
            self._draw(end="")

    def _draw(self, end: str) -> None:
        now, fraction = time.monotonic(), self.done / max(self.planned, 1)
        self._next_draw = now + _SECONDS_BETWEEN_DRAWS
        bar = f"[{'#' * int(fraction * _WIDTH):<{_WIDTH}}] {fraction:4.0%}"
        line = f"\r{bar} of {self.planned:,} points, {now - self._start:.1f} s"
        print(line, end=end, file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._shown:
            self._draw(end="\n")
