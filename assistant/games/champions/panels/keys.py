"""The keys of Champions."""

from assistant.core.moved import answer_moved_names
from assistant.ui import keys
from assistant.ui.keys import Key

NEXT = keys.END_TURN._replace(title="Take the next step")
VILLAIN_PHASE = keys.VILLAIN._replace(title="Place the villain phase’s threat")
ATTACK = keys.ATTACK._replace(title="Damage an enemy")
RESULT = keys.RESULT
THWART = Key("T", "Remove threat")
SCHEME = Key("S", "Add threat to the main scheme")
HURT = Key("D", "Damage a hero")
HEAL = Key("H", "Heal a hero")
MINION = Key("E", "Add a minion")
SIDE_SCHEME = Key("C", "Add a side scheme")
STATUS = Key("X", "Change a status")
FORM = Key("F", "Change a hero’s form")
EXHAUST = Key("L", "Exhaust the group’s card for threat off")
INCITE = Key("I", "Incite")
PIERCING = Key("P", "Damage an enemy, with piercing")
COUNTERS = Key("K", "Add counters")
COLLECTION = Key("O", "Open the collected cards")
MARKET = Key("M", "Go shopping between games")
PASTE = Key("Ctrl+V", "Paste a deck list")
PRINT = Key("Ctrl+P", "Print the campaign log")
NUMBERS = tuple(key._replace(title="Pick the amount, or the player") for key in keys.CHOICES)

ALL = (
    NEXT, VILLAIN_PHASE, ATTACK, THWART, SCHEME, HURT, HEAL, MINION, SIDE_SCHEME, STATUS, INCITE, PIERCING, COUNTERS,
    FORM, EXHAUST, COLLECTION, RESULT, MARKET, PASTE, PRINT,
)  # fmt: skip


answer_moved_names(__name__)
