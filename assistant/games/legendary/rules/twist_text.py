"""What one particular Twist does, with the Scheme's numbers worked in."""

from collections.abc import Callable

from assistant.core.words import counted
from assistant.games.legendary.rules.cards import SPACES
from assistant.games.legendary.rules.city import BIOWEAPON
from assistant.games.legendary.rules.state import Legendary

_BIOWEAPON_COSTS = 5


def _hack(_state: Legendary, number: int) -> str:
    return (
        f"Add a Bystander from the stack as Hacker {number}. "
        f"KO an HQ Hero of cost {number}; if you do, stack the Twist by the Mastermind."
    )


def _drain(state: Legendary, _number: int) -> str:
    if not state.kidnapped:
        return "Set out two Sidekicks face down as Kidnapped Mutants."
    return "Kidnapped Mutants remain: put them under the Sidekick stack, stack the Twist, and set out two new ones."


def _messiah(state: Legendary, _number: int) -> str:
    return (
        "Investigate the Mutant Messiah stack and set your pick aside. "
        f"Buy it this turn, onto your deck, for its cost + {state.stacked + 1} Recruit; otherwise it is Fallen."
    )


def _rifts(state: Legendary, _number: int) -> str:
    return (
        f"Reveal {counted(state.stacked + 1, 'Villain Deck card')}. "
        "Play one Henchman among them, then the Villain worth the most VP. Shuffle the others back."
    )


def _bioweapon(state: Legendary, _number: int) -> str:
    if not state.stacked:
        return "Choose a cost from 2 to 6. KO every HQ Hero of that cost."
    if state.stacked + 1 >= _BIOWEAPON_COSTS:
        return "KO every HQ Hero of cost 2 to 6."
    return f"Choose {state.stacked + 1} different costs from 2 to 6. KO every HQ Hero of those costs."


def _portal(_state: Legendary, number: int) -> str:
    where = ("Mastermind", *reversed(SPACES))[min(number - 1, len(SPACES))]
    return f"Put the Twist on the {where} as a portal: +1 Attack there."


def _cube(_state: Legendary, number: int) -> str:
    wounds = {5: "a Wound", 6: "a Wound", 7: "three Wounds"}.get(number)
    return f"Each player gains {wounds}." if wounds else "No Wounds yet: they start on Twist 5."


_TEXTS: dict[str, Callable[[Legendary, int], str]] = {
    "Hack Cerebro Servers to...": _hack,
    "Drain Mutant Powers to...": _drain,
    "...Control the Mutant Messiah": _messiah,
    "...Open Rifts to Future Timelines": _rifts,
    BIOWEAPON: _bioweapon,
    "Portals to the Dark Dimension": _portal,
    "Replace Earth's Leaders with Killbots": lambda state, _number: f"Killbots go up to {state.stacked + 1} Attack.",
    "Unleash the Power of the Cosmic Cube": _cube,
}


def twist_text(state: Legendary, number: int) -> str:
    """`state` is the table before this Twist is stacked."""
    plot = state.plot
    if {"twists": number, "stacked": state.stacked + 1}.get(plot.counts, -1) >= plot.limit:
        return "It completes the Scheme."
    return _TEXTS[plot.name](state, number) if plot.name in _TEXTS else plot.twist
