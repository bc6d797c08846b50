"""Telling a large file that is no export without parsing it, which can take thirty times its size in memory."""

import codecs
import re

from assistant.store.transfer.export_format import FORMAT

_SMALL = 2_000_000
_BYTES_BESIDE_MOVES = 20_000_000
_BYTES_A_MOVE = 1_000_000
_PIECE = 2**20


def _any_spelling(word: str) -> str:
    """A pattern for a JSON string, in which any character may be escaped."""
    return '"' + "".join(rf"(?:{letter}|\\u(?i:{ord(letter):04x}))" for letter in word) + '"'


_LABEL = re.compile(rf"{_any_spelling('format')}\s*+:\s*+{_any_spelling(FORMAT)}".encode())
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"', re.DOTALL)
_STRETCH = re.compile(rb'(?:[^"]{1,1000}+|%b){1,1000}+' % _STRING.pattern, re.DOTALL)


def plainly_foreign(data: bytes | bytearray, encoding: str) -> bool:
    """A small file is given the benefit of the doubt, since parsing it finds a more exact cause."""
    if len(data) <= _SMALL:
        return False
    utf8 = bytearray()
    pieces = (data[start : start + _PIECE] for start in range(0, len(data), _PIECE))
    for piece in codecs.iterdecode(map(bytes, pieces), encoding, "replace"):
        utf8 += piece.encode()
    return len(utf8) > _BYTES_BESIDE_MOVES + _BYTES_A_MOVE * utf8.count(b'"draws"') or not _labelled(utf8)


def _labelled(data: bytearray) -> bool:
    """Whether the outermost object names our format. One that is nested, as in a list of exports, does not count."""
    depth = position = 0
    for label in _LABEL.finditer(data):
        while stretch := _STRETCH.match(data, position, label.start()):
            bare = _STRING.sub(b"", stretch[0])
            depth += bare.count(b"{") + bare.count(b"[") - bare.count(b"}") - bare.count(b"]")
            position = stretch.end()
        if position < label.start():  # A string runs into the label, so this is not JSON.
            return False
        if depth == 1:
            return True
    return False
