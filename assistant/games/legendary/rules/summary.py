"""A table in a few words, for Home, History and the display across the room."""

from collections.abc import Iterator

from assistant.core.chronicle import options_text, parts
from assistant.core.game import Chapter, Display, Figure, Finished, Result, Seat, Seated, Summary
from assistant.core.words import counted, listed
from assistant.games.legendary.rules.attack import attack
from assistant.games.legendary.rules.checklist import sidekick_total
from assistant.games.legendary.rules.deck import villain_deck
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.ending import headline, loss_count
from assistant.games.legendary.rules.goal import goal
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.score import score, solo_score
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.view import status


def _mode(setup: Lineup) -> str:
    rules = setup.solo.title if setup.solo else "" if setup.edition == "first" else editions()[setup.edition].title
    return " · ".join(part for part in (setup.scheme, "Epic" if setup.epic else "", rules) if part)


def _finished(state: GameState, result: Result) -> Finished:
    setup = state.setup
    scores = {player: score(state, player) for player in setup.players}
    # Without the mirrored city, a pile holds only the few cards that the app happened to follow.
    whole = state.piles_counted or state.mirrored is not False
    has_points = whole and any(each.vp for each in scores.values())
    points = {player: each.vp for player, each in scores.items() if each.by_hand or has_points}
    solo = solo_score(state) if points and result == "won" else None
    same = ("edition", "solo_mode", "boxes", "other_sidekicks", "deal_sidekicks", "final_blow")
    return Finished(
        setup.mastermind,
        result,
        setup.players,
        setup.heroes,
        _mode(setup),
        seats=tuple(Seated(player, score=points.get(player)) for player in setup.players),
        setup=(
            *parts("scheme", [setup.scheme]),
            *parts("unveiled-scheme", [state.scheme] if state.scheme != setup.scheme else []),
            *parts("villain-groups", setup.villain_groups),
            *parts("henchmen", setup.henchmen),
            *parts("extra-cards", (each.name for each in setup.extras)),
            *parts("joined-later", [state.extra or ""]),
        ),
        difficulty="Epic" if setup.epic else "Standard",
        rounds=state.turns // len(setup.players) + 1 if state.turns else 0,
        solo_score=solo.score if solo else None,
        options=options_text(city=state.mirrored, **{key: getattr(setup, key) for key in same}),
        ending="" if state.ending == "recorded" else state.reason,
    )


def summary(state: GameState) -> Summary:
    setup = state.setup
    title = f"{'Epic ' if setup.epic else ''}{setup.mastermind}"
    if state.result:
        game = _finished(state, state.result)
        standing = f"{headline(setup, state.result)} · {state.scheme}"
        return Summary(title, status(state), standing, "See the scores", setup.players, games=(game,))
    standing = f"{state.scheme} · {counted(state.twists, 'Twist')} · {counted(state.tactics_left, 'Tactic')} left"
    return Summary(title, "playing", standing, f"{state.player}'s turn", setup.players)


def _figures(state: GameState) -> Iterator[Figure]:
    plot, aim, word = state.plot, goal(state), state.setup.word
    for place, enemy in enumerate(state.masterminds[:2]):
        detail = f"{counted(state.tactics_left, 'Tactic')} left" if enemy.kind == "mastermind" else "One fight"
        if place and (others := len(state.masterminds) - 2):
            detail = f"and {others} more to beat"
        yield Figure(enemy.name, str(attack(state, enemy)), detail, "villain")
    ends = f"{word('Evil Wins')} at {aim.limit}"
    countdown = f"Unveils on Twist {plot.unveils_at}" if plot.unveils_at else ends if aim.counts == "twists" else ""
    yield Figure("Twists", str(state.twists), countdown, "scheme")
    if aim.limit and aim.counts != "twists":
        yield Figure(aim.label, str(loss_count(state)), ends, "scheme")
    elif plot.unveils_at:
        yield Figure("Stacked", str(state.stacked), plot.stack, "scheme")
    if (deck := villain_deck(state)) and deck.exact:
        yield Figure(word("Villain Deck"), str(deck.left), f"{counted(deck.strikes, 'Strike')} left", "minion")
    if sidekick_total(state.setup):
        yield Figure("Sidekicks", str(len(state.sidekicks)))


def display(state: GameState) -> Display:
    figures = tuple(_figures(state))
    if state.result:
        return Display(headline(state.setup, state.result), figures, state.reason)
    hunts = " · ".join(f"{each.name} Preys on {each.preying_on}" for each in state.enemies if each.preying_on)
    return Display(f"{state.player}'s turn", figures, hunts or state.scheme)


def chapter(state: GameState) -> Chapter:
    return Chapter(round="The result" if state.closed else f"Round {state.turns // len(state.setup.players) + 1}")


def seats(state: GameState) -> list[Seat]:
    return [Seat(player) for player in state.setup.players]


def told(state: GameState) -> dict[str, str]:
    """What lies where, for the preview of a mend."""
    places = {"Scheme": state.scheme}
    for space, name in enumerate(state.spaces):
        enemy = state.at(space)
        places[name] = enemy.name if enemy else "empty"
    for player in state.setup.players:
        places[f"Preying on {player}"] = (
            listed(each.name for each in state.enemies if each.preying_on == player) or "nobody"
        )
    return places
