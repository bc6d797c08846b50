"""A script's bytes as lines, whichever editor or shell wrote them."""

import io
import json
from collections.abc import Iterator

MOST_CHARACTERS = 1_000_000


def lines_of(source: io.BufferedReader) -> Iterator[str]:
    """Yields each line as it arrives. One that is too long is cut just past the limit, and never held whole."""
    encoding = json.detect_encoding(source.peek(4)[:4])
    with io.TextIOWrapper(source, encoding, errors="replace") as text:
        while line := text.readline(MOST_CHARACTERS + 1):
            rest = line
            while rest and not rest.endswith("\n") and len(line) > MOST_CHARACTERS:
                rest = text.readline(MOST_CHARACTERS)
            # Files that were joined together have a byte order mark in the middle.
            if line.startswith("\ufeff"):
                line = f" {line[1:]}"
            yield line.removesuffix("\n")
