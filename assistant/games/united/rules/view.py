"""All that is derived from a game: what the panels show and scripts receive."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.core.game import Status
from assistant.core.model import State
from assistant.games.united.rules import bam, dna, dna_layout, health, printed
from assistant.games.united.rules.checklist import checklist
from assistant.games.united.rules.heroes import X_MAN, X_MAN_REMINDER
from assistant.games.united.rules.state import RING, VILLAIN, Battle, Mode, Threat
from assistant.games.united.rules.training import NONE_LEFT
from assistant.games.united.rules.turn_order import coming, hero_turns
from assistant.games.united.rules.view_parts import (
    BamStepView,
    BamView,
    FigureView,
    HeroView,
    MissionView,
    Step,
    TeamView,
    ThreatView,
    TrackView,
    TrainingView,
)
from assistant.games.united.rules.villains import stack, villain_named, villain_of


@dataclass(frozen=True)
class BattleView:
    status: Status
    ending: str
    mode: Mode
    villain: str
    villain_id: str
    game: int
    locked_heroes: tuple[str, ...]
    round: int
    turn: str
    coming: tuple[str, ...]
    hero_turns: int
    master_plan: int
    heroes: tuple[str, ...]
    seats: tuple[HeroView, ...]
    plays_at_random: bool
    getting_up: bool
    knockouts: int
    banished: tuple[str, ...]
    under_pressure: bool
    vulnerable: bool | dict[str, bool]
    villain_health: int | None
    health_sum: str
    figures: tuple[FigureView, ...]
    armour: bool
    villain_crisis: int
    about_to_fall: str | None
    gene_pool: int
    dashboard: tuple[printed.Line, ...]
    bam_order: tuple[str, ...]
    bam_steps: tuple[BamStepView, ...]
    bam: BamView | None
    missions: dict[str, int]
    missions_done: int
    card_draws: int
    teams: tuple[TeamView, ...]
    dna: tuple[tuple[bool, ...], ...]
    dna_track: TrackView | None
    training: TrainingView
    mirror: bool
    own_deal: bool
    locations: tuple[str, ...]
    threats: tuple[ThreatView, ...]
    outside_threats: tuple[ThreatView, ...]
    threat_names: tuple[str, ...]
    setup: tuple[Step, ...]
    question: str
    until_villain: int


def _threat(battle: Battle, threat: Threat, location: str, crisis: int = 0) -> ThreatView:
    card = printed.threat_card(battle, threat)
    text = f"{card.text} To clear: {card.clear}." if card.clear else card.text
    return ThreatView(card.name, threat.phoenix_force, threat.cleared, threat.card, text, location, crisis)


def _team(battle: Battle, index: int) -> TeamView:
    villain, team = villain_of(battle), battle.teams[index]
    missions = tuple(
        MissionView(each.title, villain.placed(battle, index, each), each.size, each.takes, each.cost, each.rule)
        for each in villain.missions(battle)
    )
    needs = "" if team.can_damage else villain.protection(battle, team.done) or "the switch turned on"
    wanted = dna.wanted(battle, index) if villain.has_dna_track else ""
    initiative = battle.versus and battle.initiative == index
    return TeamView(team.name, missions, team.can_damage, needs, team.damage, initiative, wanted)


def _bam(battle: Battle, steps: tuple[BamStepView, ...]) -> BamView | None:
    walk = battle.bam
    if walk is None:
        return None
    effect, text = bam.effect_at(battle, walk.step), steps[walk.step].text
    if effect and walk.by_position:
        text = bam.outcome(battle, walk, effect)
    hit, options = (tuple(battle.heroes[seat].name for seat in seats) for seats in (walk.hit, bam.candidates(battle)))
    return BamView(walk.step + 1, stack(battle)[walk.step].bam_title, text, hit, options)


def _training(battle: Battle) -> TrainingView:
    piles = battle.training
    deck, discard, offered = (piles.deck, piles.discard, piles.offered) if piles else ((), (), ())
    why = "" if deck or discard or offered else NONE_LEFT if piles else "Camp Hammond is not in this game."
    return TrainingView(
        in_play=piles is not None,
        deck=len(deck),
        discard=len(discard),
        offered=offered,
        offered_to=battle.heroes[piles.offered_to].name if piles and offered else None,
        held={hero.name: hero.training for hero in battle.heroes},
        deck_cards=tuple(sorted(deck)),
        discard_cards=discard,
        drawable=tuple(sorted(deck if len(deck) >= 2 else deck + discard)),
        names=tuple(printed.training_name(battle, card) for card in printed.TRAINING_CARDS),
        effects=tuple(battle.fact(f"training-effect/{card}", "") for card in printed.TRAINING_CARDS),
        unavailable=why,
    )


def _track(battle: Battle) -> TrackView:
    choice, answers = battle.dna.choice, {}
    if choice and choice.taken:
        answers = {name: f"Take the {name} one" for name, slot in choice.options.items() if slot != choice.taken}
    elif choice:
        answers = {name: name.capitalize() for name in choice.options}
        answers["none"] = "Neither" if len(answers) == 2 else "Leave it"
    return TrackView(
        layout=dna_layout.layout_of(battle),
        example=dna_layout.LAYOUT not in battle.facts,
        open=tuple(sorted({slot for team in range(len(battle.teams)) for slot in dna.open_slots(battle, team)})),
        pressure_column=battle.facts.get(dna_layout.MARKER),
        choices=answers,
        must_choose=bool(choice and not choice.taken),
    )


def _question(battle: Battle) -> str:
    """The most pressing of the open questions. One that can wait comes first only just after it was asked."""
    choice, offered = battle.dna.choice, battle.training and battle.training.offered
    questions = (
        ("blow", battle.blow),
        ("training", offered and battle.asked == "training"),
        ("dna", choice and (battle.asked == "dna" or not choice.taken)),
        ("banishment", any(hero.name in battle.banished for hero in battle.heroes)),
        ("bam", battle.bam),
        ("random-card", battle.turn.crisis_due),
        ("training", offered),
    )
    return next((name for name, is_open in questions if is_open and not battle.result), "")


def _health_sum(battle: Battle) -> str:
    base = health.base_health(battle)
    if base is None:
        return "not entered"
    if battle.beneath:
        return f"{base} + {len(battle.beneath)} beaten"
    return f"began at {base}" if any(figure.damage < 0 for figure in battle.figures) else f"of {base}"


def bam_steps(state: State, villains: Iterable[str]) -> tuple[BamStepView, ...]:
    lines = [(villain_named(name), printed.line(state, name, "bam")) for name in villains]
    return tuple(
        BamStepView(villain.short, line.text, line.source, line.key, villain.bam_gives_armour)
        for villain, line in lines
    )


def view(battle: Battle) -> BattleView:
    villain, ring, steps = villain_of(battle), battle.locations, bam_steps(battle, (battle.villain, *battle.beneath))
    teams = tuple(_team(battle, index) for index in range(len(battle.teams)))
    figures = tuple(
        FigureView(health.figure_name(battle, index), health.health(battle, index), ring[figure.at].name)
        for index, figure in enumerate(battle.figures)
    )
    track = _track(battle) if villain.has_dna_track else None
    placed = {
        mission.title: len(battle.dna.filled) if track else sum(team.missions[index].placed for team in teams)
        for index, mission in enumerate(teams[0].missions)
    }
    from_start = [ring[(battle.start + steps) % RING] for steps in range(RING)]
    return BattleView(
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
        seats=tuple(
            HeroView(
                name=hero.name,
                player=hero.player,
                team=hero.team,
                location=ring[hero.at].name,
                down=hero.down,
                banished=hero.name in battle.banished,
                crisis=hero.crisis,
                tokens=hero.tokens,
                reminder=X_MAN_REMINDER if hero.name == X_MAN else "",
            )
            for hero in battle.heroes
        ),
        plays_at_random=battle.turn.crisis_due > 0,
        getting_up=battle.turn.getting_up,
        knockouts=battle.knockouts,
        banished=battle.banished,
        under_pressure=battle.under_pressure,
        vulnerable={team.name: team.vulnerable for team in teams} if battle.versus else teams[0].vulnerable,
        villain_health=None if figures[0].health is None else sum(figure.health or 0 for figure in figures),
        health_sum=_health_sum(battle),
        figures=figures,
        armour=battle.armour,
        villain_crisis=battle.crisis,
        about_to_fall=figures[battle.blow.figure].name if battle.blow else None,
        gene_pool=battle.gene_pool,
        dashboard=printed.dashboard(battle),
        bam_order=tuple(step.villain for step in steps),
        bam_steps=steps,
        bam=_bam(battle, steps),
        missions=placed,
        missions_done=max(len(team.done) for team in battle.teams),
        card_draws=sum(team.has_drawn for team in battle.teams),
        teams=teams,
        dna=tuple(
            tuple((column, row) in battle.dna.filled for row in range(len(slots)))
            for column, slots in enumerate(track.layout if track else ())
        ),
        dna_track=track,
        training=_training(battle),
        mirror=battle.mirror,
        own_deal=battle.own_deal,
        locations=tuple(each.name for each in ring),
        threats=tuple(_threat(battle, each.threat, each.name, each.crisis) for each in from_start),
        outside_threats=tuple(_threat(battle, threat, "outside") for threat in battle.outside),
        threat_names=tuple(printed.threat_card(battle, Threat(card=n + 1)).name for n in range(villain.threat_count)),
        setup=tuple(checklist(battle)),
        question=_question(battle),
        until_villain=len(coming(battle)) + (battle.turn.hero is not None),
    )
