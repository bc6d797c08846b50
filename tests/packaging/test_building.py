import re
import sys
import tomllib
from importlib.metadata import metadata

import pytest
from PySide6.QtGui import QImageReader

import bootstrap
import licences
from assistant.cli import system_libraries
from bootstrap import ROOT
from common import DEPENDENCIES, HERE, QT_MODULES, run
from draw_icons import ICO_SIZES, draw
from trial import expectations


def test_the_scripts_start_with_the_standard_library_alone():
    scripts = ", ".join(file.stem for file in (*HERE.glob("build_*.py"), *HERE.glob("try_*.py")))
    printed = run(
        sys.executable, "-S", "-c", f"import {scripts}, bootstrap as b; print(b.qt_libraries(x11=True))", cwd=HERE
    )
    assert printed.strip() == str(system_libraries.ALWAYS | system_libraries.ON_X11)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has system packages to name.")
def test_a_user_who_is_not_root_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.delenv("CI", raising=False)
    with pytest.raises(SystemExit, match=r"sudo apt install absent-library absent-tool$"):
        bootstrap.need({"sh": "dash", "libc.so.6": "libc6", "absent": "absent-tool", "absent.so.1": "absent-library"})


def test_the_installers_carry_every_qt_module_that_the_app_imports():
    imported = {name.partition(".")[2] for name in expectations(ROOT)["imports"] if name.startswith("PySide6.")}
    assert "QtWidgets" in imported
    assert imported <= set(QT_MODULES)


def test_the_windows_and_mac_icons_can_be_read(qapp, tmp_path):
    draw(ROOT / "resources" / "icons" / "app.svg", tmp_path)
    for name, sizes in (("app.ico", ICO_SIZES), ("app.icns", (32, 64, 128, 256, 512, 1024))):
        reader, images = QImageReader(str(tmp_path / name)), []
        for index in range(reader.imageCount()):
            reader.jumpToImage(index)
            images.append(reader.read())
        assert tuple(image.width() for image in images) == sizes
        assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)


def site_with(folder, **files):
    for name, file in {"PySide6_Essentials": "WHEEL", **files}.items():
        info = folder / f"{name}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (info / "RECORD").write_text(f"{info.name}/{file},,\n")
        (info / file).write_text(f"Terms of {name}")
    return folder


def test_each_bundled_library_brings_its_licence(tmp_path):
    site = site_with(tmp_path, some_library="LICENSE", build_tool="LICENSE")
    bundled = licences.named_in("pyside6-essentials==1.0 \\\n    --hash=x\nsome-library==1.0\nother-system==2 ; x")
    folder = licences.gather(tmp_path / "licences", site, bundled, {})
    assert (folder / "some-library-1.0" / "LICENSE").read_text() == "Terms of some_library"
    assert "LESSER GENERAL PUBLIC" in (folder / "pyside6-essentials-1.0" / "LGPL-3.0.txt").read_text()
    assert not (folder / "build-tool-1.0").exists()


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="no licence was found for bare"):
        licences.gather(tmp_path / "licences", site_with(tmp_path, bare="WHEEL"), {"bare"}, {})


def test_the_workflow_tests_the_oldest_and_the_newest_python_that_are_declared():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["requires-python"]
    oldest, too_new = re.fullmatch(r">=3\.(\d+),<3\.(\d+)", declared).groups()
    workflow = (ROOT / ".github" / "workflows" / "ci.yml").read_text(encoding="utf-8")
    assert f'python: ["3.{oldest}", "3.{int(too_new) - 1}"]' in workflow
    assert f"<3.{too_new}" in metadata("PySide6-Essentials")["Requires-Python"]


def test_an_installed_copy_without_a_declared_librarys_licence_fails_its_trial(tmp_path):
    declared = {re.split(r"[<>=]", each)[0].lower() for each in DEPENDENCIES}
    for name in declared - {"segno"}:
        (tmp_path / f"{name}-1.0").mkdir()
        (tmp_path / f"{name}-1.0" / "LGPL-3.0.txt").touch()
    with pytest.raises(SystemExit, match="licence of segno is missing"):
        licences.require_all(tmp_path)
