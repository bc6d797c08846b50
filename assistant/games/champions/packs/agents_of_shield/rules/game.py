"""The campaign as the shell runs it."""

from dataclasses import replace

from assistant.core.game import on
from assistant.games.champions.packs.agents_of_shield.rules.campaign import RULES
from assistant.games.champions.packs.agents_of_shield.rules.envelopes import HIDDEN_DRAWS
from assistant.games.champions.packs.agents_of_shield.rules.evidence import (
    Accuse,
    GainEvidence,
    Unmask,
    accuse,
    gain,
    unmask,
)
from assistant.games.champions.packs.agents_of_shield.rules.state import AgentsOfShield
from assistant.games.champions.packs.agents_of_shield.rules.victory import Win
from assistant.games.champions.rules.logbook.game import logbook_game

GAME = replace(
    logbook_game(AgentsOfShield, RULES, Win, on(GainEvidence, gain), on(Accuse, accuse), on(Unmask, unmask)),
    hidden_draws=HIDDEN_DRAWS,
)
