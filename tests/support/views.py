"""Comparing a view that a release gave with today's."""

_PROSE = ("text", "detail", "brief", "warning", "standing")


def is_sentence(field, value):
    """Whether a value may be put better later. Numbers, sums, ids and names, however long, may not change."""
    if not isinstance(value, str) or len(value.split()) < 3:
        return False
    return field in _PROSE or (value.endswith(".") and not value.endswith("...") and len(value.split()) > 4)


def _are_steps(items):
    return bool(items) and all(isinstance(each, dict) and {"id", "rule"} <= each.keys() for each in items)


def differences(old, new, path="view", field=""):
    """Yields the path, the old value and the new one of each change. A view may gain fields, and a checklist steps."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "<missing>"), f"{path}.{key}", key)
    elif isinstance(old, list) and isinstance(new, list):
        if _are_steps(old) and _are_steps(new):
            order = [step["id"] for step in old]
            new = [step for step in new if step["id"] in order]
            if len(new) == len(old) and (ids := [step["id"] for step in new]) != order:
                yield f"{path} (order)", order, ids
                new.sort(key=lambda step: order.index(step["id"]))
        if len(old) != len(new):
            yield path, old, new
        else:
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from differences(*pair, f"{path}[{index}]", field)
    elif old != new and not (is_sentence(field, old) and isinstance(new, str) and new):
        yield path, old, new
