"""All that is derived: what the panels show and scripts receive."""

from dataclasses import dataclass

from assistant.core.game import Result, Status
from assistant.games.legendary.rules import cards, duel, masterminds, prey
from assistant.games.legendary.rules.attack import attack, bonuses, worked
from assistant.games.legendary.rules.checklist import Checklist, checklist, henchman_cards
from assistant.games.legendary.rules.ending import loss_count
from assistant.games.legendary.rules.fights import BODYGUARD_ATTACK, guarded
from assistant.games.legendary.rules.score import Score, SoloScore, score, solo_score
from assistant.games.legendary.rules.state import Enemy, Legendary, Question, Setup
from assistant.games.legendary.rules.tools import Tools, tools_view
from assistant.games.legendary.rules.turns import warming_up
from assistant.games.legendary.rules.twist_text import twist_text
from assistant.games.legendary.rules.twists import unveils_next


@dataclass(frozen=True)
class EnemyView:
    id: str
    name: str
    kind: str
    attack: int
    known: bool
    sum: str
    shattered: bool
    bystanders: int
    space: str | None
    preying_on: str | None
    duel: bool
    payers: tuple[str, ...]
    guarded: bool
    reminders: dict[str, str]
    brief: str
    tactics_left: int = 0


@dataclass(frozen=True)
class Loss:
    label: str
    key: str
    count: int
    limit: int


@dataclass(frozen=True)
class SchemeView:
    name: str
    veiled: bool
    unveiled: bool
    twists: int
    twists_in_deck: int
    stacked: int
    stack: str
    unveils_at: int | None
    unveils_next: bool
    loss: Loss | None
    decks: tuple[str, ...]
    twist: str
    next_twist: str
    special: str
    extra: str | None
    set_aside: int


@dataclass(frozen=True)
class DeckCard:
    name: str
    group: str
    attack: int | None
    unseen: int | None
    """Copies that have not come up yet, where that is known."""
    preys: bool
    typed: bool = False


@dataclass(frozen=True)
class View:
    status: Status
    result: Result | None
    reason: str
    closed: bool
    turn: str
    next_turn: str
    round: int
    warm_up: bool
    last_turn: bool
    city: tuple[EnemyView | None, ...]
    escaped: int
    carried_off: int
    preying: dict[str, list[str]]
    hunters: tuple[EnemyView, ...]
    mastermind: EnemyView
    masterminds: tuple[EnemyView, ...]
    tactics: tuple[str, ...]
    strikes: int
    scheme: SchemeView
    sidekicks: int
    sidekick_recruited: bool
    question: Question | None
    heroes: tuple[str, ...]
    tools: Tools
    villains: tuple[DeckCard, ...]
    scores: dict[str, Score]
    winners: tuple[str, ...]
    solo_score: SoloScore | None
    setup: Setup
    checklist: Checklist


def _enemy(state: Legendary, enemy: Enemy) -> EnemyView:
    card, now = cards.villain(enemy.name), attack(state, enemy)
    reminders = {"Special": card.special, "Ambush": card.ambush, "Fight": card.fight, "Escape": card.escape}
    if enemy.kind != "villain":
        reminders = {"Special": masterminds.special_text(state), "Strike": masterminds.strike_text(state, enemy)}
    if (what := prey.compares(state, enemy)) or enemy.preying_on:
        reminders |= {"Prey": what and f"On the {what}.", "Finish the Prey": prey.finish_text(state, enemy)}
    is_duel = cards.DUEL in card.keywords
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        kind=enemy.kind,
        attack=now,
        known=enemy.printed is not None,
        sum=worked(enemy.printed, enemy.modifiers, bonuses(state, enemy)),
        shattered=any(each.kind == "shatter" for each in enemy.modifiers),
        bystanders=enemy.bystanders,
        space=None if enemy.space is None else cards.SPACES[enemy.space],
        preying_on=enemy.preying_on,
        duel=is_duel,
        payers=tuple(duel.payers(state.turn, BODYGUARD_ATTACK if guarded(enemy) else now)) if is_duel else (),
        guarded=guarded(enemy),
        reminders={when: text for when, text in reminders.items() if text},
        brief=masterminds.brief(state) if enemy.kind == "mastermind" else "",
        tactics_left=state.tactics_left if enemy.kind == "mastermind" else 0,
    )


