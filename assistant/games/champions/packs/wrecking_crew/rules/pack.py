"""All that the box hands to the engine."""

from assistant.games.champions.packs.wrecking_crew.rules.scenes import SCENES
from assistant.games.champions.rules.pack import Pack

PACK = Pack(scenes=SCENES)
