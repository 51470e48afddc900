"""Sixteen numbers as one Numba value, which LLVM keeps in whatever vector registers there are.

Left to vectorise a loop over so few lanes, LLVM spends most of its time checking for overlap.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, register_model

LANES = 16

# Numba's own annotation counts the typing context among a caller's arguments.
_intrinsic: Callable[[Callable[..., Any]], Any] = intrinsic


class Lanes(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(name=f"Lanes({dtype})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        number = manager.lookup(lanes.dtype).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(number, LANES))  # type: ignore[no-untyped-call]


def _pointer(context: Any, builder: Any, array_type: Any, array: Any, start: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    vector = context.get_value_type(Lanes(array_type.dtype))
    return builder.bitcast(builder.gep(data, [start]), vector.as_pointer())


@_intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """The lanes from `start` in a contiguous array, counted as if it were flat. Unchecked."""

    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.load(_pointer(context, builder, array, *arguments), align=1)

    return Lanes(array.dtype)(array, types.intp), generate


@_intrinsic
def store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _pointer(context, builder, array, *arguments[:2]), align=1)
        return context.get_dummy_value()

    return types.none(array, types.intp, Lanes(array.dtype)), generate


@_intrinsic
def broadcast(_: Any, like: Any, number: Any) -> Any:
    """`number` in every lane, with the precision of `like`."""

    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        lanes = ir.Constant(context.get_value_type(like), ir.Undefined)
        for lane in range(LANES):
            lanes = builder.insert_element(lanes, arguments[1], ir.IntType(32)(lane))
        return lanes

    return like(like, like.dtype), generate


def _lanewise(operation: Any) -> Any:
    @_intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        return left(left, left), lambda _c, builder, _s, arguments: operation(builder, *arguments)

    return apply


add = _lanewise(lambda builder, a, b: builder.fadd(a, b))
divide = _lanewise(lambda builder, a, b: builder.fdiv(a, b))
greater = _lanewise(lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
lesser = _lanewise(lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