def _defeated(state: Legendary) -> EnemyView:
    leader = state.leader
    printed = leader.epic_attack if state.setup.epic else leader.attack
    return _enemy(state, Enemy(id=f"{leader.name} #1", name=leader.name, kind="mastermind", printed=printed))


def _scheme(state: Legendary) -> SchemeView:
    plot = state.plot
    return SchemeView(
        name=plot.name,
        veiled=plot.side == "veiled",
        unveiled=plot.side == "unveiled",
        twists=state.twists,
        twists_in_deck=state.setup.twists,
        stacked=state.stacked,
        stack=plot.stack,
        unveils_at=plot.unveils_at or None,
        unveils_next=unveils_next(state),
        loss=Loss(plot.goal, plot.counts, loss_count(state), plot.limit) if plot.limit else None,
        decks=tuple(plot.decks),
        twist=plot.twist,
        next_twist="It unveils the Scheme." if unveils_next(state) else twist_text(state, state.twists + 1),
        special=plot.special,
        extra=state.extra,
        set_aside=len(state.kidnapped) + state.messiah_offers,
    )


def _villains(state: Legendary) -> tuple[DeckCard, ...]:
    """The Villains that can come up in this game."""
    setup, found = state.setup, []
    added = [state.extra] if state.extra and state.plot.extra == "group" else []
    for group in filter(None, map(cards.groups().get, (*setup.villain_groups, *added, *setup.henchmen))):
        for card in group.cards:
            copies = card.copies
            if group.henchmen:
                entering = setup.solo.henchmen_entering if setup.solo and group.name == setup.henchmen[0] else 0
                copies = henchman_cards(setup, group.name) + entering
            unseen = max(0, copies - state.entered.get(card.name, 0))
            found.append(
                DeckCard(card.name, "Henchmen" if group.henchmen else group.name, card.attack, unseen, bool(card.prey))
            )
    turned = [state.plot.turned, "Hero turned Villain" * ("Unite All Mutantkind" in state.tactics_taken)]
    found += [DeckCard(name, "Other", cards.villain(name).attack or None, None, False) for name in turned if name]
    typed = (name for name in state.entered if name not in cards.villains() and name != setup.mastermind)
    found += [
        DeckCard(n, "Other", state.facts[f"attack:{n}"], None, False, True)
        for n in typed
        if f"attack:{n}" in state.facts
    ]
    return tuple(found)


def status(state: Legendary) -> Status:
    """A draw is no win; `result` tells it from a loss."""
    return "playing" if state.result is None else "won" if state.result == "won" else "lost"


def view(state: Legendary) -> View:
    players, enemies = state.setup.players, [_enemy(state, enemy) for enemy in state.enemies]
    spaces = {enemy.space: enemy for enemy in enemies}
    scores = {player: score(state, player) for player in players}
    best = max(each.vp for each in scores.values())
    heroes = state.setup.heroes + ((state.extra,) if state.extra and state.plot.extra == "hero" else ())
    return View(
        status=status(state),
        result=state.result,
        reason=state.reason,
        closed=state.closed,
        turn=state.player,
        next_turn=state.player if state.turn.again else players[(state.seat + 1) % len(players)],
        round=state.turns // len(players) + 1,
        warm_up=warming_up(state),
        last_turn=state.last_turn,
        city=tuple(spaces.get(space) for space in cards.SPACES),
        escaped=state.escaped,
        carried_off=state.carried_off,
        preying={player: [each.name for each in enemies if each.preying_on == player] for player in players},
        hunters=tuple(each for each in enemies if each.preying_on),
        mastermind=next((each for each in enemies if each.kind == "mastermind"), None) or _defeated(state),
        masterminds=tuple(each for each in enemies if each.kind != "villain"),
        tactics=tuple(each.name for each in masterminds.tactics_unseen(state)),
        strikes=state.strikes,
        scheme=_scheme(state),
        sidekicks=len(state.sidekicks),
        sidekick_recruited=state.turn.sidekick_recruited,
        question=state.questions[0] if state.questions else None,
        heroes=heroes,
        tools=tools_view(state.turn, heroes),
        villains=_villains(state),
        scores=scores,
        winners=tuple(p for p in players if scores[p].vp == best) if state.result in ("won", "draw") else (),
        solo_score=solo_score(state),
        setup=state.setup,
        checklist=checklist(state.setup),
    )
