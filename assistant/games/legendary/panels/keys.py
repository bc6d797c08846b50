"""Legendary's keys."""

from assistant.ui import keys
from assistant.ui.keys import Key

VILLAIN = keys.VILLAIN._replace(title="A Villain enters, or Preys")
FIGHT = keys.ATTACK._replace(title="Fight an enemy")
HENCHMAN = Key("H", "A Henchman enters")
SHATTER = Key("X", "Shatter")
BYSTANDER = Key("B", "A Bystander is captured, or rescued")
TWIST = Key("T", "Scheme Twist")
STRIKE = Key("M", "Master Strike")
SIDEKICK = Key("S", "Recruit, gain or play a Sidekick")
RECRUIT = Key("K", "Recruit a Sidekick")
PLAYED = Key("P", "A played Sidekick goes under the stack")
OTHER = Key("O", "Other moves")
REDRAW = Key("D", "Draw the set-up again")
DIGITS = (Key("0", "Answer 0"), *keys.CHOICES)

OWN = (VILLAIN, HENCHMAN, FIGHT, SHATTER, BYSTANDER, TWIST, STRIKE, SIDEKICK, RECRUIT, PLAYED, OTHER, REDRAW)
