"""All that is derived from a game: what the panels show and scripts receive."""

from collections.abc import Iterable
from typing import Any

from assistant.core.model import State
from assistant.core.moved import answer_moved_names
from assistant.core.words import counted
from assistant.games.united.rules import bam, counters, health, locations, printed, solo, views
from assistant.games.united.rules.bam_steps import effect_at
from assistant.games.united.rules.battle import RING, VILLAIN, Battle, Hero, Threat
from assistant.games.united.rules.checklist import checklist
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.questions import open_questions
from assistant.games.united.rules.turn_order import coming, hero_turns
from assistant.games.united.rules.views import (
    BamStepView,
    BamView,
    FigureView,
    HeroView,
    MissionView,
    TeamView,
    ThreatView,
)
from assistant.games.united.rules.villains import stack, villain_named, villain_of


def _joined(parts: Iterable[dict[str, Any]]) -> dict[str, Any]:
    return {name: value for part in parts for name, value in part.items()}


def _hero(battle: Battle, hero: Hero) -> HeroView:
    pool = battle.heroes[0].tokens if battle.solo else hero.tokens
    tokens = sum(pool.values())
    holds = [
        *villain_of(battle).marks(battle, hero),
        f"{hero.crisis} Crisis" if hero.crisis else "",
        *(held for pack in packs() for held in pack.holds(hero)),
        counted(tokens, "shared token" if battle.solo else "token") if tokens else "",
    ]
    return HeroView(
        name=hero.name,
        player=hero.player,
        team=hero.team,
        location=battle.locations[hero.at].name,
        down=hero.down,
        banished=hero.name in battle.banished,
        crisis=hero.crisis,
        tokens=pool,
        reminder=" ".join(filter(None, (pack.reminder(hero) for pack in packs()))),
        holds=tuple(filter(None, holds)),
    )


def _threat(battle: Battle, threat: Threat, location: str, crisis: int = 0) -> ThreatView:
    card, key = printed.threat_card(battle, threat), f"{battle.villain}/{threat.card}"
    own_facts = (f"threat-effect/{key}", f"threat/{key}") if threat.card else ()
    there: dict[str, Any] = {}
    if printed_there := locations.card_of(location, battle.content):
        there = {
            "slots": printed_there.slots,
            "civilians": printed_there.civilians,
            "thugs": printed_there.thugs,
            "effect": printed_there.effect,
            "about_location": printed_there.about,
        }
    return whole(ThreatView)(
        name=card.name,
        cleared=threat.cleared,
        card=threat.card,
        text=f"{card.text} To clear: {card.clear}.".lstrip() if card.clear else card.text,
        location=location,
        crisis=crisis,
        guest=bool(card.fact),
        facts=(card.fact,) if card.fact else own_facts,
        henchman=card.henchman,
        health=locations.henchman_health(battle, threat, location),
        **_joined((there, *(pack.threat_view(threat) for pack in packs()))),
    )


def _team(battle: Battle, index: int) -> TeamView:
    villain, team = villain_of(battle), battle.teams[index]
    wants = villain.wants(battle, index)
    missions = tuple(
        MissionView(each.title, villain.placed(battle, index, each), each.size, each.takes, each.cost, each.rule, wants)
        for each in villain.missions(battle)
    )
    return whole(TeamView)(
        name=team.name,
        missions=missions,
        vulnerable=team.can_damage,
        needs="" if team.can_damage else villain.protection(battle, team.done) or "the switch turned on",
        damage=team.damage,
        initiative=battle.versus and battle.initiative == index,
        **_joined(pack.team_view(battle, index) for pack in packs()),
    )


def _reached(battle: Battle) -> tuple[str, ...]:
    seats = {*(battle.bam.hit if battle.bam else ()), *bam.candidates(battle)}
    if at_once := battle.whole_bam:
        seats |= {each.seat for each in at_once.strikes} | {seat for pick in at_once.picks for seat in pick.seats}
    return tuple(battle.heroes[seat].name for seat in sorted(seats))


def _winners(battle: Battle) -> tuple[str, ...]:
    """The players who won, or their heroes where no player is named."""
    if battle.result == "lost" and battle.mode == "super-villain":
        return (battle.super_villain or villain_of(battle).short,)
    if battle.result != "won":
        return ()
    # Outside Team vs Team neither a hero's team nor the winning one has a name.
    return tuple(dict.fromkeys(hero.player or hero.name for hero in battle.heroes if hero.team == battle.winning_team))


def _bam(battle: Battle, steps: tuple[BamStepView, ...]) -> BamView | None:
    walk = battle.bam
    if walk is None:
        return None
    effect, text = effect_at(battle, walk.step), steps[walk.step].text
    if effect and walk.by_position:
        text = bam.outcome(battle, walk, effect)
    hit, options = (tuple(battle.heroes[seat].name for seat in seats) for seats in (walk.hit, bam.candidates(battle)))
    return BamView(walk.step + 1, stack(battle)[walk.step].bam_title, text, hit, options)


