"""Putting an old set-up back on the form, for the Log's Change."""

from assistant.core.dice import Dice
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.games.legendary.panels.seats import MOST_PLAYERS
from assistant.games.legendary.rules import drafting
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import draw
from assistant.ui.shell import Shell


def refill_setup(shell: Shell, move: Move, page: str) -> str | None:
    """What the move left to chance is drawn again with its seed. Little is locked, so that the rest can adjust."""
    if not isinstance(move, NewGame):
        return None
    setup = draw(move, Play(Dice(move.seed or 0), forced=True))
    picks = drafting.picks_of(setup, {})
    given = {
        f"attack:{setup.mastermind}": move.mastermind_attack,
        f"vp:{setup.mastermind}": move.mastermind_vp,
        f"twists:{setup.scheme}": move.scheme_twists,
        f"limit:{setup.scheme}": move.scheme_limit,
    }
    settings = ("edition", "epic", "final_blow", "deal_sidekicks", "other_sidekicks", "content")
    shell.draft("legendary", page).update(
        {
            "names": [*setup.players, *[""] * MOST_PLAYERS][:MOST_PLAYERS],
            "seats": len(setup.players),
            "solo_mode": setup.solo_mode or "",
            "city": move.city,
            "boxes": list(setup.boxes or box_names()),
            "facts": move.facts | {key: number for key, number in given.items() if number is not None},
            "picks": picks,
            "locked": picks if move.force else drafting.undrawable(move, picks),
            **{key: getattr(setup, key) for key in settings},
        }
    )
    return page
