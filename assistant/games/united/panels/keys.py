"""United's keys."""

from assistant.core.moved import answer_moved_names
from assistant.ui import keys
from assistant.ui.keys import Key

BAM = keys.VILLAIN._replace(title="BAM!")
ATTACK = keys.ATTACK._replace(title="1 damage to the villain")
OVERFLOW = Key("O", "Overflow")
TOKENS = {
    "rescued": Key("C", "A Civilian is rescued"),
    "defeated": Key("T", "A Thug is defeated"),
    "cleared": Key("X", "A Threat is cleared"),
    "pair": Key("P", "A pair goes on its mission"),
}
KNOCKOUT = Key("K", "A hero is KO'd")
HERO = Key("E", "A hero's Crisis and Action tokens")
MOVE = Key("M", "Move a figure")
RING = Key("G", "Show or hide the ring")
THREATS = Key("L", "Threats and Locations")
TURN_ORDER = Key("D", "Delay, accelerate and the Master Plan")

ALL = (BAM, ATTACK, OVERFLOW, *TOKENS.values(), KNOCKOUT, HERO, MOVE, RING, THREATS, TURN_ORDER)


answer_moved_names(__name__)
