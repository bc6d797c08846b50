"""United's keys."""

from assistant.ui import keys
from assistant.ui.keys import Key

BAM = keys.VILLAIN._replace(title="BAM!, or its next step")
ATTACK = keys.ATTACK._replace(title="1 damage to the villain")
OVERFLOW = Key("O", "Overflow")
TOKENS = {
    "rescued": Key("C", "A Civilian is rescued"),
    "defeated": Key("T", "A Thug is defeated"),
    "cleared": Key("X", "A Threat is cleared"),
    "pair": Key("P", "A pair goes on Train Hope or Reset Timeline"),
}
KNOCKOUT = Key("K", "A hero is KO'd")
HERO = Key("E", "A hero's Crisis and Action tokens")
TRAIN = Key("H", "Train at Camp Hammond")
USE = Key("U", "Use a training card")
MOVE = Key("M", "Move a figure")
THREATS = Key("L", "Threats and Locations")
TURN_ORDER = Key("D", "Delay, accelerate and the Master Plan")

ALL = (BAM, ATTACK, OVERFLOW, *TOKENS.values(), KNOCKOUT, HERO, TRAIN, USE, MOVE, THREATS, TURN_ORDER)
