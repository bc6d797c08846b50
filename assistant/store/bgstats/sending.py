"""The link that hands one finished game to BG Stats. It is made here, and opened on the player's phone."""

import json
from datetime import UTC, datetime, time
from urllib.parse import quote

from assistant.core.chronicle import Chronicle
from assistant.core.game import Plain, Seated
from assistant.core.words import folded
from assistant.store.bgstats.plays import SLASH
from assistant.store.history.played import NO_OPPONENT, Played

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_NOON = time(12)
_MOST_COMMENT = 200


def play_date(game: Played) -> datetime:
    """In UTC, as the app asks. A game that has only a day is put at noon, which is that day in any zone."""
    when = datetime.combine(game.when, _NOON) if game.when.time() == time.max else game.when
    return when.replace(microsecond=0).astimezone(UTC)


def _players(game: Played, scored: bool) -> list[Plain]:
    seats = [seat._replace(player=seat.player or f"Player {number}") for number, seat in enumerate(game.seated, 1)]
    seats += [Seated(name) for name in game.players if all(seat.player != name for seat in seats)]
    by_player: dict[str, list[Seated]] = {}
    for seat in seats or [Seated("Player 1")]:
        by_player.setdefault(seat.player, []).append(seat)
    scores = {name: sum(seat.score or 0 for seat in own) for name, own in by_player.items()}
    players: list[Plain] = []
    for name, own in by_player.items():
        role = game.heroes if scored else [part for seat in own for part in (seat.hero, *seat.aspects)]
        result = game.result_for("player", name) if name in game.players else game.result_for("hero", own[0].hero)
        place = 2 if result == "lost" and game.has_sides else 1
        players.append(
            {
                "name": name,
                "sourcePlayerId": folded(name),
                "startPlayer": not players,
                "winner": result == "won",
                "score": scores[name],
                "rank": 1 + sum(other > scores[name] for other in scores.values()) if scored else place,
                "role": SLASH.join(dict.fromkeys(filter(None, role))),
            }
        )
    return players


def _comments(game: Played) -> str:
    solo = f"Solo score {game.solo_score}" if game.solo_score is not None else ""
    facts = (game.mode, "Draw" if game.result == "draw" else "", game.winner and f"{game.winner} won", solo, game.note)
    return ". ".join(filter(None, facts))[:_MOST_COMMENT]


def link_for(game: Played, family: str, chronicle: Chronicle, *, brief: bool = False) -> str:
    """A `brief` link leaves out the comments and the rest of the set-up, for a game that no QR code could hold."""
    setup = [name for kind, name in game.setup if kind not in ("locations", "beneath") and not brief]
    board = ("" if game.opponent == NO_OPPONENT else game.opponent, game.difficulty, *setup)
    players = _players(game, chronicle.scored)
    if brief and chronicle.scored:  # Each player's role would repeat the whole Hero Deck.
        players = [player | {"role": ""} for player in players]
    play = {
        "sourceName": "Table Assistant",
        "sourcePlayId": f"{game.key}-{game.number}",
        "playDate": f"{play_date(game):%Y-%m-%d %H:%M:%S}",
        "durationMin": game.minutes,
        "location": "",
        "comments": "" if brief else _comments(game),
        "board": SLASH.join(dict.fromkeys(filter(None, board))),
        "game": {
            "name": chronicle.bgg_name,
            "sourceGameId": family,
            "bggId": chronicle.bgg_id,
            "highestWins": True,
            "noPoints": not chronicle.scored,
        },
        "players": players,
    }
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe=":,")
