"""A table in a few words, for Home and History, and in a few numbers, for the table display."""

import re

from assistant.core.chronicle import options_text, parts
from assistant.core.game import Chapter, Display, Figure, Finished, Seat, Seated, Summary
from assistant.core.words import counted, listed
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.games.champions.rules.board.view import board_view
from assistant.games.champions.rules.deck_view import deck_aspects
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.state import Attempt, GameState


def _seated(campaign: GameState, game: Attempt, seat: int) -> Seated:
    """The aspects are those of the deck that played this game, or else those that the player named."""
    player = campaign.everyone[seat]
    deck = campaign.decks.get(game.decks[seat] or "") if seat < len(game.decks) else None
    aspects = (deck and deck_aspects(deck, player)) or re.split(r"\s*(?:[,/+&]|\band\b)\s*", player.aspect)
    return Seated(player.played_by or player.name, player.hero, tuple(filter(None, aspects)))


def _setup(campaign: GameState, game: Attempt) -> tuple[tuple[str, str], ...]:
    scenario = campaign.scenarios[game.scenario - 1]
    base = [game.standard_set, game.expert_set] if game.expert_mode else [game.standard_set]
    return (
        *parts("scenario", [scenario.name] if scenario.name != scenario.villain else []),
        *parts("modular-sets", game.modulars),
        *parts("base-sets", (name for name in base if name not in ("Standard", "Expert"))),
    )


def _finished(campaign: GameState, game: Attempt) -> Finished:
    kind = "Standalone" if campaign.standalone else "Expert campaign" if campaign.expert_campaign else "Campaign"
    scenario = campaign.scenarios[game.scenario - 1]
    heroic = f", heroic {game.heroic}" if game.heroic else ""
    played = {seat: player for seat, player in enumerate(campaign.everyone) if seat not in game.absent}
    return Finished(
        scenario.history_name,
        "won" if game.won else "lost",
        tuple(player.played_by or player.name for player in played.values()),
        tuple(player.hero for player in played.values()),
        f"{kind}, expert mode{heroic}" if game.expert_mode else kind + heroic,
        seats=tuple(_seated(campaign, game, seat) for seat in played),
        setup=_setup(campaign, game),
        difficulty=f"Heroic {game.heroic}" if game.heroic else "Expert" if game.expert_mode else "Standard",
        rounds=game.rounds,
        options=options_text(expert_mode=game.expert_mode),
        ending=game.reason and f"{game.reason}.",
    )


def _standing(campaign: GameState) -> str:
    scenario, status = campaign.scenario, campaign.status
    if status in ("won", "lost"):
        return f"{scenario.name} {status}" if campaign.standalone else f"Campaign {status}"
    if campaign.standalone:
        return scenario.name
    return f"Scenario {scenario.number} of {len(campaign.scenarios)} · {scenario.name}"


def _next_step(campaign: GameState) -> str:
    name = campaign.scenario.name
    if campaign.attempt:
        return f"Play on from round {campaign.board.round}" if campaign.board else f"Play {name} and record the result"
    if campaign.status != "between":
        return ""
    step = f"try {name} again" if campaign.record and not campaign.record[-1].won else f"set up {name}"
    first = rules_of(campaign).before_setup(campaign)
    return f"{first}, then {step}" if first else step[0].upper() + step[1:]


def summary(campaign: GameState) -> Summary:
    return Summary(
        title=campaign.scenario.name if campaign.standalone else rules_of(campaign).title,
        status=campaign.status,
        standing=_standing(campaign),
        next_step=_next_step(campaign),
        players=tuple(player.name for player in campaign.everyone if not player.played_by),
        progress=None if campaign.standalone else (campaign.wins, len(campaign.scenarios)),
        games=tuple(_finished(campaign, game) for game in campaign.record),
    )


def _condition(statuses: tuple[str, ...]) -> str:
    return ", ".join(statuses) or "hit points"


