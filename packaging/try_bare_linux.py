"""Installs the built .deb in a bare Debian root, and tries it and the archive there. Needs root.

The app runs as an ordinary user, with no Python and no network, from a folder that the user cannot write to.
"""

import os
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import screen
from bootstrap import need
from common import ARCHIVE, BUILD, COMMAND, DEB, Word, require, run, say, weigh
from debian_depends import OPTIONAL_PLUGINS, binaries
from trial import AWKWARD, OFFSCREEN, Installed, scratch, trial
from upgrading import earlier_installer, tables_kept

_USER = 1000
_HOME = f"/home/{AWKWARD}"
_ENTER = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && exec "$@"'
_SHARE_SCREEN = 'mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && '


def bare_root(root: Path) -> Path:
    """Makes `root` a copy of a minimal Debian 12, which is fetched once."""
    kept = BUILD / "bare-debian"
    if not kept.exists():
        BUILD.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as plain:  # debootstrap fails on a path with a space.
            run("unshare", "--mount", "debootstrap", "--variant=minbase", "bookworm", f"{plain}/root")
            run("mv", f"{plain}/root", kept)
    run("cp", "-a", kept, root)
    (root / "tmp" / ".X11-unix").mkdir()
    return root


def _enter(root: Path, *, player: bool, env: Mapping[str, str]) -> list[Word]:
    """The mounts belong to the command alone, and go when it does."""
    settings = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8", "HOME": _HOME, **env}
    return [
        *("unshare", "--mount", "--pid", "--kill-child", *(["--net"] if player else [])),
        *("sh", "-c", (_SHARE_SCREEN if "DISPLAY" in env else "") + _ENTER, str(root)),
        *("chroot", *([f"--userspec={_USER}:{_USER}"] if player else []), str(root)),
        *("env", "-i", *(f"{name}={value}" for name, value in settings.items())),
    ]


def _apt(root: Path, *words: str) -> None:
    run(*_enter(root, player=False, env={"DEBIAN_FRONTEND": "noninteractive"}), "apt-get", "-y", *words)


def _inside(root: Path, path: Path) -> str:
    return f"/{path.relative_to(root)}"


def _try(root: Path, program: str, name: str) -> None:
    folder = root / _HOME[1:] / name
    folder.mkdir()
    os.chown(folder, _USER, _USER)
    app = Installed([*_enter(root, player=True, env=OFFSCREEN), program], folder, inside=partial(_inside, root))
    trial(app)
    for percent in screen.SCREENS:
        with screen.screen(percent) as display:
            env = {"DISPLAY": display, "QT_SCALE_FACTOR": str(percent / 100)}
            shown = replace(app, command=[*_enter(root, player=True, env=env), program])
            with screen.window(shown.on(screen.example_at(percent)), env, percent, name):
                app.require_no_errors()


def main() -> None:
    earlier = earlier_installer(__doc__, DEB)
    require(os.geteuid() == 0, "this trial needs root, to make and enter the bare system")
    need({"debootstrap": "debootstrap", **screen.TOOLS})
    os.umask(0o022)
    weigh(DEB)
    with scratch() as folder:
        root = bare_root(folder / "root")
        home = root / _HOME[1:]
        home.mkdir()
        os.chown(home, _USER, _USER)
        shutil.copy(DEB, root / "tmp")
        shutil.copy(earlier, root / "tmp" / "earlier.deb")
        _apt(root, "update")
        _apt(root, "install", "--no-install-recommends", "/tmp/earlier.deb")
        own = Installed([*_enter(root, player=True, env=OFFSCREEN), COMMAND], home, inside=partial(_inside, root))
        with tables_kept(own, root / "opt" / COMMAND):
            _apt(root, "install", "--no-install-recommends", "--reinstall", f"/tmp/{DEB.name}")
        require(not list(root.glob("usr/bin/python*")), "the bare system has a Python")
        player = _enter(root, player=True, env={"LD_LIBRARY_PATH": f"/opt/{COMMAND}/_internal"})
        run(*player, "test", "!", "-w", f"/opt/{COMMAND}")
        files = (file for file in binaries(root / "opt" / COMMAND) if file.name not in OPTIONAL_PLUGINS)
        linked = run(*player, "ldd", *(f"/{file.relative_to(root)}" for file in files)).splitlines()
        require(not (lost := {line for line in linked if "not found" in line}), f"Depends leaves out {lost}")
        say("  installs, with every library that it links to")
        _try(root, COMMAND, "deb")

        (store,) = home.glob(".local/share/*/tables.sqlite3")
        before = store.read_bytes()
        _apt(root, "purge", COMMAND)
        left = [*root.glob(f"opt/{COMMAND}"), *root.glob(f"usr/**/{COMMAND}*")]
        require(not left, f"removing it left {left}")
        require(store.read_bytes() == before, "the player's data was changed")
        say("  uninstalls, keeping the player's data")

        weigh(ARCHIVE)
        (root / "srv" / AWKWARD).mkdir()
        run("tar", "-xf", ARCHIVE, cwd=root / "srv" / AWKWARD)
        _try(root, f"/srv/{AWKWARD}/{COMMAND}/{COMMAND}", "archive")


if __name__ == "__main__":
    main()
