"""All that the box hands to the engine."""

from assistant.games.champions.packs.synthezoid_smackdown.rules.scenes import SCENES
from assistant.games.champions.packs.synthezoid_smackdown.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack

PACK = Pack(scenes=SCENES, specials=SPECIALS)
