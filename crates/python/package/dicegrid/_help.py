"""Keeps `help` readable."""

import inspect
from collections.abc import Iterable
from types import FunctionType


def shorten_signatures(exported: Iterable[object]) -> None:
    """Hides the types in the signatures of the package's functions and methods among these.

    Python spells out every alias, and NumPy's `ArrayLike` alone takes 300 characters. They stay in
    `__annotations__`, and type checkers read the source.
    """
    classes_and_functions = [one for one in exported if isinstance(one, type | FunctionType)]
    owners = {owner for one in classes_and_functions for owner in getattr(one, "__mro__", [one])}
    for owner in (one for one in owners if one.__module__.startswith("dicegrid")):
        for member in vars(owner).values() if isinstance(owner, type) else [owner]:
            function = getattr(member, "__func__", member)
            if isinstance(function, FunctionType) and not hasattr(function, "__signature__"):
                # A class shows the signature of its `__new__`, which here takes anything.
                shown = vars(owner).get("__init__") if function.__name__ == "__new__" else None
                full = inspect.signature(shown or function)
                bare = [one.replace(annotation=one.empty) for one in full.parameters.values()]
                vars(function)["__signature__"] = inspect.Signature(bare)
