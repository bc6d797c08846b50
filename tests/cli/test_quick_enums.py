import enum
import subprocess
import sys

from assistant.cli.quick_enums import quick_enums

DESCRIBE = """
import enum, sys
from contextlib import nullcontext
from assistant.cli.quick_enums import quick_enums

with quick_enums() if sys.argv[1] == "quick" else nullcontext():
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QFont, QKeySequence, QPainter, QPalette
    from PySide6.QtWidgets import QSizePolicy, QWidget

for owner in (QEvent, Qt, QFont, QKeySequence, QPainter, QPalette, QSizePolicy, QWidget):
    for kind in vars(owner).values():
        if isinstance(kind, enum.EnumType):
            print(kind.__module__, kind.__qualname__, kind.__bases__, list(kind))
            for name, member in kind.__members__.items():
                print(name, repr(member), member, kind(member.value) is getattr(kind, name) is member)
print(repr(QEvent(QEvent.Type(4321)).type()))
print(QKeySequence(Qt.KeyboardModifier.ControlModifier | Qt.Key.Key_Z).toString())
"""


def described(way):
    done = subprocess.run([sys.executable, "-c", DESCRIBE, way], capture_output=True, text=True, timeout=60, check=True)
    return done.stdout.splitlines()


def test_qts_enums_are_the_same_either_way():
    quick = described("quick")
    assert len(quick) > 1000
    assert quick == described("plain")


def test_the_checks_are_skipped_only_meanwhile(monkeypatch):
    plain, made = enum._simple_enum, []
    monkeypatch.setattr(enum, "_simple_enum", lambda kind: made.append(kind) or plain(kind))
    with quick_enums():
        assert enum.IntEnum("Cost", [("LOW", 2)], boundary=enum.KEEP)(2).name == "LOW"
        enum.Enum("Side", "DARK LIGHT")
    enum.Enum("Later", [("ONE", 1)], boundary=enum.KEEP)
    assert made == [enum.IntEnum]
