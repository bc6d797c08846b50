"""Scheme Twists, and what each Scheme does with one."""

from collections.abc import Callable

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import moves, veiled
from assistant.games.legendary.rules.bystanders import captured
from assistant.games.legendary.rules.cards import BANK
from assistant.games.legendary.rules.city import BIOWEAPON, INVASION
from assistant.games.legendary.rules.state import YES_NO, Legendary, numbers
from assistant.games.legendary.rules.twist_text import twist_text
from assistant.games.legendary.rules.villains import arrive


def _messiah(state: Legendary, _city: bool, _play: Play) -> Legendary:
    return state.but(messiah_offers=state.messiah_offers + 1)


def _evil_clones(state: Legendary, city: bool, play: Play) -> Legendary:
    after = arrive(state, "Evil Clone", play, city=city)
    if not city:
        play.note("Whenever you defeat an Evil Clone, take one off the Scheme's count.", "evil-wins")
    first = f"Evil Clone #{after.numbered['Evil Clone'][len(state.numbered.get('Evil Clone', ()))]}"
    text = "Does the HQ or the Hero Deck hold a copy of it?"
    return after.asking("clone", text, YES_NO, "clone", subject=first, city=city)


def _bioweapon(state: Legendary, _city: bool, _play: Play) -> Legendary:
    if state.setup.solo_mode == "original":
        return state.asking("tally", "How many HQ Heroes did you KO, with the solo one?", numbers(0, 6), "twists")
    return state.asking("tally", "How many HQ Heroes did this Twist KO?", numbers(0, 5), "twists")


def _bank_robbery(state: Legendary, city: bool, play: Play) -> Legendary:
    robber = state.at(BANK)
    return captured(state, robber, 2, play) if city and robber else state


_EFFECTS: dict[str, Callable[[Legendary, bool, Play], Legendary]] = {
    "Hack Cerebro Servers to...": veiled.hack_cerebro,
    "Drain Mutant Powers to...": veiled.drain_powers,
    "Hire Singularity Investigations to...": veiled.hire_singularity,
    "Raid Gene Banks to...": veiled.raid_gene_banks,
    "...Control the Mutant Messiah": _messiah,
    "...Reveal the Heroes' Evil Clones": _evil_clones,
    BIOWEAPON: _bioweapon,
    "Midtown Bank Robbery": _bank_robbery,
    INVASION: lambda state, city, play: arrive(state, "Skrull Hero", play, city=city),
}


def unveils_next(state: Legendary) -> bool:
    return 0 < state.plot.unveils_at <= state.twists + 1


def resolve_twist(state: Legendary, move: moves.Twist, play: Play) -> Legendary:
    unveiling = unveils_next(state)
    if move.unveiled and not unveiling:
        raise Refusal("This Twist does not transform the Scheme.", "veiled-scheme")
    state = state.but(twists=state.twists + 1)
    if unveiling:
        state = veiled.unveil(state, move.unveiled, play)
    play.label = play.label or f"Twist {state.twists}"
    text = twist_text(state, state.twists)
    if state.plot.stack and state.plot.side != "veiled":
        state = state.but(stacked=state.stacked + 1)
        play.note(f"Twist {state.twists} is stacked ({state.plot.stack}: {state.stacked}). {text}", "twists")
    else:
        play.note(f"Twist {state.twists}: {text}", "twists")
    if state.scheme in _EFFECTS:
        state = _EFFECTS[state.scheme](state, move.city, play)
    if solo := state.setup.solo:
        play.note(f"Solo: {solo.after_twist}", "solo")
    return state


def claim(state: Legendary, _move: moves.Claim, play: Play) -> Legendary:
    """Pays for a card that the Scheme has set aside."""
    if state.kidnapped:
        play.label = "Free a Kidnapped Mutant"
        play.note(f"{state.player} pays 3 Recruit or 3 Attack, and gains {state.kidnapped[0]}.", "gain-sidekick")
        return state.but(kidnapped=state.kidnapped[1:])
    if not state.messiah_offers:
        raise Refusal("The Scheme has set no card aside.", "twists")
    play.label = "Buy the Messiah card"
    play.note(f"{state.player} buys the Messiah card for its cost + {state.stacked}, onto their deck.", "twists")
    return state.but(messiah_offers=state.messiah_offers - 1)


def offers_lapse(state: Legendary, play: Play) -> Legendary:
    if not state.messiah_offers:
        return state
    fallen = state.tally + state.messiah_offers
    play.note(f"The Messiah card was not bought. {state.plot.goal}: {fallen} of {state.plot.limit}.", "evil-wins")
    return state.but(tally=fallen, messiah_offers=0)
