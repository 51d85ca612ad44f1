"""The methods' streams for NumPy's `Generator`."""

from collections.abc import Mapping
from typing import Any, Self, SupportsIndex

import numpy as np

from . import _native
from ._arguments import Path, path_of, seed_of, whole
from ._subclass import library_class, reduced, restore

_SAME_STREAM: Mapping[str, Any] = {}
"""A state that changes nothing. NumPy replaces a seed sequence only together with a state."""


class BitGenerator(np.random.BitGenerator):
    """The stream of one `item`, such as a particle, for code that needs a NumPy `Generator`.

    It gives the words of Rust's `Philox::new(key).rng(item)`, where the key is `path` below `seed`,
    and shares no bits with other items or with tables. After 2**63 draws of 64 bits it repeats.
    A `SeedSequence`, which `spawn` passes, gives the seed and the first label.

    >>> bits = dg.BitGenerator(seed=7)
    >>> tenth = np.random.Generator(bits).random(10)[9]
    >>> bool(np.random.Generator(dg.BitGenerator(seed=7).advance(9)).random() == tenth)
    True
    """

    _method = "philox"
    _stream: _native.Stream

    def __new__(cls, *_arguments: Any, **_named: Any) -> Self:
        # Generators keep the stream's address, so a second __init__ must not replace it.
        self = super().__new__(cls)
        self._stream = _native.Stream(cls._method)
        return self

    def __init__(
        self,
        seed: SupportsIndex | np.random.SeedSequence | None,
        path: Path = (),
        item: SupportsIndex = 0,
    ) -> None:
        labels, item = path_of(path), whole(item, "item")
        if isinstance(seed, np.random.SeedSequence):
            first, second = seed.generate_state(2, np.uint64).tolist()
            key, self._seed = _native.Stream.key(first, (str(second), *labels)), None
        else:
            self._seed = seed_of(seed)
            key = _native.Stream.key(self._seed, labels)
        if isinstance(seed, np.random.SeedSequence) and not labels and not item:
            super().__init__(seed)
        else:
            # Items and paths below one sequence must not share its children.
            super().__init__(np.random.SeedSequence(_entropy(key, item)))
        self._stream.attach(self.capsule)
        with self.lock:
            self._stream.set(key, item, 0)

    @property
    def seed(self) -> int | None:
        """The seed that this was made with or drew, unless that was a `SeedSequence`."""
        return self._seed

    @property
    def state(self) -> Mapping[str, Any]:
        """The key, the item, the position in 32-bit words, and what `spawn` goes on from.

        Assign to it to restore them.
        """
        with self.lock:
            key, item, position = self._stream.get()
        state = {
            "bit_generator": _name(self),
            "state": {"key": key, "item": item, "position": position},
        }
        # Leaving out what follows from the key and the item lets a state's item be edited.
        usual, fields = _usual_fields(key, item), _fields(self.seed_seq)
        unusual = {name: value for name, value in fields.items() if value != usual[name]}
        return state | {"seed_sequence": unusual} if unusual else state

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if value is _SAME_STREAM:
            return
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dictionary, got {value!r}")
        if (given := value.get("bit_generator")) != _name(self):
            raise ValueError(f"state must be for a {_name(self)}, got {given!r}")
        try:
            key, item, position = (value["state"][name] for name in ("key", "item", "position"))
        except KeyError as error:
            raise ValueError(f"state lacks the field {error}") from None
        item, position = whole(item, "item"), whole(position, "position")
        fields = _usual_fields(key, item) | dict(value.get("seed_sequence", {}))
        sequence = np.random.SeedSequence(**fields)
        with self.lock:
            self._stream.set(key, item, position)
        if fields != _fields(self.seed_seq):
            self._spawn_from(sequence)

    def _spawn_from(self, sequence: np.random.SeedSequence) -> None:
        super().__setstate__((_SAME_STREAM, sequence))  # type: ignore[misc]

    def advance(self, delta: SupportsIndex) -> Self:
        """Skips `delta` draws of 64 bits, fewer than the period of 2**63, in constant time."""
        words = 2 * whole(delta, "delta", 63)
        with self.lock:
            key, item, position = self._stream.get()
            self._stream.set(key, item, (position + words) % 2**64)
        return self

    def __reduce__(self) -> Any:
        return reduced(self, (self.state, self.seed_seq, self._seed), own=("_seed", "_stream"))

    def __setstate__(self, stored: Any) -> None:
        # Generators keep the lock, which a second __init__ would replace.
        if not hasattr(self, "_seed"):
            BitGenerator.__init__(self, 0)
        self.state, self._seed = stored[0], stored[2]
        self._spawn_from(stored[1])
        restore(self, *stored[3:])

    def __eq__(self, other: object) -> bool:
        return self.state == other.state if isinstance(other, BitGenerator) else NotImplemented

    def __hash__(self) -> int:
        # Assigning to `state` can change everything that is compared.
        return hash(_name(self))

    def __repr__(self) -> str:
        place = "key={key} item={item} position={position}".format_map(self.state["state"])
        return f"<{library_class(self).__name__} {place}>"


class ArsBitGenerator(BitGenerator):
    """A `BitGenerator` that gives the words of Rust's `Ars::new(key).rng(item)`.

    It is a class, not an argument, because NumPy and Dask spawn from a bit generator's class alone.

    >>> np.random.Generator(dg.ArsBitGenerator(seed=7, item=17)).gamma(2.0, size=3).shape
    (3,)
    """

    _method = "ars"


def _name(bits: BitGenerator) -> str:
    return f"dicegrid.{library_class(bits).__name__}"


def _entropy(key: str, item: int) -> int:
    return int(key, 16) << 64 | item


def _usual_fields(key: str, item: int) -> dict[str, Any]:
    """Those of the seed sequence of a new bit generator with an integer seed."""
    return {
        "entropy": _entropy(key, item),
        "spawn_key": [],
        "pool_size": 4,
        "n_children_spawned": 0,
    }


def _fields(sequence: Any) -> dict[str, Any]:
    """A seed sequence's arguments, in types that JSON holds."""
    return {name: _plain(value) for name, value in sequence.state.items()}


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, int | np.integer) else [_plain(one) for one in value]
