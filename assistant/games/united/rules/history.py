"""A finished game, as History keeps it."""

from collections.abc import Iterable

from assistant.core.chronicle import options_text, parts
from assistant.core.game import Finished, Result, Seated
from assistant.core.words import find
from assistant.games.united.rules import challenges, solo
from assistant.games.united.rules.battle import MODES, Battle

DIFFICULTIES = {"Standard": "S", "Moderate": "M", "Hard": "H", "Heroic": "He"}
"""The Challenges that only make a game harder, with their marks in History's grid."""


def people(names: Iterable[str]) -> tuple[str, ...]:
    """Each player once, though one may run several heroes."""
    return tuple(dict.fromkeys(filter(None, names)))


def players(battle: Battle) -> tuple[str, ...]:
    """Those on the heroes' side."""
    return people(hero.player for hero in battle.heroes)


def rival(super_villain: str, mode: str, on_the_heroes_side: Iterable[str]) -> tuple[str, ...]:
    """Whoever played the villain, if a player did and was named."""
    played = mode == "super-villain" and super_villain and not find(super_villain, on_the_heroes_side)
    return (super_villain,) if played else ()


def winning_side(result: Result, mode: str) -> str:
    """Named only where a player ran the villain."""
    if mode != "super-villain":
        return ""
    return "The heroes" if result == "won" else "The Super Villain"


def _record(battle: Battle, result: Result, mode: str) -> Finished:
    teams = {team.name: [hero.name for hero in battle.heroes if hero.team == team.name] for team in battle.teams}
    return Finished(
        battle.villain,
        result,
        players(battle),
        tuple(dict.fromkeys((*(hero.name for hero in battle.heroes), *battle.banished))),
        mode,
        seats=tuple(Seated(hero.player, hero.name, team=hero.team) for hero in battle.heroes),
        setup=parts("locations", (place.name for place in battle.locations)) + parts("challenges", battle.challenges),
        difficulty=challenges.difficulty(battle.challenges),
        rounds=battle.turn.round if battle.turn.begun else 0,
        winner=battle.winning_team or winning_side(result, battle.mode),
        options=options_text(
            mode=battle.mode,
            super_villain=battle.super_villain,
            teams=battle.versus and teams,
            hero_turns=battle.versus and battle.hero_turns,
            accelerated=battle.accelerated,
            **solo.options(battle.mode, battle.solo, battle.solo_knockouts),
            challenges=battle.challenges,
            mirror=battle.mirror,
            own_deal=battle.own_deal,
        ),
        ending=battle.ending if result == "lost" else "",
    )


def finished(battle: Battle, mode: str) -> tuple[Finished, ...]:
    if battle.result is None:
        return ()
    game = _record(battle, battle.result, mode)
    if not battle.versus or battle.result == "lost":
        return (game._replace(rivals=rival(battle.super_villain, battle.mode, game.players)),)
    if not battle.winning_team:
        return (game._replace(result="draw"),)
    beaten = [hero for hero in battle.heroes if hero.team != battle.winning_team]
    winning = people(hero.player for hero in battle.heroes if hero.team == battle.winning_team)
    rivals = people(hero.player for hero in beaten if hero.player not in winning)
    return (game._replace(rivals=rivals, rival_heroes=tuple(hero.name for hero in beaten)),)


def mode_name(battle: Battle) -> str:
    alone = ", Solo" if battle.solo and battle.mode != "solo" else ""
    return challenges.mode_name(f"{MODES[battle.mode]}{alone}", battle.challenges)
