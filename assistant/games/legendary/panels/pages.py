"""Splitting a turn's instructions into pages, once Do now cannot hold them all."""

from collections.abc import Callable


def paged(count: int, newest: int, fits: Callable[[range], bool]) -> tuple[list[range], int]:
    """The pages of `count` instructions, and the one to open: it has instruction `newest` and what follows it.

    Where all that follows has room, the page reaches back as far as it can.
    """

    def start_before(stop: int, start: int) -> int:
        while start and fits(range(start - 1, stop)):
            start -= 1
        return start

    pages = list[range]()
    start = stop = start_before(count, min(newest, count - 1))
    while stop:
        pages.insert(0, range(start_before(stop, stop - 1), stop))
        stop = pages[0].start
    opened = len(pages)
    while start < count:
        stop = start + 1
        while stop < count and fits(range(start, stop + 1)):
            stop += 1
        pages.append(range(start, stop))
        start = stop
    return pages, opened
