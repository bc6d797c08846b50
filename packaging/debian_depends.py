"""The Debian packages that a frozen folder needs, read from its binaries."""

import re
from pathlib import Path

from bootstrap import qt_libraries
from common import require, run

_GLIBC = ("libc", "libm", "libdl", "libpthread", "librt", "libutil", "libresolv", "ld-linux-x86-64")
# Ubuntu 22.04's, which is the oldest Linux that the manual promises.
_NEWEST_GLIBC = 35
_PACKAGES = {
    "libstdc++.so.6": "libstdc++6",
    "libgcc_s.so.1": "libgcc-s1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
    "libexpat.so.1": "libexpat1",
    "libbrotlidec.so.1": "libbrotli1",
    "libbrotlicommon.so.1": "libbrotli1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
# Qt does without these plugins where their libraries are missing.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")


def binaries(folder: Path) -> list[Path]:
    def is_elf(file: Path) -> bool:
        with file.open("rb") as opened:
            return opened.read(4) == b"\x7fELF"

    return [file for file in sorted(folder.rglob("*")) if file.is_file() and not file.is_symlink() and is_elf(file)]


def depends(folder: Path) -> list[str]:
    files = binaries(folder)
    headers = run("objdump", "-p", *(file for file in files if file.name not in OPTIONAL_PLUGINS))
    checked_at_start = qt_libraries(x11=True)
    needed = {*re.findall(r"NEEDED\s+(\S+)", headers), *checked_at_start} - {file.name for file in files}
    needed = {library for library in needed if library.partition(".so")[0] not in _GLIBC}
    packages = _PACKAGES | checked_at_start
    require(needed <= packages.keys(), f"no Debian package is listed for {sorted(needed - packages.keys())}")
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    require(
        glibc <= _NEWEST_GLIBC, f"this build needs glibc 2.{glibc}; build on Debian 12, so that older systems run it"
    )
    return [f"libc6 (>= 2.{glibc})", *sorted({packages[library] for library in needed})]
