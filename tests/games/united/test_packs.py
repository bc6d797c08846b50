"""A box plugs in by its own folders and one line in the list of packs, and changes no stored game."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.core.resources import shipped
from assistant.games import united
from assistant.games.united.rules import catalogue
from tests.games.united.playing import LINEUP

TINY = Path(__file__).parent / "tiny_box"
UNITED = Path(united.__file__).parent
APP = UNITED.parents[1]
WRECKING_CREW = {"do": "new", "game": "united", "villain": "Wrecking Crew", "villain_health": 5, **LINEUP}
BURGLAR = {"do": "new", "game": "united", "villain": "burglar", "mirror": True, **LINEUP}


def run(root, data, *lines):
    command = [sys.executable, "-m", "assistant", "--data-dir", str(data), "run", "-"]
    script = "".join(json.dumps(line) + "\n" for line in lines)
    done = subprocess.run(
        command, input=script, capture_output=True, text=True, cwd=root, env=os.environ | {"PYTHONPATH": str(root)}
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(reply) for reply in done.stdout.splitlines()]


@pytest.fixture(scope="module")
def later_app(tmp_path_factory):
    """A copy of the app, with the tiny box added."""
    root = tmp_path_factory.mktemp("later")
    shutil.copytree(APP, root / "assistant")
    shutil.copytree(shipped("resources"), root / "resources", ignore=shutil.ignore_patterns("fonts"))
    shutil.copytree(TINY / "facts", root / "resources/united/tiny-box")
    shutil.copytree(TINY, root / "assistant/games/united/packs/tiny_box", ignore=shutil.ignore_patterns("facts"))
    listed = root / "assistant/games/united/packs/__init__.py"
    line = "from assistant.games.united.packs.tiny_box.pack import TinyBox\nPACKS.insert(0, TinyBox())\n"
    listed.write_text(listed.read_text("utf-8") + line, "utf-8")
    return root


def test_a_box_made_by_the_recipe_plays_with_its_own_state_move_and_villain(later_app, tmp_path):
    moves = [{"do": "move", "location": "Camp Hammond"}, {"do": "bam", "whole": True}, *[{"do": "ring_alarm"}] * 2]
    first, _, bam, alarm, last = run(later_app, tmp_path, {**BURGLAR, "content": 1}, *moves)
    assert (first["view"]["villain"], first["view"]["villain_health"]) == ("Burglar", 5)
    assert [each["text"].split(".")[0] for each in bam["to_do"]] == ["Quake: take 2 damage", "Ronin: take 2 damage"]
    assert (alarm["view"]["alarms"], alarm["view"]["status"], last["view"]["status"]) == (1, "playing", "lost")


def test_a_stored_game_against_wrecking_crew_keeps_its_one_figure_when_it_later_gets_four(later_app, tmp_path):
    (stored,) = run(APP.parent, tmp_path, WRECKING_CREW)
    hit = {"do": "hit", "force": True}
    lines = {"do": "open", "table": stored["table"]}, hit, {**WRECKING_CREW, "content": 1}, BURGLAR
    opened, hurt, fresh, typed_in = run(later_app, tmp_path, *lines)
    assert opened["view"]["figures"] == stored["view"]["figures"]
    assert [(each["name"], each["health"]) for each in hurt["view"]["figures"]] == [("Wrecking Crew", 4)]
    assert len(fresh["view"]["figures"]) == 4
    assert (typed_in["view"]["villain_health"], typed_in["view"]["numbers"]) == (None, [])


def test_no_module_of_the_engine_names_a_box_or_a_card():
    names = {"Phoenix Force", "Train Hope", "Reset Timeline", "Restore Mutant DNA", "Skrull", "Advanced Training"}
    for box in ("Phoenix Five", "Secret Invasion", "The Age of Apocalypse"):
        contents = catalogue.boxes()[box]
        names |= {box.removeprefix("The "), *(catalogue.short(name) for part in contents.values() for name in part)}
    named = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in names))
    found = [
        (file.name, node.value)
        for file in (*(UNITED / "rules").rglob("*.py"), *(UNITED / "panels").rglob("*.py"))
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and named.search(node.value)
    ]
    assert found == []
