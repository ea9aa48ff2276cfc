"""What numba compiles in place of the few functions that it cannot compile as they stand, or not well."""
# mypy: allow-untyped-decorators, allow-subclassing-any

from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import intrinsic, lower_builtin, models, register_model

CELL, CELL_BYTES = ir.IntType(64), 8


@intrinsic
def cells(_: Any, array: Any) -> Any:
    """An array's bare pointer: one word to pass around instead of seven, and no test for negative indices.

    Nothing checks its bounds, so the tests run the same source in Python on cells that do, and compare the results.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), generate


@intrinsic
def copy(_: Any, source: Any, first: Any, m: Any, to: Any, count: Any) -> Any:
    """A record is too small to be worth a call. This is quick only if `count` is a constant where it is written."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        source, first, m, to, count = arguments
        given = builder.gep(m, [to]), builder.gep(source, [first]), builder.mul(count, CELL(CELL_BYTES))
        kinds = [each.type for each in given]
        kind = ir.FunctionType(ir.VoidType(), [*kinds, cgutils.bool_t])
        builder.call(builder.module.declare_intrinsic("llvm.memcpy.inline", kinds, kind), [*given, cgutils.false_bit])

    return numba.void(source, numba.int64, m, numba.int64, numba.int64), generate


@intrinsic
def clear(_: Any, m: Any, first: Any, end: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        m, first, end = arguments
        cgutils.memset(builder, builder.gep(m, [first]), builder.mul(builder.sub(end, first), CELL(CELL_BYTES)), 0)

    return numba.void(m, numba.int64, numba.int64), generate


@intrinsic
def high_half(_: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(each, wide) for each in arguments))
        return builder.trunc(builder.lshr(product, wide(64)), CELL)

    return numba.uint64(numba.uint64, numba.uint64), generate


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return numba.int64(numba.int64), generate


@intrinsic
def rarely(_: Any, condition: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        is_true = context.is_true(builder, condition, arguments[0])
        with builder.if_then(is_true, likely=False):
            builder.asm(ir.FunctionType(ir.VoidType(), []), "", "", [], side_effect=True)  # or the hint is dropped
        return is_true

    return numba.boolean(condition), generate


def declared_only(dispatcher: Any, signature: Any) -> Any:
    """Calls a compiled function by its name. Otherwise numba copies it into every caller, and optimises each copy."""

    @intrinsic
    def call(_: Any, code: Any, m: Any, dice: Any, pc: Any) -> Any:
        dispatcher.compile(signature)
        description = dispatcher.overloads[signature.args].fndesc
        return signature, lambda context, builder, *call: context.call_internal(builder, description, *call)

    return call


# numba's own `range` first divides to find its length, which costs more than the whole of most loops here.


class Places(types.SimpleIterableType):
    """The type of what `places` returns."""

    def __init__(self) -> None:
        super().__init__("places", NextPlace("next place", numba.int64))


class NextPlace(types.SimpleIteratorType):
    """The type of its iterator."""


@register_model(Places)
@register_model(NextPlace)
class _Model(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        start = numba.int64 if isinstance(kind, Places) else types.EphemeralPointer(numba.int64)
        super().__init__(manager, kind, [("start", start), ("end", numba.int64), ("size", numba.int64)])


@intrinsic
def places(_: Any, start: Any, end: Any, size: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.make_anonymous_struct(builder, arguments)

    return Places()(numba.int64, numba.int64, numba.int64), generate


@lower_builtin("getiter", Places)
def _iterate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    start, end, size = cgutils.unpack_tuple(builder, arguments[0], 3)
    return cgutils.make_anonymous_struct(builder, [cgutils.alloca_once_value(builder, start), end, size])


@lower_builtin("iternext", NextPlace)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    counter, end, size = cgutils.unpack_tuple(builder, arguments[0], 3)
    place = builder.load(counter)
    result.set_valid(builder.icmp_signed("<", place, end))
    result.yield_(place)
    builder.store(builder.add(place, size, flags=["nsw"]), counter)
