"""Tables inside numba's compiled functions, where `t[row, column]` and `t.child(label)` work.

A table there is a few words of state, copied by value, and an owner that keeps its law alive. The
state starts with the addresses of the extension's two functions, so compiled code can be cached.
"""

# mypy: allow-untyped-calls, allow-untyped-decorators, disable-error-code="import-untyped, attr-defined, no-untyped-def"

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, from_dtype, types
from numba.core import cgutils, errors
from numba.core.imputils import lower_constant
from numba.core.registry import cpu_target

from . import _native

_WORD = ir.IntType(64)
_STATE = ir.ArrayType(_WORD, _native.Reader.WORDS)
_READ, _CHILD = 0, 1
_CONSTANTS: list[object] = []
"""Global tables that compiled code refers to, for as long as the process runs."""


class TableType(types.Type):
    def __init__(self, dtype: Any, has_children: bool) -> None:
        self.dtype, self.has_children = dtype, has_children
        super().__init__(f"dicegrid.Table({dtype}{'' if has_children else ', no children'})")


def compiled(cells: _native.Cells) -> tuple[TableType, _native.Reader, bytes]:
    """A table's type, the owner of its state, and the state."""
    reader = cells.reader()
    return TableType(from_dtype(cells.dtype), reader.has_children), reader, reader.state


@extending.register_model(TableType)
class _Model(extending.models.StructModel):
    def __init__(self, manager: Any, table: TableType) -> None:
        state = types.UniTuple(types.uint64, _STATE.count)
        super().__init__(manager, table, [("state", state), ("owner", types.MemInfoPointer(types.voidptr))])


@extending.unbox(TableType)
def _unbox(table, given, c):
    # Reading the type makes the rest, which a call with an explicit signature has not yet done.
    c.pyapi.decref(c.pyapi.object_getattr_string(given, "_numba_type_"))
    made = c.pyapi.object_getattr_string(given, "_compiled")
    native = cgutils.create_struct_proxy(table)(c.context, c.builder)
    with c.builder.if_then(cgutils.is_not_null(c.builder, made), likely=True):
        state = c.pyapi.bytes_as_string(c.pyapi.tuple_getitem(made, 2))
        native.state = c.builder.load(c.builder.bitcast(state, _STATE.as_pointer()), align=1)
        native.owner = c.pyapi.nrt_meminfo_new_from_pyobject(state, made)
        c.pyapi.decref(made)
    return extending.NativeValue(native._getvalue(), is_error=cgutils.is_null(c.builder, made))


@lower_constant(TableType)
def _constant(context, builder, table, given):
    _CONSTANTS.append(given)
    words = np.frombuffer(given._compiled[2], np.uint64).tolist()
    # Naming the address tells numba that this code is good for this process only.
    context.add_dynamic_addr(builder, words[_READ], info="a dicegrid table")
    native = cgutils.create_struct_proxy(table)(context, builder)
    native.state = ir.Constant(_STATE, words)
    return native._getvalue()


def _call(context, builder, table, value, function, returned, arguments):
    """Calls one of a state's functions on a copy of it. Gives the result and that copy."""
    state = cgutils.create_struct_proxy(table)(context, builder, value).state
    copy = cgutils.alloca_once_value(builder, state)
    kind = ir.FunctionType(returned, [copy.type, *(argument.type for argument in arguments)])
    address = builder.inttoptr(builder.extract_value(state, function), kind.as_pointer())
    return builder.call(address, [copy, *arguments]), copy


@extending.intrinsic
def _read(_, table, row, column):
    def generate(context, builder, signature, arguments):
        out = cgutils.alloca_once(builder, context.get_value_type(table.dtype))
        value, *address = arguments
        found, _ = _call(context, builder, table, value, _READ, ir.IntType(8), [*address, out])
        result = [cgutils.as_bool_bit(builder, found), builder.load(out)]
        return context.make_tuple(builder, signature.return_type, result)

    return types.Tuple([types.boolean, table.dtype])(table, types.uint64, types.uint64), generate


@extending.intrinsic
def _child(_, table, label):
    def generate(context, builder, signature, arguments):
        value, label = arguments
        _, changed = _call(context, builder, table, value, _CHILD, ir.VoidType(), [label])
        child = cgutils.create_struct_proxy(table)(context, builder, value)
        child.state = builder.load(changed)
        context.nrt.incref(builder, table, value)
        return child._getvalue()

    return table(table, types.uint64), generate


@extending.overload(operator.getitem, inline="always")
def _getitem(table, index):
    if not isinstance(table, TableType):
        return None
    is_pair = isinstance(index, types.BaseTuple) and len(index) == 2
    if not (is_pair and all(isinstance(one, types.Integer) for one in index)):
        raise errors.TypingError(f"inside numba a table takes two integers, got {index}")

    def getitem(table, index):
        if index[0] < 0 or index[1] < 0:
            raise IndexError("a table's index must not be negative")
        found, value = _read(table, np.uint64(index[0]), np.uint64(index[1]))
        if not found:
            raise IndexError("the index is past the table's limits")
        return value

    return getitem


@extending.overload_method(TableType, "child")
def _child_method(table, label):
    if not table.has_children:
        raise errors.TypingError("inside numba only a keyed method's table has children")
    if not isinstance(label, types.Integer):
        raise errors.TypingError(f"inside numba a label must be an integer, got {label}")

    def child(table, label):
        if label < 0:
            raise ValueError("a label must not be negative")
        return _child(table, np.uint64(label))

    return child


# A global table is first seen in the middle of a compilation, which has read the registries.
cpu_target.typing_context.refresh()
cpu_target.target_context.refresh()
