"""All that is derived: what the panels show and scripts receive."""

from dataclasses import dataclass, field

from assistant.core.game import Result, Status
from assistant.games.legendary.rules import cards, deck, duel, facts, masterminds, prey
from assistant.games.legendary.rules.attack import attack, bonuses, worked
from assistant.games.legendary.rules.checklist import Checklist, checklist, sidekick_total
from assistant.games.legendary.rules.ending import loss_count
from assistant.games.legendary.rules.fights import is_duel
from assistant.games.legendary.rules.pack import (
    SetAside,
    Way,
    scheme_rules,
    sidekick_rules,
    tactic_rules,
    villain_rules,
)
from assistant.games.legendary.rules.score import Score, SoloScore, score, scoring_cards, solo_score
from assistant.games.legendary.rules.state import Ending, Enemy, GameState, Lineup, Question
from assistant.games.legendary.rules.tools import Tools, tools_view
from assistant.games.legendary.rules.turns import warming_up
from assistant.games.legendary.rules.twist_text import twist_text
from assistant.games.legendary.rules.twists import unveils_next
from assistant.games.legendary.rules.values import table_values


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
    vp: int | None = None
    henchman: bool = False
    varies: bool = False
    """Its Attack depends on something that the app does not follow, so the players set it."""
    by_hand: bool = False
    bodyguard: int = 0
    finish: str = ""
    """While it Preys: what its Finish will do, and to whom."""
    to_read: tuple[str, ...] = ()
    """Its abilities that the app has no words for."""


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
    claim: SetAside | None = None
    adds: str = ""
    """`hero` or `group`, where the Scheme brings in an extra one."""


@dataclass(frozen=True)
class DeckCard:
    name: str
    group: str
    attack: int | None
    unseen: int | None
    """Copies that have not come up yet, where that is known."""
    preys: bool
    typed: bool = False
    left: int | None = None
    """Copies in the Villain Deck now, where that is known."""
    henchman: bool = False


@dataclass(frozen=True)
class Counter:
    """A number that the `correct` move can set."""

    label: str
    now: int


@dataclass(frozen=True)
class SidekickView:
    name: str
    hero_class: str
    ways: tuple[Way, ...]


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
    setup: Lineup
    checklist: Checklist
    villain_deck: deck.VillainDeck | None = None
    mirrored: bool | None = None
    ending: Ending | None = None
    spaces: tuple[str, ...] = cards.SPACES
    counters: dict[str, Counter] = field(default_factory=dict)
    sidekick_cards: tuple[SidekickView, ...] = ()
    has_sidekicks: bool = True
    scoring_cards: dict[str, int | None] = field(default_factory=dict)
    typed: dict[str, int] = field(default_factory=dict)
    """The printed facts that the players have entered."""


def _enemy(state: GameState, enemy: Enemy) -> EnemyView:
    card, now = state.card(enemy.name), attack(state, enemy)
    printed, bodyguard = state.printed(enemy), villain_rules(enemy.name, state.content).bodyguard(enemy)
    reminders = {"Special": card.special, "Ambush": card.ambush, "Fight": card.fight, "Escape": card.escape}
    if enemy.kind != "villain":
        reminders = {"Special": masterminds.special_text(state), "Strike": masterminds.strike_text(state, enemy)}
    if (what := prey.compares(state, enemy)) or enemy.preying_on:
        reminders |= {"Prey": what and f"On the {what}.", "Finish the Prey": prey.finish_text(state, enemy)}
    shown = {when: text for when, text in reminders.items() if text}
    duels, leads = is_duel(state, enemy), enemy.kind == "mastermind"
    return EnemyView(
        id=enemy.id,
        name=enemy.name,
        kind=enemy.kind,
        attack=now,
        known=printed is not None,
        sum=worked(printed, enemy.modifiers, bonuses(state, enemy)),
        shattered=any(each.kind == "shatter" for each in enemy.modifiers),
        bystanders=enemy.bystanders,
        space=None if enemy.space is None else state.spaces[enemy.space],
        preying_on=enemy.preying_on,
        duel=duels,
        payers=tuple(duel.payers(state.turn, bodyguard or now)) if duels else (),
        guarded=bodyguard > 0,
        reminders=shown,
        brief=masterminds.brief(state) if leads else "",
        tactics_left=state.tactics_left if leads else 0,
        vp=0 if card.becomes else enemy.vp,
        henchman=any(card in group.cards for group in deck.groups_in_play(state) if group.henchmen),
        varies=state.leader.varies if leads else card.varies,
        by_hand=f"attack:{enemy.id}" in state.overrides,
        bodyguard=bodyguard,
        finish=prey.finish_on(state, enemy, enemy.preying_on) if enemy.preying_on else "",
        to_read=tuple(each.title() for each in card.has if enemy.kind == "villain" and each.title() not in shown),
    )


