"""The Sidekick stack. Where the app only counts, every card in it is just “a Sidekick”."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.legendary.rules import cards, moves, shatter
from assistant.games.legendary.rules.checklist import sidekick_total
from assistant.games.legendary.rules.state import Held, Legendary, Setup

ANY, OTHER, COST = "a Sidekick", "a Sidekick of another set", 2


def fresh_stack(setup: Setup, play: Play) -> tuple[str, ...]:
    if not setup.deal_sidekicks:
        return (ANY,) * sidekick_total(setup)
    return play.dice.shuffled("sidekicks", _every(setup))


def _every(setup: Setup) -> list[str]:
    own = [card.name for card in cards.sidekicks().values() for _ in range(card.copies) if setup.messiah_complex]
    return own + [OTHER] * setup.other_sidekicks


def resized(state: Legendary, size: int, _play: Play) -> Legendary:
    """A correction: cards leave the top, or return to the bottom."""
    out = _every(state.setup) if state.setup.deal_sidekicks else [ANY] * size
    for name in (*state.sidekicks, *state.kidnapped):
        if name in out and name != ANY:
            out.remove(name)
    stack = state.sidekicks[max(0, len(state.sidekicks) - size) :]
    return state.but(sidekicks=(*stack, *out, *[ANY] * size)[:size])


def take(state: Legendary, count: int, play: Play) -> tuple[Legendary, tuple[str, ...]]:
    dealt, stack = play.dice.deal("sidekick", state.sidekicks, count), list(state.sidekicks)
    for name in dealt:
        stack.remove(name)
    return state.but(sidekicks=tuple(stack)), dealt


def recruit(state: Legendary, _move: moves.RecruitSidekick, play: Play) -> Legendary:
    if not state.sidekicks:
        raise Refusal("The Sidekick stack is empty.", "sidekicks")
    if state.turn.sidekick_recruited:
        play.forbid(f"{state.player} has already recruited a Sidekick this turn.", "sidekicks")
    state, (name,) = take(state, 1, play)
    play.label = "Recruit a Sidekick"
    play.note(f"{state.player} pays {COST} Recruit for {name}, into the discard pile.", "sidekicks")
    return state.but(turn=state.turn.but(sidekick_recruited=True))


def gain(state: Legendary, _move: moves.GainSidekick, play: Play) -> Legendary:
    state, dealt = take(state, 1, play)
    play.label = "Gain a Sidekick"
    text = (
        f"{state.player} gains {dealt[0]}; that is no recruit." if dealt else "The stack is empty: nothing is gained."
    )
    play.note(text, "gain-sidekick")
    return state


def _card(state: Legendary, name: str | None) -> str:
    """The card as the stack knows it."""
    if not state.setup.deal_sidekicks:
        return ANY
    return find(name or "", cards.sidekicks()) or OTHER


def clone(state: Legendary, move: moves.CloneSidekick, play: Play) -> Legendary:
    card, stack = _card(state, move.name), list(state.sidekicks)
    play.label = "Clone a Sidekick"
    if card in stack:
        stack.remove(card)
        play.note(f"{state.player} gains a copy of {move.name or 'a Sidekick'}; that is no recruit.", "clone")
    else:
        play.note("The Sidekick stack has no copy: move on.", "clone")
    play.note("Shuffle the Sidekick stack.", "clone")
    shuffled = play.dice.shuffled(f"sidekicks {state.sidekick_draws}", stack)
    # Dealt again under one name, since the count in the shuffle's name shifts when an earlier Clone is mended.
    shuffled = play.dice.deal("stack", shuffled, len(shuffled))
    return state.but(sidekicks=shuffled, sidekick_draws=state.sidekick_draws + 1)


def play_one(state: Legendary, move: moves.PlaySidekick, play: Play) -> Legendary:
    known = cards.sidekicks().get(find(move.name or "", cards.sidekicks()) or "")
    name, card = known.name if known else move.name, _card(state, move.name)
    copies = _every(state.setup).count(card) if state.setup.deal_sidekicks else sidekick_total(state.setup)
    if (state.sidekicks + state.kidnapped).count(card) >= copies:
        what = "Sidekick" if card == ANY else card.removeprefix("a ")
        play.forbid(
            f"No player has one to play: by the app's count, no {what} has been recruited or gained.", "sidekicks"
        )
    play.label = f"Play {name or ANY}"
    where = "goes under the Sidekick stack" if move.returns else "stays out of the stack"
    play.note(f"{name or 'The Sidekick'} {where}, and is no longer a Hero that you have.", "played-sidekick")
    if known:
        play.note(f"{known.hero_class}. {known.reminder}", "played-sidekick")
    attack = move.attack if move.attack is not None else known.attack if known else 0
    hand = list(state.turn.cards)
    if held := next((each for each in hand if each.kind == "sidekick" and not each.played and each.hero == name), None):
        hand.remove(held)
    hand.append(Held(hero=name, cost=COST, attack=attack, played=True, kind="sidekick"))
    state = state.but(turn=state.turn.but(cards=tuple(hand)), sidekicks=state.sidekicks + (card,) * move.returns)
    if name == "Rockslide" and (targets := shatter.targets(state)):
        options = (*(each.id for each in targets), "None")
        return state.asking("shatter", "Which Villain does Rockslide Shatter?", options, "shatter", passing=True)
    return state
