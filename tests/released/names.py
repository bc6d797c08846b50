"""Lists a release's public names with their parameters, for all later versions to keep.

python tests/released/names.py > tests/released/<version>/names.json, with that release on PYTHONPATH
"""

import ast
import inspect
import json
import pkgutil
from importlib import import_module

from pydantic import BaseModel


def parameters(thing):
    """Each parameter as its name, its kind, and whether it must be given; None if it has no signature."""
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        thing.model_rebuild()  # Until its first use, a model's signature does not list its fields.
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, each.default is each.empty] for each in found]


def _defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign | ast.Assign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def _members(module, name):
    """The methods and properties that a module's class statement defines."""
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.ClassDef) and node.name == name:
            yield from (each.name for each in node.body if isinstance(each, ast.FunctionDef) and each.name[0] != "_")


def public_names():
    import assistant

    names = {}
    for info in pkgutil.walk_packages(assistant.__path__, "assistant."):
        module = import_module(info.name)
        names[info.name] = None
        for name in (*_defined_in(module), *getattr(module, "__all__", ())):
            if name.startswith("_") or not hasattr(module, name):
                continue
            thing = getattr(module, name)
            ours = getattr(thing, "__module__", None) == info.name and getattr(thing, "__name__", None) == name
            if type(thing).__name__ == "TypeVar":
                continue
            names[f"{info.name}:{name}"] = parameters(thing) if ours else None
            if ours and inspect.isclass(thing):
                for member in _members(module, name):
                    names[f"{info.name}:{name}.{member}"] = parameters(getattr(thing, member))
    return names


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}:{json.dumps(taken, separators=(',', ':'))}" for name, taken in public_names().items())
    print("{\n" + ",\n".join(lines) + "\n}")
