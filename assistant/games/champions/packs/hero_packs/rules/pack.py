"""All that the hero packs hand to the engine."""

from assistant.games.champions.packs.hero_packs.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack

PACK = Pack(specials=SPECIALS)
