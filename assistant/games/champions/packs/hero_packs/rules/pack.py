"""All that the hero packs hand to the engine."""

from assistant.games.champions.packs.hero_packs.rules.modular_sets import MODULAR_SETS
from assistant.games.champions.packs.hero_packs.rules.nemeses import NEMESES
from assistant.games.champions.rules.pack import Pack

PACK = Pack(specials=NEMESES | MODULAR_SETS)
