import csv
import json
from datetime import UTC, date, datetime
from pathlib import Path
from urllib.parse import unquote

import pytest

from assistant.__main__ import main
from assistant.core.game import Seated
from assistant.core.refusal import Refusal
from assistant.games import GAMES
from assistant.store.bgstats import backup_file
from assistant.store.bgstats.backup_file import is_backup, read_backup
from assistant.store.bgstats.importing import carry_out, plan_import
from assistant.store.bgstats.matching import Matcher
from assistant.store.bgstats.plays import Spelling
from assistant.store.bgstats.sending import ADDRESS, link_for, play_date
from assistant.store.history.played import NO_OPPONENT, Added, History, Played
from assistant.store.store import Store
from assistant.store.transfer.exporting import export_everything
from assistant.store.transfer.importing import import_file
from tests.support.finished_games import BACKUP, finish

CHRONICLES = {listing.id: listing.chronicle() for listing in GAMES}
PETER = "Spider-Man (Peter Parker)"


def imported(store, path=BACKUP, declined=()):
    plan = plan_import(store, GAMES, read_backup(path), path.name, declined)
    carry_out(store, plan)
    return plan


@pytest.fixture
def changed(tmp_path):
    def write(change):
        data = json.loads(BACKUP.read_bytes())
        change(data)
        (tmp_path / "changed.json").write_text(json.dumps(data))
        return tmp_path / "changed.json"

    return write


def by_opponent(store):
    return {game.opponent: game for game in History(store).read().games}


def test_a_backup_gives_its_plays_under_our_names_and_a_second_import_adds_nothing(store):
    imported(store)
    games = by_opponent(store)
    assert {name: game.result for name, game in games.items()} == {
        "Drang": "won", "Nebula": "lost", "Ultron": "won", "Loki": "won"
    }  # fmt: skip
    assert games["Drang"].seats == (Seated("Ana", PETER, ("Justice",)), Seated("Bo", "Groot", ("Protection",)))
    assert (games["Drang"].setup, games["Nebula"].difficulty) == ((("modular-sets", "Band of Badoon"),), "Expert")
    assert (games["Ultron"].game, games["Ultron"].heroes, games["Ultron"].difficulty) == (
        "united",
        ("Ant-Man", "Hulk"),
        "Hard",
    )
    loki = games["Loki"]
    assert ([seat.score for seat in loki.seats], loki.rivals, len(loki.heroes)) == ([34, 31], (), 5)
    assert loki.setup == (("scheme", "Midtown Bank Robbery"),)
    assert imported(store).news == "The backup has no new play of our games. Left out: 4 already in History."
    assert len(History(store).read().games) == 4


@pytest.mark.parametrize(
    ("family", "kind", "typed", "ours"),
    [
        ("united", "hero", "Jean Gray", "Jean Grey"),
        ("united", "hero", "the wasp", "Wasp"),
        ("united", "hero", "Dr. Strange", "Doctor Strange"),
        ("united", "opponent", "Sabertooth", "Sabretooth"),
        ("champions", "hero", "Miles Morales", "Spider-Man (Miles Morales)"),
        ("champions", "hero", "Thorn", None),
        ("champions", "hero", "Spider-Fox", None),
        ("champions", "opponent", "Collector", None),
        ("champions", "opponent", "Escape the Museum", "Collector (Escape the Museum)"),
    ],
)
def test_a_loose_name_is_matched_only_when_it_is_sure(family, kind, typed, ours):
    assert Matcher(CHRONICLES[family].names()).sure(typed, [kind]) == (ours and (kind, ours))


