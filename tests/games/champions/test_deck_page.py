import subprocess
import sys

from tests.games.champions.playing import new_line

SPIDERS = [{"name": "Ana", "hero": "Peter Parker"}, {"name": "Bo", "hero": "Miles Morales"}]


def test_unread_lines_are_kept_or_left_out_also_after_a_restart(app):
    app.load(new_line(), {"do": "deck", "player": "Ana", "text": "1x Energy\n1x Bug\nNew Trick (2)\nbuy milk"})
    app.click("Decks")
    app.restart()
    app.click("Keep New Trick (2) as a card")
    app.click("Leave out buy milk")
    deck = app.table.view.decks["Ana"]
    assert (deck.cards, deck.unread) == ({"Bug": 1, "Energy": 1, "New Trick": 2}, [])
    assert app.shows("Not known to the app, and counted · 2")
    assert app.shows("Allies · 1")
    assert app.faults() == []


def test_a_dropped_deck_finds_its_namesake_or_asks(app, tmp_path):
    app.load({"do": "new", "game": "champions", "players": SPIDERS})
    (tmp_path / "deck.txt").write_text("Spider-Man\n2x Arachnobatics")
    app.page.take_file(tmp_path / "deck.txt")
    app.settle()
    assert app.table.view.deck_sizes == {"Ana": 0, "Bo": 2}
    (tmp_path / "deck.txt").write_text("Spider-Man\n3x Haymaker")
    app.page.take_file(tmp_path / "deck.txt")
    app.settle()
    assert app.shows("Whose Spider-Man deck is this?")
    app.press("1")
    assert app.table.view.deck_sizes == {"Ana": 3, "Bo": 2}


def test_search_gives_a_player_cards_numbers(app):
    app.load(new_line())
    app.press("Ctrl+K")
    app.type("Search", "hawkeye kate")
    assert app.shows("Leadership ally: cost 2")


def test_a_table_without_decks_does_not_load_the_catalogue(tmp_path):
    program = (
        "import sys, pathlib; from assistant.cli.script import Script; from assistant.core.library import Library\n"
        "from assistant.games import GAMES; from assistant.store.store import Store\n"
        f"reply = Script(Library(Store(pathlib.Path({str(tmp_path)!r})), GAMES)).send({new_line()!r})\n"
        "print(reply['ok'], any(name.endswith('player_cards.catalogue') for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "True False\n"


def test_a_guess_is_put_right_even_while_the_deck_is_locked(app):
    app.load(new_line(), {"do": "deck", "player": "Ana", "text": "1x Hawkeye\n3x Get Ready"}, {"do": "begin"})
    app.click("Decks")
    app.click("Say which Hawkeye")
    app.click("Hawkeye (Kate Bishop)")
    assert [(line.label, line.guessed) for line in app.table.view.decks["Ana"].lines] == [
        ("Get Ready", False),
        ("Hawkeye (Kate Bishop)", False),
    ]
    assert app.painting_faults() == []
