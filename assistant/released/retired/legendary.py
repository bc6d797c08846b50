"""Legendary's released names that the app no longer needs. Each passes its work on to a pack."""

from assistant.core.play import Play
from assistant.games.legendary.packs.messiah_complex import schemes
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.pack import composed
from assistant.games.legendary.rules.state import GameState, Lineup

BOXES = box_names()
Legendary = composed(GameState)
Setup = composed(Lineup)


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
