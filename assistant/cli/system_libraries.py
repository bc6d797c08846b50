"""Naming the Linux libraries that Qt needs, before Qt aborts for the lack of one."""

import ctypes
import os
import sys

from assistant.core.refusal import Refusal

# Each library with its Debian package.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
}
ON_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def check() -> None:
    if sys.platform == "linux":
        _check_linux()


def _check_linux() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    on_x11 = platform.startswith("xcb")
    needed = ALWAYS | ON_X11 if on_x11 else ALWAYS
    if missing := {library: package for library, package in needed.items() if not _loads(library)}:
        raise Refusal(
            f"Table Assistant needs system libraries that are missing here: {', '.join(missing)}.\n"
            f"On Debian or Ubuntu, install them with: sudo apt install {' '.join(missing.values())}"
        )
    if on_x11 and not os.environ.get("DISPLAY"):
        raise Refusal("There is no screen to open a window on. “table-assistant run” works without one.")
