"""Flips single bits in a store, and follows each through a backup, an export and an import.

python -m tests.store.flips [flips] [seed]
"""

import shutil
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from assistant.core.refusal import Refusal
from assistant.games import GAMES
from assistant.store.backup.backups import back_up
from assistant.store.backup.records import damaged_tables
from assistant.store.database import Damaged
from assistant.store.store import Store
from assistant.store.transfer.exporting import export_everything
from assistant.store.transfer.importing import import_file
from tests.store.laptop import Laptop, content

CAUGHT = "the backup refused the file as damaged"
MARKED = "the backup marked a table"
UNSEEN = "the backup saw nothing"


def examples(folder, expansions):
    """A store with example tables and one backup."""
    laptop = Laptop(folder, GAMES)
    with closing(laptop.store):
        for expansion in expansions:
            laptop.library.example(expansion)
        laptop.back_up()
        return laptop, content(laptop.store)


def _backed_up(folder):
    try:
        back_up(folder, "manual", listings=GAMES)
    except Damaged:
        return CAUGHT
    return MARKED if damaged_tables(folder) else UNSEEN


def _carried(folder, right):
    """An import's refusal is not caught: whatever an export writes, an import must take."""
    try:
        with Store(folder, create=False) as store:
            exported = export_everything(store, folder / "all.json", listings=GAMES)
    except Refusal:
        return "no export"
    with Store(None) as store:
        import_file(store, GAMES, folder / "all.json")
        arrived = content(store)
    if len(arrived[0]) < len(right[0]):
        return "a table left out, and named" if exported.left_out else "a table lost unsaid"
    if exported.damaged or exported.shelves_damaged:
        return "every table exported, the damage named"
    return "every table exported, the same" if arrived == right else "every table exported, a value changed unseen"


def flip_repeatedly(laptop, right, flips, seed):
    """Counts what came of the flips. Each is in a byte that is not zero, since most of those are unused."""
    rng, data, outcomes = Random(seed), laptop.file.read_bytes(), Counter()
    used = [index for index, byte in enumerate(data) if byte]
    for _ in range(flips):
        spoilt = bytearray(data)
        spoilt[rng.choice(used)] ^= 1 << rng.randrange(8)
        with TemporaryDirectory() as scratch:
            folder = shutil.copytree(laptop.folder, Path(scratch) / "data")
            (folder / laptop.file.name).write_bytes(spoilt)
            outcomes[_backed_up(folder), _carried(folder, right)] += 1
    return outcomes


def main(flips=120, seed=1):
    with TemporaryDirectory() as scratch:
        every = [expansion.id for listing in GAMES for expansion in listing.expansions]
        for outcome, count in sorted(flip_repeatedly(*examples(Path(scratch), every), flips, seed).items()):
            print(count, *outcome, sep="\t")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
