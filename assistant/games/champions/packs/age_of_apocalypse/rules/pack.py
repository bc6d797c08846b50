"""All that the box hands to the engine."""

from assistant.games.champions.packs.age_of_apocalypse.rules.campaign import RULES
from assistant.games.champions.packs.age_of_apocalypse.rules.mission_area import SCENES
from assistant.games.champions.packs.age_of_apocalypse.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack

PACK = Pack(scenes=SCENES, specials=SPECIALS, campaign=RULES)
