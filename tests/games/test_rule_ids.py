"""Every rule id in the source resolves, whether or not a test plays the line that names it.

A rule id is whatever is given for a parameter, field or variable called `rule`.
"""

import ast
import fnmatch
import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

import assistant
from assistant.core.glossary import COMMON, articles
from assistant.core.resources import resource
from assistant.games import GAMES
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import scenarios

SOURCE = Path(assistant.__file__).parent
NAMED = re.compile(r"(.*_)?(rule|RULE)")


@cache
def trees(family):
    files = (SOURCE / "games" / family if family != COMMON else SOURCE).rglob("*.py")
    own = (file for file in files if family != COMMON or file.relative_to(SOURCE).parts[0] != "games")
    return {str(file.relative_to(SOURCE)): list(ast.walk(ast.parse(file.read_text("utf-8")))) for file in own}


def called(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")


def parameters(node):
    if isinstance(node, ast.FunctionDef):
        return [(each.arg, each.annotation) for each in node.args.args if each.arg not in ("self", "cls")]
    init = [each for each in node.body if getattr(each, "name", "") == "__init__"]
    fields = [(each.target.id, each.annotation) for each in node.body if isinstance(each, ast.AnnAssign)]
    return parameters(init[0]) if init else fields


def rule_places(modules):
    """For each callable, where its rule parameters stand."""
    places = defaultdict(set)
    for nodes in modules.values():
        for node in nodes:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name != "__init__":
                for at, (name, kind) in enumerate(parameters(node)):
                    if NAMED.fullmatch(name) and ast.unparse(kind).startswith("str"):
                        places[node.name].add(at)
    return places


def bindings(target, value):
    if isinstance(target, ast.Tuple):
        for option in (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,):
            for pair in zip(target.elts, option.elts, strict=False) if isinstance(option, ast.Tuple) else ():
                yield from bindings(*pair)
    elif value:
        yield called(target), value


def assigned(nodes):
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from bindings(target, node.value)
        elif isinstance(node, ast.For | ast.comprehension):
            for item in getattr(node.iter, "elts", ()):
                yield from bindings(node.target, item)
        elif isinstance(node, ast.arguments):
            yield from zip((each.arg for each in reversed(node.args)), reversed(node.defaults), strict=False)
            yield from zip((each.arg for each in node.kwonlyargs), node.kw_defaults, strict=True)
        elif isinstance(node, ast.keyword) and node.arg and NAMED.fullmatch(node.arg):
            yield node.arg, node.value
        elif isinstance(node, ast.FunctionDef):
            yield from ((node.name, each.value) for each in ast.walk(node) if isinstance(each, ast.Return))


def texts(node, values, seen=()):
    """The ids that an expression can give. What cannot be followed is given as its source, and so fails."""
    if node is None or isinstance(node, ast.Constant):
        return {node.value} if node and isinstance(node.value, str) and node.value else set()
    if isinstance(node, ast.Call) and (called(node.func) == "partial" or called(node.func)[:1].isupper()):
        return set()  # A widget or a callback that happens to share the name.
    if isinstance(node, ast.JoinedStr):
        return {"".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)}
    if isinstance(node, ast.IfExp):
        parts = [node.body, node.orelse]
    elif isinstance(node, ast.BoolOp | ast.Dict):
        parts = node.values
    elif isinstance(node, ast.Subscript):
        parts = [] if getattr(node.slice, "value", "") == "rule" else [node.value]
    elif isinstance(node, ast.Call) and called(node.func) == "get":
        parts = node.args[1:] if called(node.func.value) == "draft" else [node.func.value, *node.args[1:]]
    elif NAMED.fullmatch(name := called(getattr(node, "func", node))) or name in seen:
        return set()  # It is checked where it is given its value.
    elif name in values and not isinstance(node, ast.Attribute):
        parts, seen = values[name], (*seen, name)
    else:
        return {f"<{ast.unparse(node)}>"}
    return set().union(*(texts(part, values, seen) for part in parts))


def ids_in(modules, places):
    constants = defaultdict(list)
    by_file = {file: list(assigned(nodes)) for file, nodes in modules.items()}
    for name, value in (pair for pairs in by_file.values() for pair in pairs if pair[0].isupper()):
        constants[name].append(value)
    for file, nodes in modules.items():
        own = defaultdict(list)
        for name, value in by_file[file]:
            own[name].append(value)
        given = [value for name, value in by_file[file] if NAMED.fullmatch(name)]
        # The journal has no rules, but its `Step` shares a name with steps that do.
        imports = (
            node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "assistant.core.journal"
        )
        of_the_journal = {each.name for node in imports for each in node.names}
        for call in (node for node in nodes if isinstance(node, ast.Call) and called(node.func) not in of_the_journal):
            func, *arguments = call.args if called(call.func) == "partial" else (call.func, *call.args)
            passed = [arguments[at] for at in places.get(called(func), ()) if at < len(arguments)]
            # Every widget has a `set`, and most take no rule.
            given += [each for each in passed if called(func) != "set" or not isinstance(each, ast.Attribute)]
        yield from ((file, text) for node in given for text in texts(node, constants | own))


def ids_in_data(data):
    if isinstance(data, dict):
        yield from (value for key, value in data.items() if NAMED.fullmatch(key) and isinstance(value, str) and value)
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from ids_in_data(part)


@pytest.mark.parametrize("family", [COMMON, *(listing.id for listing in GAMES)])
def test_every_rule_id_resolves(family):
    found = set(ids_in(trees(family), rule_places(trees(COMMON) | trees(family))))
    for file in resource(family).glob("*.json"):
        found |= {(file.name, rule) for rule in ids_in_data(json.loads(file.read_bytes()))}
    known = articles(family) | articles(COMMON)
    assert len(found) > 10
    assert sorted((file, rule) for file, rule in found if not fnmatch.filter(known, rule.replace("[", "("))) == []


def test_ids_that_are_made_from_a_number_all_exist():
    assert {f"scenario-{number}" for number in scenarios()} <= articles("champions").keys()


def test_the_scan_follows_each_way_of_naming_a_rule():
    source = """
KINDS = {1: "in-a-table"}
def tell(text: str, rule: str = "a-default"): ...
def never_played(play, kind):
    play.note("Text", "this" if kind else "that")
    play.forbid("Text", KINDS[kind])
    local = "a-variable"
    partial(tell, "Text", local)
    Why(kind.guess)
    raise Refusal("Text", rule="a-keyword")
"""
    modules = {"sample": list(ast.walk(ast.parse(source)))}
    found = {rule for _, rule in ids_in(modules, rule_places(trees(COMMON) | modules))}
    assert found == {"in-a-table", "a-default", "this", "that", "a-variable", "a-keyword", "<kind.guess>"}
