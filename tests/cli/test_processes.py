"""The command line, as real processes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.core.version import version
from assistant.store.folders import STORE_FILE
from assistant.ui.one_window import OneWindow

ROOT = Path(__file__).parent.parent.parent
NEW = json.dumps({"do": "new", "game": "champions", "title": "Zoë's", "players": [{"name": "Ana", "hero": "Groot"}]})


def command(folder, *arguments, before=""):
    code = f"import sys\n{before}\nfrom assistant.__main__ import main\nsys.exit(main())"
    return [sys.executable, "-c", code, "--data-dir", str(folder), *map(str, arguments)]


def finished(folder, *arguments, before="", lines="", env=None):
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
    options = {"capture_output": True, "encoding": "utf-8", "cwd": ROOT, "env": environment, "timeout": 60}
    result = subprocess.run(command(folder, *arguments, before=before), input=lines, **options)
    assert "Traceback" not in result.stderr
    return result


def test_version(tmp_path):
    result = finished(tmp_path / "data", "--version")
    assert (result.returncode, result.stdout) == (0, f"Table Assistant {version()}\n")
    assert not (tmp_path / "data").exists()


def test_run_answers_each_line_at_once_without_qt_and_backs_up(tmp_path):
    no_qt = "sys.modules['PySide6'] = sys.modules['shiboken6'] = None"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1, "cwd": ROOT}
    with subprocess.Popen(command(tmp_path, "run", before=no_qt), **pipes) as process:
        for line, ok in ((NEW, True), ("nonsense", False), ('{"do": "begin"}', True)):
            print(line, file=process.stdin)
            assert json.loads(process.stdout.readline())["ok"] is ok
    assert process.returncode == 1
    assert len(list((tmp_path / "backups").iterdir())) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="There, a closed pipe is another error")
def test_a_reader_that_has_gone_ends_a_script_quietly(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command(tmp_path, "run"), cwd=ROOT, **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(NEW.encode(), timeout=60)
    assert (process.returncode, errors) == (1, b"")


def test_a_table_goes_from_a_script_through_an_export_to_another_window(tmp_path):
    here, there, file = tmp_path / "here", tmp_path / "there", tmp_path / "out.json"
    (tmp_path / "script").write_text(NEW, "utf-16")
    played = finished(here, "run", tmp_path / "script")
    table = json.loads(played.stdout)["table"]
    assert (played.returncode, finished(here, "export", table, file).returncode) == (0, 0)
    imported = finished(there, "import", file)
    assert (imported.returncode, imported.stdout, imported.stderr) == (0, f"{table}\n", "")
    assert finished(there, "list").stdout.startswith(f"{table}\tchampions\tZoë's\t")
    assert finished(there, "--smoke").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("run", "gone"), "no such file"),
        (("export", "x", "gone"), "no table"),
        (("import", "README.md"), "not a Table"),
    ],
)
def test_a_failed_command_names_the_cause(tmp_path, arguments, cause):
    result = finished(tmp_path, *arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_script_leaves_a_damaged_store_untouched(tmp_path):
    (tmp_path / STORE_FILE).write_bytes(b"scribble" * 999)
    result = finished(tmp_path, "run", lines=NEW)
    assert (result.returncode, (tmp_path / STORE_FILE).read_bytes()) == (1, b"scribble" * 999)
    assert "damaged. Open the window" in result.stderr


def test_a_second_launch_calls_the_first_window_and_opens_nothing(qtbot, tmp_path):
    first, calls = OneWindow(tmp_path), []
    assert first.claim()
    first.answer_calls(lambda: calls.append("raise"))
    with subprocess.Popen(command(tmp_path), cwd=ROOT) as second:
        try:
            qtbot.waitUntil(lambda: bool(calls) and second.poll() is not None, timeout=30_000)
        finally:
            second.kill()
            first.release()
    assert (second.returncode, calls, (tmp_path / STORE_FILE).exists()) == (0, ["raise"], False)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks them")
def test_a_missing_system_library_is_named_with_its_package(tmp_path):
    lacking = "from assistant.cli import system_libraries as s; s.ALWAYS['libnot-here.so.9'] = 'libnot-here9'"
    result = finished(tmp_path, before=lacking)
    assert result.returncode == 1
    assert "libnot-here.so.9" in result.stderr
    assert "sudo apt install libnot-here9" in result.stderr
