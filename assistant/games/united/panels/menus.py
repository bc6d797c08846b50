"""The less usual moves, each behind the thing that it changes."""

from functools import partial

from assistant.core.words import counted
from assistant.games.united.panels import facts
from assistant.games.united.panels.base import BattlePanel, owned
from assistant.games.united.panels.tile import state_of
from assistant.games.united.rules import catalogue, printed, ring
from assistant.games.united.rules.battle import VILLAIN
from assistant.games.united.rules.ending import REASONS, Facedown, Lose, Win
from assistant.games.united.rules.heroes import Crisis
from assistant.games.united.rules.missions import RemoveToken, Switch, Token
from assistant.games.united.rules.places import HealHenchman, HitHenchman
from assistant.games.united.rules.rearranging import SwapLocation
from assistant.games.united.rules.turns import Accelerate, Delay, EndTurn, WhoseTurn
from assistant.games.united.rules.values import mission_value
from assistant.games.united.rules.views import MissionView, ThreatView
from assistant.ui.page import Option


def result(panel: BattlePanel) -> None:
    wins = [panel.option(f"{team.name} wins", Win(team=team.name)) for team in panel.view.teams if team.name]
    losses = [panel.option("The heroes lose", Lose())]
    losses += [panel.option(f"Lost: {why}", Lose(reason=reason)) for reason, why in REASONS.items()]
    if panel.view.mode == "super-villain":
        losses[0] = panel.option(f"{panel.view.super_villain or 'The villain'} wins", Lose())
    panel.shell.choose(
        "How did the game end?", [*(wins or [panel.option("The heroes win", Win())]), *losses], columns=1
    )


def _switch(panel: BattlePanel, move: Switch, on: bool, words: tuple[str, str]) -> list[Option]:
    return [
        panel.option(words[on], move.but(on=not on), "Set by hand"),
        panel.option("Follow the missions again", move, "Undoes a switch set by hand"),
    ]


def turn_order(panel: BattlePanel) -> None:
    def really(hero: str) -> None:
        panel.play(WhoseTurn(hero=hero))

    view = panel.view
    nexts = [panel.option(panel.called(name), EndTurn(next=name)) for name in view.heroes]
    nexts.append(panel.option("The villain", EndTurn(next=VILLAIN)))
    key = f"master-plan/{view.villain_id}"
    deck = partial(facts.ask_number, panel, "Master Plan cards", key, view.master_plan_size)
    options = [
        panel.option("Delay the villain", Delay(), "One more hero turn this round"),
        panel.option("Accelerate the villain", Accelerate(), "One hero turn fewer this round"),
        Option("Pass the turn to…", partial(panel.shell.choose, "Who is next?", nexts), "Ends this turn"),
        Option("It is really the turn of…", partial(panel.with_hero, "Whose turn is it?", really), "Spends no turn"),
        panel.option("Master Plan card facedown", Facedown(), "Uses up one card"),
        Option("Master Plan cards left…", partial(panel.correct, "master_plan"), f"Now {view.master_plan}"),
        Option("Hero turns per villain turn…", partial(panel.correct, "hero_turns"), f"Now {view.hero_turns}"),
        *_switch(panel, Switch(what="under_pressure"), view.under_pressure, ("Under Pressure", "Not Under Pressure")),
        Option("Size of the deck…", deck, "For later games"),
    ]
    panel.shell.choose("Turn order and Master Plan", options)


def printed_health(panel: BattlePanel) -> None:
    view = panel.view
    key = printed.health_key(view.villain_id, len(view.heroes))
    heroes = counted(len(view.heroes), "hero", "heroes")
    facts.ask_number(panel, f"Printed health against {heroes}", key, view.printed_health)


def villain(panel: BattlePanel) -> None:
    view = panel.view

    def several(figure: int | None) -> None:
        panel.shell.ask_number("Damage", 2, partial(panel.hit, figure), 1, 99)

    options = [
        Option("Deal several damage…", partial(panel.with_figure, "Damage to which?", several)),
        Option("Enter the whole dashboard…", partial(facts.ask_dashboard, panel), "With counters and Threats"),
        Option("Printed health…", partial(printed_health, panel), "Check your dashboard"),
        *_switch(panel, Switch(what="vulnerable"), panel.team.vulnerable, ("Can be damaged", "Cannot be damaged")),
        Option("Crisis on the dashboard…", partial(panel.correct, "villain_crisis"), f"Now {view.villain_crisis}"),
        Option("KOs so far…", partial(panel.correct, "knockouts"), f"Now {view.knockouts}"),
    ]
    options += [
        Option(f"{line.title}…", partial(facts.ask_line, panel, view.villain, line), line.text)
        for line in view.dashboard
    ]
    panel.shell.choose(view.villain, options)


