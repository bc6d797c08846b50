import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from assistant.cli.script import Script
from assistant.core.chronicle import HERO, OPPONENT
from assistant.core.game import Seated
from assistant.core.library import Library
from assistant.core.referee import read_move
from assistant.core.words import repeated
from assistant.games import GAMES
from assistant.store.group import Group
from assistant.store.history.amending import respelling
from assistant.store.history.grid import Meeting, meetings
from assistant.store.history.played import History
from assistant.store.history.stats import Score, best_solo_scores, scores_by
from assistant.store.history.widening import narrow_tables, widen
from assistant.store.store import Store
from assistant.store.transfer.exporting import export_everything, export_table
from assistant.store.transfer.importing import import_file
from tests.support.finished_games import SCRIPTS, finish

FROZEN = Path(__file__).parents[1] / "frozen" / "1.0.0"


def record(store, kind):
    return History(store).games_at(store.row(finish(store, kind).id))[-1]


def test_a_record_has_the_whole_set_up_and_outcome(store):
    rhino, teams, legendary, solo = (record(store, kind) for kind in ("champions", "teams", "legendary", "solo"))
    assert rhino.seats[0] == Seated("Ana", "Groot", ("Protection",))
    assert (rhino.setup, rhino.difficulty) == ((("modular-sets", "Under Attack"),), "Expert")
    assert (teams.winner, [seat.team for seat in teams.seats]) == ("Gold", ["Blue", "Gold"])
    challenged = record(store, "challenges")
    assert (challenged.difficulty, challenged.setup_by_title["Challenges"]) == (
        "Moderate",
        ["Moderate", "Secret Identity"],
    )
    assert record(store, "super-villain").winner == "The Super Villain"
    assert ([seat.score for seat in legendary.seats], legendary.difficulty) == ([31, 34], "Epic")
    assert list(legendary.setup_by_title)[:3] == ["Scheme", "Villain Groups", "Henchmen"]
    assert [game.solo_score for game in best_solo_scores([rhino, solo._replace(solo_score=-2), solo])] == [40, -2]
    assert scores_by("aspect", [rhino, record(store, "campaign")]) == [Score("Protection", 1, 1, 0)]


@pytest.mark.parametrize("kind", SCRIPTS)
def test_a_summary_is_read_back_as_it_was_and_names_what_its_chronicle_knows(store, kind):
    table = finish(store, kind)
    chronicle, (game,) = Library(store, GAMES).listing_of(table.game.id).chronicle(), table.summary.games
    known = {kind: [each.name for each in names] for kind, names in chronicle.names().items()}
    assert store.row(table.id) == table.row
    assert (game.opponent in known[OPPONENT], game.difficulty in chronicle.difficulties) == (True, True)
    assert set(game.heroes) <= set(known[HERO])
    assert repeated(known[OPPONENT]) is repeated(known[HERO]) is None


@pytest.mark.parametrize("game_id", [game for game in GAMES[0].games if game != "champions-scenario"])
def test_a_game_of_any_champions_campaign_is_recorded_and_can_be_set_up_again(store, game_id):
    library, script = Library(store, GAMES), Script(Library(store, GAMES))
    first, *moves = SCRIPTS["campaign"]
    for line in (first | {"game": game_id}, *moves):
        script.send(line)
    (game,) = script.table.summary.games
    (line,) = GAMES[0].chronicle().again(game, ())
    again = library.create_from(line)
    again.play(read_move(again.game, {"do": "lose"}))
    assert again.summary.games[0]._replace(mode="") == game._replace(mode="")
    assert (game.seats[0].aspects, game.difficulty) == (("Protection",), "Standard")


def test_the_tables_of_the_first_release_gain_their_set_up_once(tmp_path):
    shutil.copy(FROZEN / "tables.sqlite3", tmp_path)
    with Store(tmp_path) as store:
        before = History(store).read().games
        assert before
        assert not any(game.seats for game in before)
        widen(store, Library(store, GAMES), narrow_tables(store))
        after = History(store).read().games
        assert [(game.key, game.when) for game in after] == [(game.key, game.when) for game in before]
        assert all(game.seats and game.difficulty for game in after if game.table)
        assert narrow_tables(store) == []


def test_a_win_is_marked_with_its_hardest_difficulty_and_not_for_a_beaten_team(store):
    won = record(store, "champions")
    games = [won._replace(difficulty="Standard"), won, won._replace(result="lost", difficulty="Heroic 1")]
    met = meetings([*games, record(store, "teams")], ["Standard", "Expert", "Heroic 1"])
    assert met["groot", "rhino"] == Meeting(played=3, won=2, hardest=1)
    assert (met["hulk", "red skull"], met["wasp", "red skull"]) == (Meeting(1, 0, -1), Meeting(1, 1, 0))


def test_a_beaten_team_has_not_beaten_the_villain_when_a_night_is_drawn(store):
    finish(store, "teams")
    assert Group(store).wins(["united"]) == {"red skull": {"wasp"}}


@pytest.mark.parametrize("whole", [True, False])
def test_a_date_a_note_and_a_merge_survive_export_and_import(store, tmp_path, whole):
    game, path = record(store, "champions"), tmp_path / "export.json"
    History(store).amend(game, date(2024, 2, 29), "Down to the last card")
    History(store).merge("Bo", "Bob")
    History(store).merge("Bob", "Robert")
    if whole:
        export_everything(store, path, listings=GAMES)
    else:
        export_table(store, game.key, path, listings=GAMES)
    assert json.loads(path.read_bytes())["version"] == 2
    with Store(None) as other:
        import_file(other, GAMES, path)
        (there,) = History(other).read().games
        assert (there.when.date(), there.when.time()) == (date(2024, 2, 29), game.when.time())
        assert (there.note, there.players, there.seats[1].player) == (
            "Down to the last card",
            ("Ana", "Robert"),
            "Robert",
        )
        History(other).separate("Bo")
        assert History(other).read().games[0].players == ("Ana", "Bo")


def test_merges_follow_one_another_and_a_circle_ends_in_one_name():
    assert respelling({"Bob": "Bo", "bo": "Robert"})("BOB") == "Robert"
    assert set(map(respelling({"Ana": "Anna", "Anna": "Ana"}), ("Ana", "Anna", "anna"))) == {"Ana"}
