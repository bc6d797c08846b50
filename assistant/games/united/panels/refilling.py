"""Putting an old set-up back into its form, for the Log to change it."""

from collections.abc import Sequence
from itertools import zip_longest

from assistant.core.words import find, folded
from assistant.games.united.panels.base import ANY_GAME, BOXES
from assistant.games.united.panels.game_form import TEAMS
from assistant.games.united.panels.lineup import refill_lineup
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import RING, opposite
from assistant.games.united.rules.challenges import spelled_challenges
from assistant.games.united.rules.printed import health_key
from assistant.games.united.rules.setup import NewGame
from assistant.ui.shell import Shell


def refill(shell: Shell, move: NewGame, forms: Sequence[str]) -> str:
    """Puts an old set-up into the form of its villain's box, or else that for any box, and gives its id."""
    villain = catalogue.spelled("villains", move.villain)
    homes = [each for each in forms if each in BOXES and villain in catalogue.boxes()[BOXES[each]]["villains"]]
    form = homes[0] if homes else ANY_GAME
    if move.mode == "team-vs-team":
        # The form seats the teams in turn, and asks where the first of them starts.
        teams = move.teams or dict(zip(TEAMS, (move.heroes[::2], move.heroes[1::2]), strict=True))
        seats = [hero for pair in zip_longest(*teams.values(), fillvalue="") for hero in pair]
        players = dict(zip(map(folded, move.heroes or filter(None, seats)), move.players, strict=False))
        seated = tuple(players.get(folded(hero), "") for hero in seats)
        start = move.hero_start
        if move.villain_start and len(move.locations) == RING and (lair := find(move.villain_start, move.locations)):
            start = move.locations[opposite(move.locations.index(lair))]
        move = move.but(teams=teams, heroes=tuple(seats), players=seated, villain_start=start, hero_start=None)
    refill_lineup(shell, "united", form, move)
    values = {
        "villain" if homes else "other": villain,
        "old_villain": villain,
        "mode": "solo" if move.solo and move.mode == "standard" else move.mode,
        "teams": list(move.teams or TEAMS),
        "hero_turns": move.hero_turns,
        "accelerated": move.accelerated,
        "rival": move.super_villain,
        "solo": move.solo,
        "solo_knockouts": move.solo_knockouts,
        "challenges": spelled_challenges(move.challenges),
        health_key(villain, len([*filter(None, move.heroes)])): move.villain_health,
        "kept": move.model_dump(
            mode="json",
            include={"title", *type(move).model_fields.keys() - NewGame.model_fields.keys()},
            exclude_none=True,
        ),
    }
    for key, value in values.items():
        shell.draft("united", form).put(key, value)
    return form
