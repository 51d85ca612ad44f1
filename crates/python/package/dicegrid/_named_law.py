"""What the classes of distributions have in common: each stands for one of the library's."""

from typing import ClassVar

from ._native import Law
from ._value import Value


class NamedLaw(Value):
    """A family of the library's, which the name of its class selects, with its parameters."""

    __slots__ = ("_native",)
    _native: Law
    _name: ClassVar[str]
    _classes: ClassVar[dict[str | None, type["NamedLaw"]]] = {}

    @classmethod
    def _register(cls) -> None:
        cls._name = cls.__name__.lower()
        cls._classes[cls._name] = cls

    @staticmethod
    def _wrap(native: Law) -> "NamedLaw":
        """The object of a law that is built already."""
        law = object.__new__(NamedLaw._classes[native.name])
        law._native = native
        return law

    def __str__(self) -> str:
        return str(self._native)
