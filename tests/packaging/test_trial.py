"""The checks on a built copy must notice what it lacks."""

import json
import sys

import pytest

from bootstrap import ROOT
from bundled_main import faults
from common import run
from trial import Installed, expectations
from upgrading import figures


def faults_against(tmp_path, source="", resources=None):
    """This checkout's faults, as a build of a project with that source and those resources."""
    (tmp_path / "assistant").mkdir()
    (tmp_path / "assistant" / "__init__.py").write_text(source)
    (tmp_path / "resources" / "icons").mkdir(parents=True)
    for name, content in (resources or {}).items():
        (tmp_path / "resources" / "icons" / name).write_bytes(content)
    (tmp_path / "expected.json").write_text(json.dumps(expectations(tmp_path)))
    return faults(tmp_path / "expected.json")


def test_a_whole_copy_has_no_faults(tmp_path):
    icon = (ROOT / "resources" / "icons" / "app.svg").read_bytes()
    assert faults_against(tmp_path, "from xml import dom\nimport json", {"app.svg": icon}) == []


def test_an_import_inside_a_function_is_missed(tmp_path):
    found = faults_against(tmp_path, "def late():\n    import left_out\n    from json import nothing")
    assert [fault.partition("(")[0] for fault in found] == ["left_out: ModuleNotFoundError", "json has no nothing"]


def test_an_import_for_type_checkers_is_not_expected(tmp_path):
    assert faults_against(tmp_path, "if TYPE_CHECKING:\n    import _typeshed") == []


@pytest.mark.parametrize("name", ["absent.svg", "app.svg"])
def test_a_missing_or_changed_resource_is_named(tmp_path, name):
    assert faults_against(tmp_path, resources={name: b"other"}) == [f"resources/icons/{name} is missing or differs"]


@pytest.mark.parametrize("status", [0, 1])
def test_a_logged_error_fails_a_start_and_is_shown(tmp_path, status):
    (tmp_path / "table").mkdir()
    (tmp_path / "table" / "errors.log").write_text("Painting failed")
    with pytest.raises(SystemExit, match="Painting failed"):
        Installed([], tmp_path).call(sys.executable, "-S", "-c", f"raise SystemExit({status})")


def test_a_failed_command_ends_the_script_with_its_output():
    with pytest.raises(SystemExit, match=r"(?s)exit 3 .*\nthe cause"):
        run(sys.executable, "-S", "-c", "print('the cause'); raise SystemExit(3)")


def test_an_upgrade_is_judged_by_a_views_figures_alone():
    view = {"round": 3, "won": False, "words": "Any", "players": [{"health": 9}], "checklist": [{"cards": 2}]}
    assert figures(view) == {"/round": 3, "/won": False, "/players/0/health": 9}
