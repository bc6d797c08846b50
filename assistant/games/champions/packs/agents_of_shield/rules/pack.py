"""All that the box hands to the engine."""

from assistant.games.champions.packs.agents_of_shield.rules.campaign import RULES
from assistant.games.champions.packs.agents_of_shield.rules.scenes import SCENES
from assistant.games.champions.packs.agents_of_shield.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack

PACK = Pack(scenes=SCENES, specials=SPECIALS, campaign=RULES)