def _health_sum(battle: Battle) -> str:
    base = health.base_health(battle)
    if base is None:
        return "not entered"
    if battle.beneath:
        return f"{base} + {len(battle.beneath)} beaten"
    return f"began at {base}" if any(figure.damage < 0 for figure in battle.figures) else f"of {base}"


def bam_steps(state: State, villains: Iterable[str]) -> tuple[BamStepView, ...]:
    lines = [(villain_named(name, state.content), printed.line(state, name, "bam")) for name in villains]
    return tuple(
        BamStepView(villain.short, line.text, line.source, line.key, villain.bam_gives_armour)
        for villain, line in lines
    )


def view(battle: Battle) -> views.BattleView:
    villain, ring, steps = villain_of(battle), battle.locations, bam_steps(battle, (battle.villain, *battle.beneath))
    teams = tuple(_team(battle, index) for index in range(len(battle.teams)))
    figures = tuple(
        FigureView(
            health.figure_name(battle, index),
            health.health(battle, index),
            ring[figure.at].name,
            villain.extra_health(index, len(battle.heroes)),
        )
        for index, figure in enumerate(battle.figures)
    )
    from_start = [ring[(battle.start + steps) % RING] for steps in range(RING)]
    return whole(views.BattleView)(
        status=battle.result or "playing",
        ending=battle.ending,
        mode=battle.mode,
        villain=villain.short,
        villain_id=villain.name,
        game=battle.number,
        locked_heroes=battle.locked,
        round=battle.turn.round,
        turn=VILLAIN if battle.turn.hero is None else battle.heroes[battle.turn.hero].name,
        coming=(*(battle.heroes[seat].name for seat in coming(battle)), VILLAIN),
        hero_turns=hero_turns(battle),
        master_plan=battle.master_plan,
        heroes=tuple(hero.name for hero in battle.heroes),
        seats=tuple(_hero(battle, hero) for hero in battle.heroes),
        getting_up=battle.turn.getting_up,
        knockouts=battle.knockouts,
        banished=battle.banished,
        under_pressure=battle.under_pressure,
        vulnerable={team.name: team.vulnerable for team in teams} if battle.versus else teams[0].vulnerable,
        villain_health=None if figures[0].health is None else sum(figure.health or 0 for figure in figures),
        health_sum=_health_sum(battle),
        figures=figures,
        villain_crisis=battle.crisis,
        dashboard=printed.dashboard(battle),
        bam_order=tuple(step.villain for step in steps),
        bam_steps=steps,
        bam=_bam(battle, steps),
        missions={each.title: villain.tokens_placed(battle, each) for each in villain.missions(battle)},
        missions_done=max(len(team.done) for team in battle.teams),
        card_draws=sum(team.has_drawn for team in battle.teams),
        teams=teams,
        mirror=battle.mirror,
        own_deal=battle.own_deal,
        locations=tuple(each.name for each in ring),
        threats=tuple(_threat(battle, each.threat, each.name, each.crisis) for each in from_start),
        outside_threats=tuple(_threat(battle, threat, "outside") for threat in battle.outside),
        threat_names=tuple(
            printed.threat_card(battle, whole(Threat)(card=n + 1)).name for n in range(villain.threat_count)
        ),
        setup=tuple(checklist(battle)),
        question="" if battle.result else next((question.id for question in open_questions(battle)), ""),
        until_villain=len(coming(battle)) + (battle.turn.hero is not None),
        winners=_winners(battle),
        winning_team=battle.winning_team,
        winner_confirmed=bool(battle.winner),
        super_villain=battle.super_villain,
        bam_done=battle.turn.bam_done,
        bam_reached=_reached(battle),
        numbers=(*villain.numbers(battle), *counters.tracked(battle), *solo.tracked(battle)),
        conditions=tuple(word for each in stack(battle) for word in each.conditions(battle)),
        printed_health=health.base_health(battle),
        master_plan_size=printed.master_plan_size(battle.facts, battle.villain, len(battle.heroes), battle.content),
        overflow_needs_location=battle.mirror and villain.overflow_needs_location,
        entered=tuple((key, text) for key, text in battle.facts.items() if isinstance(text, str)),
        solo=battle.solo,
        solo_knockouts=battle.solo_knockouts,
        challenges=battle.challenges,
        has_health=villain.has_health or figures[0].health is not None,
        bam_figures=tuple(figure + 1 for figure in villain.bam_figures(health.standing(battle))),
        hero_turns_left=len(coming(battle)),
        shielded_by=villain.shielded_by(battle),
        **_joined(pack.view(battle) for pack in packs()),
    )


answer_moved_names(__name__)
