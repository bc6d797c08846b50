"""The Core Set's special cards."""

from assistant.games.legendary.packs.core_set.enemies import TACTICS, VILLAINS
from assistant.games.legendary.packs.core_set.schemes import SCHEMES
from assistant.games.legendary.rules.pack import Pack

PACK = Pack(villains=VILLAINS, tactics=TACTICS, schemes=SCHEMES)
