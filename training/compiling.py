"""What the trainer needs from Numba, with types."""

# Numba may not be installed. Its code generator has no types, and those of `njit` leave out `_nrt`.
# mypy: disable-error-code="import-not-found, import-untyped, no-untyped-call, call-overload"

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

P = ParamSpec("P")
R = TypeVar("R")

_FOR_READING, _KEEP_IN_EVERY_CACHE, _DATA = 0, 3, 1
_EIGHT = ir.VectorType(ir.IntType(32), 8)


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile to machine code that counts no references, and so cannot make arrays."""
    return cast("Callable[P, R]", numba.njit(function, forceinline=True, error_model="numpy", _nrt=False))


def _declare_prefetch(_typing: Any, array_type: Any, row_type: Any) -> tuple[Any, Any]:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        array = context.make_array(array_type)(context, builder, arguments[0])
        row = context.cast(builder, arguments[1], row_type, numba.intp)
        start = builder.bitcast(array.data, cgutils.voidptr_t)
        address = builder.gep(start, [builder.mul(row, builder.extract_value(array.strides, 0))])
        hints = [cgutils.int32_t(hint) for hint in (_FOR_READING, _KEEP_IN_EVERY_CACHE, _DATA)]
        kind = ir.FunctionType(ir.VoidType(), [address.type, *(hint.type for hint in hints)])
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind), [address, *hints]
        )

    return numba.void(array_type, row_type), emit


prefetch = cast("Callable[[NDArray[Any], int], None]", intrinsic(_declare_prefetch))
"""Start fetching a row of an array. Training is mostly waiting for memory, and this overlaps the waits."""


def _declare_add_eight(_typing: Any, target_type: Any, source_type: Any, start_type: Any) -> tuple[Any, Any]:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        def eight_of(array_type: Any, array: Any) -> Any:
            first = builder.gep(context.make_array(array_type)(context, builder, array).data, [arguments[2]])
            return builder.bitcast(first, _EIGHT.as_pointer())

        target, source = eight_of(target_type, arguments[0]), eight_of(source_type, arguments[1])
        loaded = [builder.load(pointer, align=4, typ=_EIGHT) for pointer in (target, source)]
        builder.store(builder.add(*loaded), target, align=4)

    return numba.void(target_type, source_type, start_type), emit


add_eight = cast("Callable[[NDArray[Any], NDArray[Any], int], None]", intrinsic(_declare_add_eight))
"""`target[start : start + 8] += source[start : start + 8]` on 32-bit integers, as one instruction."""
