"""Veiled Schemes: what their Twists do, and the transformation."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, listed, named
from assistant.games.legendary.rules import cards, moves, sidekicks
from assistant.games.legendary.rules.cards import BANK
from assistant.games.legendary.rules.city import BIOWEAPON, moved
from assistant.games.legendary.rules.setup import choices, scheme_called
from assistant.games.legendary.rules.state import YES_NO, Legendary, numbers
from assistant.games.legendary.rules.villains import arrive


def stack_twist(state: Legendary, play: Play) -> Legendary:
    play.note(f"The Twist is stacked. {state.plot.stack}: {state.stacked + 1}.", "twists-stacked")
    return state.but(stacked=state.stacked + 1)


def _stacked_if(state: Legendary, question: str) -> Legendary:
    return state.asking("stack", question, YES_NO, "twists-stacked")


def hack_cerebro(state: Legendary, _city: bool, _play: Play) -> Legendary:
    return _stacked_if(state, f"Did you KO an HQ Hero of cost {state.twists}?")


def drain_powers(state: Legendary, _city: bool, play: Play) -> Legendary:
    if state.kidnapped:
        state = stack_twist(state.but(sidekicks=state.sidekicks + state.kidnapped), play)
    state, kidnapped = sidekicks.take(state, 2, play)
    return state.but(kidnapped=kidnapped)


def hire_singularity(state: Legendary, city: bool, play: Play) -> Legendary:
    if not city:
        return _stacked_if(state, f"Was a {state.plot.turned} already in the city?")
    if any(each.name == state.plot.turned for each in state.city):
        state = stack_twist(state, play)
    return arrive(state, state.plot.turned, play)


def raid_gene_banks(state: Legendary, city: bool, play: Play) -> Legendary:
    if not city:
        return _stacked_if(state, "Was a Villain already in the Bank?")
    if state.at(BANK):
        return stack_twist(state, play)
    if len(state.city) > 1:
        return state.asking("bank", "Which Villain moves to the Bank?", tuple(each.id for each in state.city), "twists")
    return moved(state, state.city[0], BANK, play) if state.city else state


def unveil(state: Legendary, drawn: str | None, play: Play) -> Legendary:
    options, veiled = cards.unveiled_schemes(), state.plot
    name = (
        named(scheme_called(drawn) or drawn, options, "Unveiled Scheme")
        if drawn
        else play.dice.pick("unveiled", options)
    )
    state = state.but(scheme=name, kidnapped=(), tally=0)
    play.label = "Unveil the Scheme"
    play.note(f"Twist {state.twists} unveils the Scheme: “{name}”. {veiled.leaving}".strip(), "unveiling")
    if state.stacked:
        play.note(f"{counted(state.stacked, 'stacked Twist')} carried over as {state.plot.stack}.", "twists-stacked")
    if state.plot.extra:
        if unused := extra_choices(state, state.setup.boxes):
            return _add_extra(state, play.dice.pick("extra", unused), play)
        play.note("Your boxes have no unused Villain Group: add one from another set if you can.", "unveiling")
    if name == BIOWEAPON:
        return state.asking(
            "tally", "How many non-grey Heroes were in the KO pile already?", numbers(0, 15), "unveiling"
        )
    return state


def extra_choices(state: Legendary, boxes: tuple[str, ...] = ()) -> list[str]:
    part = "heroes" if state.plot.extra == "hero" else "villain_groups"
    return [name for name in choices(part, boxes) if name not in getattr(state.setup, part)]


def _add_extra(state: Legendary, name: str, play: Play) -> Legendary:
    where = (
        "14 cards of {} as a face-down Mutant Messiah stack"
        if state.plot.extra == "hero"
        else "8 cards of {} into the Villain Deck"
    )
    play.note(f"Shuffle the {where.format(name)}.", "unveiling")
    return state.but(extra=name)


def extra(state: Legendary, move: moves.Extra, play: Play) -> Legendary:
    if not state.plot.extra:
        raise Refusal("This Scheme adds no Hero or Villain Group.", "unveiling")
    used = state.setup.heroes if state.plot.extra == "hero" else state.setup.villain_groups
    if find(move.name, used):
        play.forbid(f"This game already uses {listed(used)}; the extra one must be another.", "unveiling")
    name = find(move.name, extra_choices(state)) or move.name
    play.label = f"Add {name}"
    return _add_extra(state, name, play)