@pytest.mark.parametrize(
    ("board", "opponent"),
    [
        ("Collector／Infiltrate the Museum／Expert", "Collector (Infiltrate the Museum)"),
        ("Expert／Collector／House rules", "Collector"),
        ("My Own Villain／Bomb Scare", "My Own Villain"),
        ("Bomb Scare", NO_OPPONENT),
        (None, NO_OPPONENT),
    ],
)
def test_a_doubtful_opponent_is_kept_as_typed(store, changed, board, opponent):
    plan = imported(store, changed(lambda data: data["plays"][0].update(board=board)))
    assert next(iter(plan.games.values())).opponent == opponent


def test_a_declined_match_is_kept_as_typed(store):
    imported(store, declined={Spelling("champions", "Spiderman", PETER)})
    assert by_opponent(store)["Drang"].heroes == ("Spiderman", "Groot")


def test_only_counted_plays_of_our_games_are_taken(store, changed):
    def change(data):
        data["games"][2].update(name="Marvel United: X-Men", bggId=336382)
        data["games"][3].update(name="Legendary Encounters: An Alien Deck Building Game", bggId=146652)
        data["plays"][3]["playDate"] = "never"
        data["plays"][1]["ignored"] = True

    plan = imported(store, changed(change))
    assert set(by_opponent(store)) == {"Drang", "Ultron"}
    assert plan.leaving == "Left out: 1 of other games and 1 marked “ignore for statistics”."


