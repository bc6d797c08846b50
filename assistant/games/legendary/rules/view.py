"""All that is derived: what the panels show and scripts receive."""

from assistant.core.game import Status
from assistant.games.legendary.rules import boosts, cards, deck, duel, facts, masterminds, prey
from assistant.games.legendary.rules.attack import attack, bonuses, worked
from assistant.games.legendary.rules.checklist import checklist, henchmen_entering, sidekick_total
from assistant.games.legendary.rules.ending import loss_count
from assistant.games.legendary.rules.faces import face
from assistant.games.legendary.rules.fights import is_duel
from assistant.games.legendary.rules.goal import goal
from assistant.games.legendary.rules.outside import ROLES, may_ascend
from assistant.games.legendary.rules.pack import scheme_rules, sidekick_rules, tactic_rules, villain_rules
from assistant.games.legendary.rules.score import score, scoring_cards, solo_score
from assistant.games.legendary.rules.shown import Counter as Counter
from assistant.games.legendary.rules.shown import DeckCard as DeckCard
from assistant.games.legendary.rules.shown import EnemyView as EnemyView
from assistant.games.legendary.rules.shown import Loss as Loss
from assistant.games.legendary.rules.shown import SchemeView as SchemeView
from assistant.games.legendary.rules.shown import SidekickView as SidekickView
from assistant.games.legendary.rules.shown import View as View
from assistant.games.legendary.rules.state import Enemy, GameState
from assistant.games.legendary.rules.tools import tools_view
from assistant.games.legendary.rules.turns import warming_up
from assistant.games.legendary.rules.twist_text import twist_text
from assistant.games.legendary.rules.twists import unveils_next
from assistant.games.legendary.rules.values import table_values
from assistant.games.legendary.rules.veiled import extra_choices


def _enemy(state: GameState, enemy: Enemy) -> EnemyView:
    card, now = state.card(enemy.name), attack(state, enemy)
    printed, bodyguard = state.printed(enemy), villain_rules(enemy.name, state.content).bodyguard(enemy)
    reminders = {"Special": card.special, "Ambush": card.ambush, "Fight": card.fight, "Escape": card.escape}
    if enemy.kind != "villain":
        reminders = {"Special": masterminds.special_text(state), "Strike": masterminds.next_strike(state, enemy)}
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
        varies=face(state).varies if leads else enemy.kind == "villain" and boosts.varies(state, enemy.name),
        by_hand=f"attack:{enemy.id}" in state.overrides,
        bodyguard=bodyguard,
        finish=prey.finish_on(state, enemy, enemy.preying_on) if enemy.preying_on else "",
        to_read=tuple(each.title() for each in card.has if enemy.kind == "villain" and each.title() not in shown),
        role=ROLES.get(enemy.aside, ""),
        face=state.face if leads else "",
    )


def _defeated(state: GameState) -> EnemyView:
    leader = state.leader
    printed = leader.epic_attack if state.setup.epic else leader.attack
    as_printed = Enemy(id=f"{leader.name} #1", name=leader.name, kind="mastermind", printed=printed)
    return _enemy(state.but(overrides={}), as_printed)


def _scheme(state: GameState) -> SchemeView:
    plot, aim, set_aside = state.plot, goal(state), scheme_rules(state).set_aside(state)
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
        loss=Loss(aim.label, aim.counts, loss_count(state), aim.limit) if aim.limit else None,
        decks=tuple(plot.decks),
        twist=plot.twist,
        next_twist="It unveils the Scheme." if unveils_next(state) else twist_text(state, state.twists + 1),
        special=plot.special,
        extra=state.extra,
        set_aside=set_aside.cards if set_aside else 0,
        claim=set_aside,
        adds=plot.extra,
        extras=tuple(extra_choices(state, state.setup.boxes_in_use)) if plot.extra else (),
        evil=" ".join(f"{state.setup.word('Evil Wins')}: {each}" for each in (plot.evil, state.leader.evil) if each),
        doubt=" ".join(filter(None, (plot.doubt, state.leader.doubt))),
    )


def deck_cards(state: GameState) -> tuple[DeckCard, ...]:
    """The Villains that can come up in this game."""
    setup, found = state.setup, []
    for group in deck.groups_in_play(state):
        entering = henchmen_entering(setup) if group.name in setup.henchmen[:1] else 0
        counts = state.deck.exact and deck.is_whole(state, group)
        for card in group.cards:
            copies = deck.copies(state, group, card)
            unseen = max(0, copies + entering - state.entered.get(card.name, 0))
            left = max(0, copies + state.deck.villains.get(card.name, 0)) if counts else None
            home = "Henchmen" if group.henchmen else group.name
            varies, bonus = boosts.varies(state, card.name), sum(each.amount for each in boosts.given(state, card.name))
            found.append(
                DeckCard(
                    card.name, home, card.attack, unseen, bool(card.prey), False, left, group.henchmen, varies, bonus
                )
            )
    turned = [state.plot.turned, *(tactic_rules(state, name).turns_into for name in state.tactics_taken)]
    turned.append((setup.epic and state.leader.epic_turned) or state.leader.turned)
    found += [
        DeckCard(name, "Other", state.card(name).attack or None, None, False) for name in dict.fromkeys(turned) if name
    ]
    typed = facts.known(state.facts, "attack")
    names = (name for name in state.entered if name in typed and not state.card(name).box and name != setup.mastermind)
    return (*found, *(DeckCard(name, "Other", typed[name], None, False, True) for name in names))


def heroes_in_play(state: GameState) -> tuple[str, ...]:
    return state.setup.heroes + ((state.extra,) if state.extra and state.plot.extra == "hero" else ())


def _villains(state: GameState) -> list[cards.Villain]:
    return [card for group in deck.groups_in_play(state) for card in group.cards]


def _shatters(state: GameState) -> bool:
    heroes = filter(None, map(cards.heroes(state.content).get, heroes_in_play(state)))
    keywords = [card.keywords for card in (*state.setup.sidekick_cards, *(c for hero in heroes for c in hero.cards))]
    keywords += [card.keywords for card in _villains(state)]
    return any("Shatter" in each for each in keywords) or state.leader.shatter_cost > 0


def status(state: GameState) -> Status:
    """A draw is no win; `result` tells it from a loss."""
    return "playing" if state.result is None else "won" if state.result == "won" else "lost"


def view(state: GameState) -> View:
    players, enemies = state.setup.players, [_enemy(state, enemy) for enemy in state.enemies]
    spaces = {enemy.space: enemy for enemy in enemies}
    scores = {player: score(state, player) for player in players}
    best = max(each.vp for each in scores.values())
    heroes, tactics = heroes_in_play(state), masterminds.tactics_unseen(state)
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
        tactics=tuple(each.name for each in tactics),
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
        aside=tuple(each for each in enemies if each.role),
        tactics_in_all=state.setup.tactics,
        asks_tactic=len(tactics) > 1 and any(each.fight for each in tactics),
        transforms=state.leader.reverse is not None,
        may_ascend=tuple(may_ascend(state)),
        shatters=_shatters(state),
        piles_counted=state.piles_counted,
        this_turn=state.turn,
        gained_as_heroes=tuple(card.name for card in _villains(state) if card.becomes == "hero"),
        tactics_won=masterminds.tactics_won(state),
    )
