"""Legendary's released names that the app no longer needs."""

from assistant.core.play import Play
from assistant.games.legendary.packs.messiah_complex import schemes
from assistant.games.legendary.rules.boxes import box_names, every_box
from assistant.games.legendary.rules.drafting import PARTS, drawn
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.pack import composed
from assistant.games.legendary.rules.setup import choices
from assistant.games.legendary.rules.state import GameState

BOXES = box_names()
Legendary = composed(GameState)
Setup = composed(Lineup)
STREETS = 3
MARGIN, LEFT = (14, 12), 432


def opening(request: NewGame) -> dict[str, list[str]]:
    """A draw whose Mastermind and Scheme are not a base game's, if that can be."""
    base = [box.name for box in every_box() if box.base]
    avoid = tuple(name for part in PARTS[:2] for name in choices(part, base, request.content))
    return drawn(request.but(avoid=avoid), {})


def hack_cerebro(state: GameState, _city: bool, _play: Play) -> GameState:
    return schemes.HackCerebro().twist(state, _city, _play)


def drain_powers(state: GameState, _city: bool, play: Play) -> GameState:
    return schemes.DrainPowers().twist(state, _city, play)


def hire_singularity(state: GameState, city: bool, play: Play) -> GameState:
    return schemes.HireSingularity().twist(state, city, play)


def raid_gene_banks(state: GameState, city: bool, play: Play) -> GameState:
    return schemes.RaidGeneBanks().twist(state, city, play)


def offers_lapse(state: GameState, play: Play) -> GameState:
    return schemes.ControlTheMessiah().turn_ended(state, play)
