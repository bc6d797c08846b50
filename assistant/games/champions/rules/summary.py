"""A table in a few words, for Home and History, and in a few numbers, for the table display."""

from assistant.core.game import Display, Figure, Finished, Summary
from assistant.core.words import counted
from assistant.games.champions.rules.board.view import board_view
from assistant.games.champions.rules.facts import LAST_SCENARIO, opponent
from assistant.games.champions.rules.state import Attempt, Campaign


def _finished(campaign: Campaign, game: Attempt) -> Finished:
    kind = "Standalone" if campaign.standalone else "Expert campaign" if campaign.expert_campaign else "Campaign"
    return Finished(
        opponent(game.scenario),
        "won" if game.won else "lost",
        tuple(player.name for player in campaign.players),
        tuple(player.hero for player in campaign.players),
        f"{kind}, expert mode" if game.expert_mode else kind,
    )


def _standing(campaign: Campaign) -> str:
    scenario, status = campaign.scenario, campaign.status
    if status in ("won", "lost"):
        return f"{scenario.name} {status}" if campaign.standalone else f"Campaign {status}"
    return scenario.name if campaign.standalone else f"Scenario {scenario.number} of {LAST_SCENARIO} · {scenario.name}"


def _next_step(campaign: Campaign) -> str:
    name = campaign.scenario.name
    if campaign.attempt:
        return f"Play on from round {campaign.board.round}" if campaign.board else f"Play {name} and record the result"
    if campaign.status != "between":
        return ""
    step = f"try {name} again" if campaign.record and not campaign.record[-1].won else f"set up {name}"
    return f"Visit The Market, then {step}" if any(p.units for p in campaign.players) else step[0].upper() + step[1:]


def summary(campaign: Campaign) -> Summary:
    return Summary(
        title=campaign.scenario.name if campaign.standalone else "Galaxy’s Most Wanted",
        status=campaign.status,
        standing=_standing(campaign),
        next_step=_next_step(campaign),
        players=tuple(player.name for player in campaign.players),
        progress=None if campaign.standalone else (campaign.wins, LAST_SCENARIO),
        games=tuple(_finished(campaign, game) for game in campaign.record),
    )


def _condition(statuses: tuple[str, ...]) -> str:
    return ", ".join(statuses) or "hit points"


def display(campaign: Campaign) -> Display:
    if campaign.board is None:
        figures = (
            Figure(player.name, str(player.hit_points), "hit points")
            if campaign.standalone
            else Figure(player.name, str(player.units), "unit" if player.units == 1 else "units")
            for player in campaign.players
        )
        return Display(_standing(campaign), tuple(figures), _next_step(campaign))
    board = board_view(campaign)
    villain, scheme = board.villain, board.scheme
    heroes = (Figure(name, str(hero.hit_points), _condition(hero.statuses)) for name, hero in board.heroes.items())
    return Display(
        board.reason or f"Round {board.round} · {'Villain' if board.phase == 'villain' else 'Player'} phase",
        (
            Figure(
                f"{villain.name} ({villain.stage})",
                "∞" if villain.hit_points is None else str(villain.hit_points),
                _condition(villain.statuses),
            ),
            Figure(scheme.name, str(scheme.threat), f"of {scheme.target} threat"),
            *heroes,
        ),
        f"{board.first_player} is first player" + f" · {counted(board.amplify, 'amplify icon')}" * bool(board.amplify),
    )