def mission(panel: BattlePanel, seen: MissionView) -> None:
    team = panel.team.name
    remove = RemoveToken.model_validate({"kind": seen.takes, "team": team or None})
    options = [
        panel.option("An effect removes a pair" if seen.cost else "An effect removes a token", remove),
        Option("Set the count…", partial(panel.correct, mission_value(seen.title, team)), f"Now {seen.placed}"),
        Option("Why?", partial(panel.shell.why, seen.rule), "Read the rule"),
    ]
    if seen.title in printed.MISSION_SIZES:
        size = partial(facts.ask_number, panel, "Slots on the card", printed.mission_key(seen.title, bool(team)))
        source = "a stand-in" if team else "from one fan source"
        options.insert(
            2, Option("Slots on the card…", partial(size, seen.size), f"{seen.size}, {source}: check your card")
        )
    panel.shell.choose(seen.title, options)


def move(panel: BattlePanel) -> None:
    view = panel.view

    def where(name: str, hero: str | None, figure: int | None) -> None:
        moves = [ring.MoveFigure(location=place, hero=hero, figure=figure) for place in view.locations]
        panel.shell.choose(f"Move {name} to", [panel.option(each.location, each) for each in moves])

    options = [
        Option(panel.called(each.name), partial(where, panel.called(each.name), each.name, None), each.location)
        for each in view.seats
    ]
    options += [
        Option(each.name, partial(where, each.name, None, number), each.location)
        for number, each in enumerate(view.figures, 1)
        if each.health != 0
    ]
    panel.shell.choose("Who moves?", options)


def _which_threat(panel: BattlePanel, threat: ThreatView) -> None:
    names = panel.view.threat_names
    moves = [ring.SetThreat(location=threat.location, card=card) for card in range(1, len(names) + 1)]
    panel.shell.choose("Which Threat lies here?", [panel.option(*pair) for pair in zip(names, moves, strict=True)])


def _swap(panel: BattlePanel, place: str) -> None:
    def take(name: str) -> bool:
        return panel.play(SwapLocation(location=place, new_location=name))

    names = catalogue.names("locations", owned(panel))
    options = [Option(name, partial(take, name)) for name in names if name not in panel.view.locations]
    panel.shell.choose(f"Which Location replaces {place}?", options, typed=take)


def _where(panel: BattlePanel, threat: ThreatView) -> str:
    return threat.location if threat.location in panel.view.locations else "Outside the ring"


def locations(panel: BattlePanel) -> None:
    view = panel.view
    threats = [*sorted(view.threats, key=lambda each: view.locations.index(each.location)), *view.outside_threats]
    options = [Option(_where(panel, each), partial(location, panel, each), state_of(each)) for each in threats]
    panel.shell.choose("Threats and Locations", options, columns=2)


def location(panel: BattlePanel, threat: ThreatView) -> None:
    place = threat.location
    if threat.cleared:
        options = [panel.option("Put the Threat back", ring.SetThreat(location=place), "The missions stay as they are")]
    else:
        cleared = Token(kind="cleared", location=place, team=panel.team.name or None)
        options = [
            panel.option("Clear the Threat", cleared, "Its token goes to the mission"),
            panel.option("Discard the Threat", ring.SetThreat(location=place, cleared=True), "No token"),
        ]
    if threat.health and place in panel.view.locations:
        hit = HitHenchman(location=place, team=panel.team.name or None)
        several = partial(panel.shell.ask_number, "Damage", 2, lambda n: panel.play(hit.but(amount=n)), 1, 99)
        options[:0] = [
            panel.option(f"1 damage to {threat.name}", hit, f"{threat.health} health left"),
            Option("Deal several damage…", several),
        ]
        options.append(panel.option(f"{threat.name} gains 1 health", HealHenchman(location=place)))
    elif threat.henchman and not threat.cleared:
        key = f"threat-health/{panel.view.villain_id}/{threat.card}"
        options.append(Option("Enter its health…", partial(facts.ask_number, panel, threat.name, key, None)))
    options.append(Option("Another Threat lies here…", partial(_which_threat, panel, threat)))
    # The view lists the effect's key first, and the sheet asks for the name first.
    asked = dict(reversed([*zip(threat.facts, (("Effect", ""), ("Name", threat.name)), strict=False)]))
    if asked:
        options.append(Option("Enter it from the card…", partial(facts.ask_texts, panel, threat.name, asked)))
    if place in panel.view.locations:
        options.append(panel.option("Add a Crisis token", Crisis(location=place), f"Now {threat.crisis}"))
        if threat.crisis:
            options.append(panel.option("Remove a Crisis token", Crisis(location=place, amount=-1)))
        options.append(Option("Swap this Location…", partial(_swap, panel, place)))
    about = f"{threat.name}: {threat.text}" if threat.text else f"{threat.name}: see the card."
    agreed = any(line.source == "agreed" for line in panel.view.dashboard)
    if threat.text and not agreed and not any(key in asked for key, _text in panel.view.entered):
        about += " From one fan source: check your card."
    if threat.about_location:
        about = threat.about_location if threat.cleared else f"{about}\n\n{threat.about_location}"
    panel.shell.choose(_where(panel, threat), options, text=about, columns=2)
