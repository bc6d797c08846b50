"""A house rule: a player misses one game of a campaign.

While that game is in play the table holds only those who play it, so every per-player number follows by itself.
"""

from collections.abc import Sequence

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.champions.rules.state import Attempt, S


def benched(campaign: S, names: Sequence[str], play: Play) -> S:
    absent = sorted({campaign.seat(name) for name in names})
    if not absent:
        return campaign
    if campaign.standalone:
        raise Refusal("Only a campaign has games to sit out. Start this one without them.", "sitting-out")
    present = [seat for seat in range(len(campaign.players)) if seat not in absent]
    if not present:
        raise Refusal("Somebody has to play.", "sitting-out")
    play.note(f"Sitting this game out, by a house rule: {listed(map(campaign.name_at, absent))}.", "sitting-out")
    return campaign.reseated({old: new for new, old in enumerate((*present, *absent))}).but(
        players=tuple(campaign.players[seat] for seat in present),
        away={seat: campaign.players[seat].model_dump(mode="json") for seat in absent},
    )


def all_seated(campaign: S) -> S:
    """The campaign with everybody in their own seat, and so without the game that some are sitting out."""
    whole = campaign.reseated(dict(enumerate(campaign.own_seats)))
    return whole.but(players=campaign.everyone, away={}, attempt=None, board=None)


def reunited(campaign: S, game: Attempt) -> tuple[S, Attempt]:
    """Everybody in their own seat again, and the finished game told in those seats."""
    if not campaign.away:
        return campaign, game
    seats = campaign.own_seats
    decks = dict(zip(seats, game.decks, strict=False))
    game = game.but(
        absent=tuple(sorted(campaign.away)),
        unpaid=tuple(seats[seat] for seat in game.unpaid),
        eliminated=tuple(seats[seat] for seat in game.eliminated),
        decks=tuple(decks.get(seat) for seat in range(len(seats))),
    )
    return all_seated(campaign), game
