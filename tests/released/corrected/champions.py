"""The wrong results of a release that are now corrected. `tests/released/corrections.py` says how they are used."""

import re


def _stalwart(path, old, new):
    if path == "view.board.villain.statuses[1]":
        return (old, new) == ("stunned", "stalwart")
    if path != "view.board.villain.statuses":
        return False
    return new in ([*old, "stalwart"], [*(each for each in old if each not in ("stunned", "confused")), "stalwart"])


def _healed_less(path, old, new):
    numbers = r"view\.board\.(villain\.hit_points|heroes\..*\.hit_points|answers\.hit_points\..*|cards\[\d+\]\.left)"
    return bool(re.fullmatch(numbers, path)) and isinstance(new, int) and new < old


def _hit_points_moved(path, old, new):
    if path != "view.setup.steps (order)":
        return False
    return [step for step in old if step != "hit-points"] == [step for step in new if step != "hit-points"]


VALUES = {
    "1.0.0": {
        "Universal Weapon and Drang’s Spear make their villain stalwart.": _stalwart,
        "Healing stops at a character’s maximum.": _healed_less,
        "Hit points are set first, since later steps of set-up can deal damage.": _hit_points_moved,
    }
}
SCRIPTS = {}
