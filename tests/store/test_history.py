import csv
import io
from datetime import date, datetime

import pytest

from assistant.core.library import Library
from assistant.core.model import New
from assistant.core.refusal import Refusal
from assistant.store.group import Group
from assistant.store.history.played import Added, History, Played
from assistant.store.history.spreadsheet import csv_of
from assistant.store.history.stats import Filter, Score, scores_by, scores_by_month
from tests.support.tally import LISTING, Add


def won_table(store, **new):
    table = Library(store, [LISTING]).create("tally", New(**new))
    table.play(Add(amount=20, force=True))
    return table


def played(opponent="Drang", result="won", when=(2026, 3, 3), players=("Ana",), heroes=("Groot",), game="a", mode=""):
    return Played(datetime(*when), game, opponent, result, players, heroes, mode, 3000, "key")


def test_archived_tables_count_and_examples_and_undone_results_do_not(store):
    store.archive(won_table(store, title="Archived").id, True)
    won_table(store, title="Example", example=True)
    won_table(store, title="Undone").undo()
    won_table(store, title="Latest")
    assert [game.table for game in History(store).read().games] == ["Latest", "Archived"]


def test_history_reads_no_entry_and_makes_four_queries_however_many_tables(store):
    for _ in range(12):
        History(store).add_time(won_table(store).id, 0, 90)
    queries = []
    store.database.connection.set_trace_callback(queries.append)
    assert [game.seconds for game in History(store).read().games] == [90] * 12
    assert len(queries) == 4
    assert not any("FROM entries" in query for query in queries)


def test_damaged_records_are_counted_and_the_rest_is_listed(store):
    good, bad = won_table(store), won_table(store)
    store.database.read("UPDATE tables SET summary = '{' WHERE id = ?", bad.id)
    store.keep("history", {"odd": {"opponent": 3}})
    store.keep(f"clock/{good.id}", {"0": "long"})
    record = History(store).read()
    assert ([(game.key, game.seconds) for game in record.games], record.unreadable) == ([(good.id, 0)], 2)


def test_an_added_game_counts_for_surprise_us_until_it_is_removed(store):
    history, group = History(store), Group(store)
    history.keep(Added(game="tally", date=date(2026, 3, 3), opponent="drang", result="lost", heroes=("Groot",)))
    assert {group.surprise(["Drang", "Groot", "Ronan"])[0] for _ in range(20)} == {"Ronan"}
    history.remove(history.read().games[0].key)
    assert not group.played()


def test_a_player_is_remembered_once_whatever_the_case(store):
    group = Group(store)
    group.seat(["Ana", "Bo"])
    group.add("Cy")
    group.rename("Bo", "BO")
    with pytest.raises(Refusal, match="Ana is already"):
        group.add("ana")
    with pytest.raises(Refusal, match="Cy is already"):
        group.rename("Ana", "cy")
    assert group.players == ["Ana", "BO", "Cy"]


GAMES = [
    played("Drang", "won", (2026, 3, 3), ("Ana", "Bo"), ("Groot", "Groot"), mode="Expert"),
    played("drang", "lost", (2026, 1, 31), ("ana",), ("Storm",)),
    played("Ronan", "draw", (2025, 12, 1), ("Anabel",), ("Storm",), game="b"),
]


@pytest.mark.parametrize(
    ("wanted", "passing"),
    [
        (Filter(), [0, 1, 2]),
        (Filter(games={"b"}), [2]),
        (Filter(result="lost"), [1]),
        (Filter(since=date(2026, 1, 31)), [0, 1]),
        (Filter(words="EXP bo"), [0]),
        (Filter(words="ana"), [0, 1, 2]),
        (Filter(names={"player": "Ana"}), [0, 1]),
        (Filter(names={"player": "Ana", "hero": "Storm"}), [1]),
    ],
)
def test_filters(wanted, passing):
    assert [index for index, game in enumerate(GAMES) if wanted.passes(game)] == passing


def test_wins_add_up_under_one_spelling_and_once_a_game():
    assert scores_by("opponent", GAMES) == [Score("Drang", 1, 1, 0), Score("Ronan", 0, 0, 1)]
    assert scores_by("hero", GAMES) == [Score("Storm", 0, 1, 1), Score("Groot", 1, 0, 0)]
    months = scores_by_month(GAMES, date(2026, 3, 3), 4)
    assert [(each.name, each.played) for each in months] == [
        ("Dec 2025", 1),
        ("Jan 2026", 1),
        ("Feb 2026", 0),
        ("Mar 2026", 1),
    ]


@pytest.mark.parametrize("separator", ",;")
def test_the_csv_keeps_formulas_commas_quotes_and_accents_as_text(separator):
    game = played("=1+1", players=("+Zoë", 'Bo, "B"; Jr'), heroes=("@home",), mode="-2")
    data = csv_of([game._replace(note="=2+2", solo_score=-3, ending="=3")], {"a": "Champions"}, separator)
    assert data.startswith(b"\xef\xbb\xbfDate")
    _, cells = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert cells[:9] == ["2026-03-03", "Champions", "", "'=1+1", "'-2", "won", '\'+Zoë, Bo, "B"; Jr', "'@home", "50"]
    assert cells[-4:] == ["'=2+2", "", "-3", "'=3"]
