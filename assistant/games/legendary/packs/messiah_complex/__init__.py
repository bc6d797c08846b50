"""Messiah Complex's special cards."""

from assistant.games.legendary.packs.messiah_complex import masterminds, schemes, sidekicks, state, villains
from assistant.games.legendary.rules.pack import Pack

PACK = Pack(
    villains=villains.VILLAINS,
    masterminds=masterminds.MASTERMINDS,
    tactics=masterminds.TACTICS,
    schemes=schemes.SCHEMES,
    sidekicks=sidekicks.SIDEKICKS,
    questions={**villains.QUESTIONS, **masterminds.QUESTIONS, **schemes.QUESTIONS},
    extends=(state.MessiahState, state.MessiahLineup),
)
