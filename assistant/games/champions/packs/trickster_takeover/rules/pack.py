"""All that the box hands to the engine."""

from assistant.games.champions.packs.trickster_takeover.rules.scenes import SCENES
from assistant.games.champions.packs.trickster_takeover.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack

PACK = Pack(scenes=SCENES, specials=SPECIALS)