def _defeated(state: GameState) -> EnemyView:
    leader = state.leader
    printed = leader.epic_attack if state.setup.epic else leader.attack
    as_printed = Enemy(id=f"{leader.name} #1", name=leader.name, kind="mastermind", printed=printed)
    return _enemy(state.but(overrides={}), as_printed)


def _scheme(state: GameState) -> SchemeView:
    plot, set_aside = state.plot, scheme_rules(state).set_aside(state)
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
        set_aside=set_aside.cards if set_aside else 0,
        claim=set_aside,
        adds=plot.extra,
    )


def deck_cards(state: GameState) -> tuple[DeckCard, ...]:
    """The Villains that can come up in this game."""
    setup, found = state.setup, []
    for group in deck.groups_in_play(state):
        entering = setup.solo.henchmen_entering if setup.solo and group.name in setup.henchmen[:1] else 0
        for card in group.cards:
            unseen = max(0, deck.copies(state, group, card) + entering - state.entered.get(card.name, 0))
            left = max(0, deck.copies_left(state, card.name) or 0) if state.deck.exact else None
            home = "Henchmen" if group.henchmen else group.name
            found.append(DeckCard(card.name, home, card.attack, unseen, bool(card.prey), False, left, group.henchmen))
    turned = [state.plot.turned, *(tactic_rules(state, name).turns_into for name in state.tactics_taken)]
    turned.append(state.leader.turned)
    found += [
        DeckCard(name, "Other", state.card(name).attack or None, None, False) for name in dict.fromkeys(turned) if name
    ]
    typed = facts.known(state.facts, "attack")
    names = (name for name in state.entered if name in typed and not state.card(name).box and name != setup.mastermind)
    return (*found, *(DeckCard(name, "Other", typed[name], None, False, True) for name in names))


def heroes_in_play(state: GameState) -> tuple[str, ...]:
    return state.setup.heroes + ((state.extra,) if state.extra and state.plot.extra == "hero" else ())


def status(state: GameState) -> Status:
    """A draw is no win; `result` tells it from a loss."""
    return "playing" if state.result is None else "won" if state.result == "won" else "lost"


def view(state: GameState) -> View:
    players, enemies = state.setup.players, [_enemy(state, enemy) for enemy in state.enemies]
    spaces = {enemy.space: enemy for enemy in enemies}
    scores = {player: score(state, player) for player in players}
    best = max(each.vp for each in scores.values())
    heroes = heroes_in_play(state)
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
        city=tuple(spaces.get(space) for space in state.spaces),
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
        villains=deck_cards(state),
        scores=scores,
        winners=tuple(p for p in players if scores[p].vp == best) if state.result in ("won", "draw") else (),
        solo_score=solo_score(state),
        setup=state.setup,
        checklist=checklist(state.setup),
        villain_deck=deck.villain_deck(state),
        mirrored=state.mirrored,
        ending=state.ending,
        spaces=state.spaces,
        counters={key: Counter(value.label, value.now) for key, value in table_values(state).items()},
        sidekick_cards=tuple(
            SidekickView(card.name, card.hero_class, tuple(sidekick_rules(card).ways))
            for card in state.setup.sidekick_cards
        ),
        has_sidekicks=sidekick_total(state.setup) > 0,
        scoring_cards=scoring_cards(state),
        typed=state.facts,
    )
