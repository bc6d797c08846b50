"""A mypy plugin that gives `model.but(...)` the signature of that model's fields, so that a slip is caught."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, CallExpr, TypeInfo, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, Type, TypeVarType, get_proper_type

_MODEL = "assistant.core.model.Model"


def _fields(model: TypeInfo) -> dict[str, Type]:
    return {
        name: symbol.node.type
        for base in reversed(model.mro)
        if base.has_base(_MODEL)
        for name, symbol in base.names.items()
        if isinstance(symbol.node, Var) and symbol.node.type and not symbol.node.is_classvar and name[0] != "_"
    }


def _signature(context: MethodSigContext) -> FunctionLike:
    model = get_proper_type(context.type)
    if isinstance(model, TypeVarType):
        model = get_proper_type(model.upper_bound)
    if not isinstance(model, Instance) or not model.type.has_base(_MODEL):
        return context.default_signature
    if isinstance(context.context, CallExpr) and None in context.context.arg_names:
        return context.default_signature  # The fields of a `**changes` are checked when it runs.
    fields = _fields(model.type)
    return context.default_signature.copy_modified(
        arg_names=list(fields), arg_types=list(fields.values()), arg_kinds=[ARG_NAMED_OPT] * len(fields)
    )


class ButPlugin(Plugin):
    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _signature if fullname.endswith(".but") else None


def plugin(_version: str) -> type[Plugin]:
    return ButPlugin
