"""The Sidekick stack. Where the app only counts, every card in it is just “a Sidekick”."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.checklist import sidekick_total
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.pack import scheme_rules, sidekick_rules
from assistant.games.legendary.rules.state import GameState, Held

ANY, OTHER, COST = "a Sidekick", "a Sidekick of another set", 2


def fresh_stack(setup: Lineup, play: Play) -> tuple[str, ...]:
    if not setup.deal_sidekicks:
        return (ANY,) * sidekick_total(setup)
    return play.dice.shuffled("sidekicks", _every(setup))


def _every(setup: Lineup) -> list[str]:
    own = [card.name for card in setup.sidekick_cards for _ in range(card.copies)]
    return own + [OTHER] * setup.other_sidekicks


def resized(state: GameState, size: int, _play: Play) -> GameState:
    """A correction: cards leave the top, or return to the bottom."""
    out = _every(state.setup) if state.setup.deal_sidekicks else [ANY] * size
    for name in (*state.sidekicks, *scheme_rules(state).sidekicks_held(state)):
        if name in out and name != ANY:
            out.remove(name)
    stack = state.sidekicks[max(0, len(state.sidekicks) - size) :]
    return state.but(sidekicks=(*stack, *out, *[ANY] * size)[:size])


def take(state: GameState, count: int, play: Play) -> tuple[GameState, tuple[str, ...]]:
    dealt, stack = play.dice.deal("sidekick", state.sidekicks, count), list(state.sidekicks)
    for name in dealt:
        stack.remove(name)
    return state.but(sidekicks=tuple(stack)), dealt


def _fetch(state: GameState, name: str, play: Play) -> None:
    """Where the app deals, the players must find the card that it drew."""
    if name != ANY:
        play.instruct(f"{state.player}, put {name} in your discard pile.", "sidekicks")


def recruit(state: GameState, _move: moves.RecruitSidekick, play: Play) -> GameState:
    if not state.sidekicks:
        raise Refusal("The Sidekick stack is empty.", "sidekicks")
    if state.turn.sidekick_recruited:
        play.forbid(f"{state.player} has already recruited a Sidekick this turn.", "sidekicks")
    state, (name,) = take(state, 1, play)
    play.label = "Recruit a Sidekick"
    play.note(f"{state.player} recruited {name} for {COST}.", "sidekicks")
    _fetch(state, name, play)
    return state.but(turn=state.turn.but(sidekick_recruited=True))


def gain(state: GameState, _move: moves.GainSidekick, play: Play) -> GameState:
    state, dealt = take(state, 1, play)
    play.label = "Gain a Sidekick"
    if dealt:
        play.note(f"{state.player} gained {dealt[0]}; that is no recruit.", "gain-sidekick")
        _fetch(state, dealt[0], play)
    else:
        play.note("The stack is empty: nothing was gained.", "gain-sidekick")
    return state


def _known(state: GameState, name: str | None) -> cards.HeroCard | None:
    return find(name or "", (*state.setup.sidekick_cards, *cards.sidekicks().values()), lambda card: card.name)


def _card(state: GameState, name: str | None) -> str:
    """The card as the stack knows it."""
    if not state.setup.deal_sidekicks:
        return ANY
    return known.name if (known := _known(state, name)) else OTHER


def clone(state: GameState, move: moves.CloneSidekick, play: Play) -> GameState:
    card, stack = _card(state, move.name), list(state.sidekicks)
    play.label = "Clone a Sidekick"
    if card in stack:
        stack.remove(card)
        play.note(f"{state.player} gained a copy of {move.name or 'a Sidekick'}; that is no recruit.", "clone")
    else:
        play.note("The Sidekick stack had no copy.", "clone")
    play.instruct("Shuffle the Sidekick stack.", "clone")
    shuffled = play.dice.shuffled(f"sidekicks {state.sidekick_draws}", stack)
    # Dealt again under one name, since the count in the shuffle's name shifts when an earlier Clone is mended.
    shuffled = play.dice.deal("stack", shuffled, len(shuffled))
    return state.but(sidekicks=shuffled, sidekick_draws=state.sidekick_draws + 1)


def play_one(state: GameState, move: moves.PlaySidekick, play: Play) -> GameState:
    known = _known(state, move.name)
    name, card = known.name if known else move.name, _card(state, move.name)
    copies = _every(state.setup).count(card) if state.setup.deal_sidekicks else sidekick_total(state.setup)
    if (state.sidekicks + scheme_rules(state).sidekicks_held(state)).count(card) >= copies:
        what = "Sidekick" if card == ANY else card.removeprefix("a ")
        play.forbid(
            f"No player has one to play: by the app's count, no {what} has been recruited or gained.", "sidekicks"
        )
    play.label = f"Play {name or ANY}"
    where = "went under the Sidekick stack" if move.returns else "stayed out of the stack"
    play.note(f"{name or 'The Sidekick'} {where}, and is no longer a Hero that you have.", "played-sidekick")
    if known and known.reminder:
        play.instruct(f"{known.name}: {known.reminder}", "played-sidekick", f"It counts as {known.hero_class}.")
    attack = move.attack if move.attack is not None else known.attack if known else 0
    hand = list(state.turn.cards)
    if held := next((each for each in hand if each.kind == "sidekick" and not each.played and each.hero == name), None):
        hand.remove(held)
    hand.append(Held(hero=name, cost=COST, attack=attack, played=True, kind="sidekick"))
    state = state.but(turn=state.turn.but(cards=tuple(hand)))
    if move.returns:
        state = state.but(sidekicks=(*state.sidekicks, card))
    return sidekick_rules(known).played(state) if known else state
