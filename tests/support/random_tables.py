"""Seeded random play on any game, through the `random_play` module beside that game's tests."""

from importlib import import_module

from assistant.cli.script import Script
from assistant.core.refusal import Refusal


def player_of(listing):
    return import_module(f"tests.games.{listing.id}.random_play")


def play_one(script, listing, rng):
    """Sends one random line. Returns its reply, or None if it was refused."""
    try:
        return script.send(player_of(listing).next_line(rng, script.table))
    except Refusal:
        return None


def played_table(library, listing, rng, entries):
    """A new table, played until it has so many entries or has long been over."""
    script = Script(library)
    script.send(player_of(listing).new_line(rng))
    for _ in range(entries * 4):
        if script.table.row.entries < entries:
            play_one(script, listing, rng)
    return script.table
