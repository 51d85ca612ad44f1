"""Tables inside numba's compiled functions, where `t[row, column]` and `t.child(label)` work.

A table there is a few words of state, copied by value, and an owner that keeps its law alive. The
state starts with the addresses of the extension's two functions, so compiled code can be cached.
"""

# numba's extension interface has no types.
# mypy: allow-untyped-calls, allow-untyped-decorators, allow-untyped-defs, allow-incomplete-defs
# mypy: disable-error-code="import-untyped, attr-defined, call-arg"

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, from_dtype, types
from numba.core import cgutils, errors
from numba.core.imputils import lower_builtin, lower_constant
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global

from . import _native

_WORD = ir.IntType(64)
_STATE = ir.ArrayType(_WORD, 5)
_READ, _CHILD, _TABLE, _LOW, _HIGH = range(5)
_FAULTS = [
    (IndexError, "the index is past the table's limits"),
    (RuntimeError, "a law's quantile function raised; read the cell outside numba to see why"),
]
_CONSTANTS: list[object] = []
"""Global tables that compiled code refers to, for as long as the process runs."""


class TableType(types.Type):
    def __init__(self, dtype: Any, has_children: bool) -> None:
        self.dtype, self.has_children = dtype, has_children
        super().__init__(f"dicegrid.Table({dtype}{'' if has_children else ', no children'})")


def compiled(cells: _native.Cells) -> tuple[TableType, _native.Reader, bytes]:
    """A table's type, the owner of its state, and the state."""
    reader = cells.reader()
    return (
        TableType(from_dtype(cells.dtype), reader.has_children),
        reader,
        np.array(reader.state, np.uint64).tobytes(),
    )


@extending.register_model(TableType)
class _Model(extending.models.StructModel):
    def __init__(self, manager: Any, table: TableType) -> None:
        state = types.UniTuple(types.uint64, _STATE.count)
        super().__init__(
            manager, table, [("state", state), ("owner", types.MemInfoPointer(types.voidptr))]
        )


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
    words = given._compiled[1].state
    # Naming the address tells numba that this code is good for this process only.
    context.add_dynamic_addr(builder, words[_READ], info="a dicegrid table")
    native = cgutils.create_struct_proxy(table)(context, builder)
    native.state = ir.Constant(_STATE, words)
    return native._getvalue()


def _call(builder, state, function, returned, fields, arguments):
    """Calls one of a state's functions on some of its fields, and then the arguments."""
    arguments = [*(builder.extract_value(state, field) for field in fields), *arguments]
    kind = ir.FunctionType(returned, [argument.type for argument in arguments])
    address = builder.inttoptr(builder.extract_value(state, function), kind.as_pointer())
    return builder.call(address, arguments)


def _refuse(context, builder, condition, error, message):
    with builder.if_then(condition, likely=False):
        context.call_conv.return_user_exc(builder, error, (message,))


def _unsigned(context, builder, value, kind, error, name):
    if kind.signed:
        is_negative = cgutils.is_neg_int(builder, value)
        _refuse(context, builder, is_negative, error, f"{name} must not be negative")
    return context.cast(builder, value, kind, types.uint64)


@infer_global(operator.getitem)
class _GetItem(AbstractTemplate):
    def generic(self, arguments, _):
        table, index = arguments
        if not isinstance(table, TableType):
            return None
        is_pair = isinstance(index, types.BaseTuple) and len(index) == 2
        if not (is_pair and all(isinstance(one, types.Integer) for one in index)):
            raise errors.TypingError(f"inside numba a table takes two integers, got {index}")
        return table.dtype(table, index)


# An overload would count references to the owner at each read, which costs more than the read.
@lower_builtin(operator.getitem, TableType, types.BaseTuple)
def _getitem(context, builder, signature, arguments):
    (table, kinds), (value, index) = signature.args, arguments
    address = [
        _unsigned(context, builder, one, kind, IndexError, "a table's index")
        for one, kind in zip(cgutils.unpack_tuple(builder, index), kinds, strict=True)
    ]
    state = cgutils.create_struct_proxy(table)(context, builder, value).state
    flag = cgutils.alloca_once_value(builder, ir.IntType(8)(0))
    returned = context.get_value_type(table.dtype)
    cell = _call(builder, state, _READ, returned, [_TABLE, _LOW, _HIGH], [*address, flag])
    for code, (error, message) in enumerate(_FAULTS, 1):
        has_fault = builder.icmp_unsigned("==", builder.load(flag), ir.IntType(8)(code))
        _refuse(context, builder, has_fault, error, message)
    return cell


@extending.intrinsic
def _child(_, table, label):
    def generate(context, builder, signature, arguments):
        number = _unsigned(context, builder, arguments[1], label, ValueError, "a label")
        child = cgutils.create_struct_proxy(table)(context, builder, arguments[0])
        key = cgutils.alloca_once(builder, ir.ArrayType(_WORD, 2))
        _call(builder, child.state, _CHILD, ir.VoidType(), [_LOW, _HIGH], [number, key])
        for field, half in enumerate(cgutils.unpack_tuple(builder, builder.load(key)), _LOW):
            child.state = builder.insert_value(child.state, half, field)
        context.nrt.incref(builder, table, arguments[0])
        return child._getvalue()

    return table(table, label), generate


@extending.overload_method(TableType, "child")
def _child_method(table, label):
    if not table.has_children:
        raise errors.TypingError("inside numba only a keyed method's table has children")
    if not isinstance(label, types.Integer):
        raise errors.TypingError(f"inside numba a label must be an integer, got {label}")
    return lambda table, label: _child(table, label)


# A global table is first seen in the middle of a compilation, which has read the registries.
cpu_target.typing_context.refresh()
cpu_target.target_context.refresh()
