"""All that the box hands to the engine."""

from assistant.games.champions.packs.mutant_genesis.rules.campaign import RULES
from assistant.games.champions.packs.mutant_genesis.rules.scenes import SCENES
from assistant.games.champions.packs.mutant_genesis.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack

PACK = Pack(scenes=SCENES, specials=SPECIALS, campaign=RULES)