def test_one_bad_play_of_ours_stops_the_whole_import(store, changed):
    with pytest.raises(Refusal, match=r"Play 4 of this backup, of Legendary: .*playDate.* such as .*03/04/2025"):
        imported(store, changed(lambda data: data["plays"][3].update(playDate="03/04/2025")))
    assert History(store).read().games == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_was_saved_again_reads_the_same(tmp_path, encoding):
    path = tmp_path / "saved.json"
    path.write_text(BACKUP.read_text("utf-8"), encoding, newline="\r\n")
    assert (is_backup(path), read_backup(path)) == (True, read_backup(BACKUP))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"plays": []}', "not a BG Stats backup"),
        (b"\x89PNG\r\n\xff", "not a BG Stats backup"),
        (b"Date,Game\n", "not a BG Stats backup"),
        (b"", "empty"),
        (BACKUP.read_bytes()[:900], "cut short or damaged at line"),
        (b'{"plays": [], "games": 3, "players": []}', "games"),
        (BACKUP.read_bytes() + b" " * 10**6, "larger than 1 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_backup_is_refused_with_the_cause(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(backup_file, "MOST_MEGABYTES", 1)
    (tmp_path / "x.json").write_bytes(data)
    with pytest.raises(Refusal, match=cause):
        read_backup(tmp_path / "x.json")


def test_imported_plays_survive_our_own_export(store, tmp_path):
    imported(store)
    export_everything(store, tmp_path / "all.json", listings=GAMES)
    with Store(None) as other:
        import_file(other, GAMES, tmp_path / "all.json")
        assert by_opponent(other) == by_opponent(store)
    assert not is_backup(tmp_path / "all.json")


def test_a_game_that_we_sent_does_not_come_back_as_a_second(store, changed):
    finish(store, "champions")
    (ours,) = History(store).read().games
    plan = imported(store, changed(lambda data: data["plays"][0].update(playDate=f"{play_date(ours):%F %T}")))
    assert (len(plan.games), plan.left_out["known"]) == (3, 1)


def test_a_game_added_by_hand_and_sent_is_told_from_another_play_of_that_day(store, changed):
    History(store).keep(Added(game="champions", date=date(2025, 2, 1), opponent="Drang", result="won"))
    (ours,) = History(store).read().games

    def change(data):
        for play in data["plays"][:2]:
            play["playDate"] = f"{play_date(ours):%F %T}"

    plan = imported(store, changed(change))
    assert [game.opponent for game in plan.games.values()] == ["Nebula", "Ultron", "Loki"]


@pytest.mark.parametrize("blank", [None, ""])
def test_a_blank_field_counts_as_left_out(store, changed, blank):
    def change(data):
        data["players"][0]["isAnonymous"] = data["games"][0]["bggId"] = blank
        data["plays"][0].update(ignored=blank, durationMin=blank, rounds=blank)
        data["plays"][1]["playerScores"][0]["winner"] = blank

    imported(store, changed(change))
    games = by_opponent(store)
    assert (games["Drang"].minutes, games["Drang"].players, games["Nebula"].result) == (0, ("Ana", "Bo"), "lost")


def test_a_duration_that_is_no_number_is_named(store, changed):
    with pytest.raises(Refusal, match="“durationMin” must be a number"):
        imported(store, changed(lambda data: data["plays"][0].update(durationMin="nan")))


def sent(game, family):
    link = link_for(game, family, CHRONICLES[family])
    assert link.isascii()
    assert not {" ", "+", "&", "#"} & set(link)
    return json.loads(unquote(link.removeprefix(ADDRESS)))


def test_the_link_has_every_field_and_one_player_for_two_heroes():
    ended = datetime(2026, 3, 14, 21, 40, tzinfo=UTC).astimezone().replace(tzinfo=None)
    seats = (Seated("Al & Jo", "Groot", ("Protection",)), Seated("Al & Jo", "Hulk"))
    game = Played(ended, "champions", "Drang", "won", ("Al & Jo",), ("Groot", "Hulk"), "Campaign", 4500, "id", "T", 2)
    assert sent(game._replace(seats=seats, difficulty="Expert"), "champions") == {
        "sourceName": "Table Assistant",
        "sourcePlayId": "id-2",
        "playDate": "2026-03-14 21:40:00",
        "durationMin": 75,
        "location": "",
        "comments": "Campaign",
        "board": "Drang／Expert",
        "game": {
            "name": "Marvel Champions: The Card Game",
            "sourceGameId": "champions",
            "bggId": 285774,
            "highestWins": True,
            "noPoints": True,
        },
        "players": [
            {
                "name": "Al & Jo",
                "sourcePlayerId": "al & jo",
                "startPlayer": True,
                "winner": True,
                "score": 0,
                "rank": 1,
                "role": "Groot／Protection／Hulk",
            }
        ],
    }


def test_the_link_ranks_by_points_and_tells_the_sides_apart(store):
    finish(store, "legendary")
    finish(store, "teams")
    teams, legendary = History(store).read().games
    told = [(each["winner"], each["score"], each["rank"]) for each in sent(legendary, "legendary")["players"]]
    assert told == [(True, 31, 2), (True, 34, 1)]
    assert [(each["winner"], each["rank"]) for each in sent(teams, "united")["players"]] == [(False, 2), (True, 1)]


def test_a_solo_player_is_sent_as_one_with_every_hero(store):
    finish(store, "challenges")
    play = sent(History(store).read().games[0], "united")
    assert [(each["name"], each["role"]) for each in play["players"]] == [("Ana", "Hulk／Wasp／Storm")]
    assert play["board"] == "Red Skull／Moderate／Secret Identity"


def test_the_commands_import_a_backup_and_write_the_history(tmp_path, capsys):
    here = ["--data-dir", str(tmp_path / "data")]
    assert main(["import", str(BACKUP), *here]) == main(["history", str(tmp_path / "h.csv"), *here]) == 0
    assert "Added 4 games" in capsys.readouterr().out
    head, *rows = csv.reader(Path(tmp_path / "h.csv").read_text("utf-8-sig").splitlines())
    assert head[:9] == ["Date", "Game", "Table", "Opponent", "Mode", "Result", "Players", "Heroes", "Minutes"]
    games = {row[3]: dict(zip(head, row, strict=True)) for row in rows}
    assert (games["Loki"]["Scores"], games["Drang"]["Date"]) == ("Ana: 34, Bo: 31", str(date(2025, 2, 1)))
    assert main(["history", str(tmp_path / "data" / "tables.sqlite3"), *here]) == 1
    assert "cannot be written over" in capsys.readouterr().err