def _figure(campaign: GameState, seat: int) -> Figure:
    player = campaign.players[seat]
    amounts = () if campaign.standalone else rules_of(campaign).player_log(campaign, seat).amounts
    if not amounts:
        return Figure(player.name, str(rules_of(campaign).starting_hit_points(campaign, seat)), "hit points")
    return Figure(player.name, str(amounts[0].value), amounts[0].one if amounts[0].value == 1 else amounts[0].many)


def _villains(campaign: GameState, board: SceneView) -> list[Figure]:
    """Each villain keeps its place as the active counter moves."""
    scene, villain = scene_of(campaign), board.villain
    others = [card for card in scene.board.cards if card.kind == "villain"]
    figures = {}
    for card in others:
        if card.stage is not None:
            label = f"{card.name} ({scene.stages[card.stage].stage})"
            figures[card.stage] = Figure(label, str(card.left), _condition(scene.statuses(card.id)), "villain")
    active = figures and isinstance(scene, Several) and scene.has_active_counter
    figures[scene.board.villain_stage] = Figure(
        f"{villain.name} ({villain.stage})",
        "∞" if villain.hit_points is None else str(villain.hit_points),
        _condition(("active", *villain.statuses) if active else villain.statuses),
        "villain",
    )
    row = scene.villain_row() if isinstance(scene, PrintedScene) else ()
    return [figures[place] for place in row or sorted(figures) if place in figures]


def _main_schemes(campaign: GameState, board: SceneView) -> list[Figure]:
    scene, front = scene_of(campaign), board.scheme
    others = (card for card in scene.board.cards if card.kind == "main_scheme")
    schemes = [(card.stage or 0, card.name, card.left, card.maximum or 0) for card in others]
    schemes.append((scene.board.scheme_stage, front.name, front.threat, front.target))
    return [
        Figure(name, str(threat), f"of {target} threat" if target else "threat", "scheme")
        for _, name, threat, target in sorted(schemes)
    ]


def display(campaign: GameState) -> Display:
    if campaign.board is None:
        figures = tuple(_figure(campaign, seat) for seat in range(len(campaign.players)))
        return Display(_standing(campaign), figures, _next_step(campaign))
    board = board_view(campaign)
    heroes = (
        Figure(name, str(hero.hit_points), _condition(hero.statuses), f"player{campaign.own_seats[seat] + 1}")
        for seat, (name, hero) in enumerate(board.heroes.items())
    )
    amplify = f" · {counted(board.amplify, 'amplify icon')}" if board.amplify else ""
    return Display(
        board.reason or f"Round {board.round} · {'Villain' if board.phase == 'villain' else 'Player'} phase",
        (*_villains(campaign, board), *_main_schemes(campaign, board), *heroes),
        f"{board.first_player} is first player{amplify}",
    )


def chapter(campaign: GameState) -> Chapter:
    if campaign.attempt is None:
        return Chapter("Between games" if campaign.record else "Before the first game")
    game = f"Game {len(campaign.record) + 1}: {campaign.scenario.name}"
    return Chapter(game, f"Round {campaign.board.round}" if campaign.board else "Set-up")


def seats(campaign: GameState) -> list[Seat]:
    return [Seat(player.name) for player in campaign.everyone]


def told(campaign: GameState) -> dict[str, str]:
    """What a mend can change besides numbers."""
    found = {f"{player.name}’s hero": player.hero for player in campaign.players}
    found["Where play stands"] = _standing(campaign)
    if campaign.standalone:
        return found
    for seat, player in enumerate(campaign.players):
        found[f"{player.name}’s {campaign.campaign_source} cards"] = listed(campaign.gained(seat)) or "none"
        entries = rules_of(campaign).player_log(campaign, seat).entries
        found |= {
            f"{each.title} ({player.name})": listed(each.entries) or "none" for each in entries if not each.correct
        }
    sections = (each for each in rules_of(campaign).sections(campaign) if not each.correct)
    return found | {each.title: listed(each.entries) or "none" for each in sections}
