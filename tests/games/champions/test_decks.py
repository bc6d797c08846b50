import pytest

from assistant.core.refusal import Refusal
from assistant.games.champions.rules.decklist import read_file, read_text

CARDS = {"Energy": 1, "X-Gene": 2, "Root Stomp": 3}
EXPORT = "My deck\n\nGroot\nPacks: Core Set\n\nEvents\n1x Energy (Core)\n2x X-Gene (X-23)\n3x Root Stomp (GMW)\n"
OCTGN = """<?xml version="1.0" encoding="utf-8"?>
<deck><section name="Cards"><card qty="1" id="a">Groot</card><card qty="1" id="">Groot</card>
<card qty="1" id="b">Energy</card><card qty="2" id="c">X&#045;Gene</card><card qty="3" id="d">Root Stomp</card>
</section><notes/></deck>"""


@pytest.mark.parametrize("text", [EXPORT, OCTGN])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_download_reads_the_same_however_it_is_saved(tmp_path, text, encoding):
    for ending in ("\n", "\r\n", "\r"):
        (tmp_path / "deck").write_bytes(text.replace("\n", ending).encode(encoding))
        read = read_file(str(tmp_path / "deck"))
        assert (read.hero, read.cards, read.unread) == ("Groot", CARDS, [])


@pytest.mark.parametrize(
    "text",
    [
        "1 Energy\n2 X-Gene\n3 Root Stomp",
        "Energy x1\nX-Gene (X-23) X2\nRoot Stomp ×3 (GMW)",
        "- 1 x Energy\n* 2X\tX-Gene\n\n\n• 3x\u00a0Root Stomp  ",
        "Energy x1, X-Gene x2, Root Stomp x3.",
        "1x Energy\n2x X-Gene\n1x Root Stomp\n2x ROOT STOMP",
        "1x Energy (Core Set) swap this later\n2 X-Gene [X-23], maybe\nRoot Stomp x3 (GMW) - the best",
        "1x Energy - Core Set\nX-Gene: x2 // for Bo\n3x Root Stomp (The Galaxy",
        "2 Fast 2 Furious\nGroot\n1 Energy\n2 X-Gene\n3 Root Stomp",
        "40 card deck\nEVENTS (6)\n1 Energy\n2 X-Gene\n3 Root Stomp",
    ],
)
def test_a_typed_list(text):
    read = read_text(text)
    assert (read.cards, read.unread) == (CARDS, [])


def test_two_cards_run_together_are_listed_as_not_read():
    read = read_text("1x Energy\n2x Genius (Core) 3x Strength (Core)")
    assert (read.cards, read.unread) == ({"Energy": 1}, ["2x Genius (Core) 3x Strength (Core)"])


def test_a_title_that_is_a_heros_name_is_not_the_hero():
    assert read_text(EXPORT.replace("My deck", "Thor")).hero == "Groot"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"hero_code": "16001a"}', "JSON, not a deck"),
        (b'{"hero_code": "16001a", "slots": {"01088": 1', "damaged"),
        (b'[{"slots": {"01088": 1}}, {"slots": {"01089": 1}}]', "holds 2 decks"),
        (b"Dear diary,\nno cards today.", "not a deck"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\0\0\0\x02\0\x08\x06\0\0\0\xf4x\xd4\xfa", "not plain text"),
        (b"https://marvelcdb.com/decklist/view/1", "never goes online"),
        (b'<!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>', "entities"),
        (b"<deck><section>", "damaged"),
        (b"1x Energy\n" * 110_000, "over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_deck_gets_the_cause_and_the_way_out(tmp_path, data, cause):
    (tmp_path / "deck").write_bytes(data)
    with pytest.raises(Refusal, match=f"{cause}.*Text or OCTGN"):
        read_file(str(tmp_path / "deck"))


def test_an_import_says_what_it_left_out_and_needs_its_file_only_once(group, tmp_path):
    (tmp_path / "deck.txt").write_text(EXPORT + "1x Onrush\nsomething else")
    group.at(1)("deck", player="Ana", file=str(tmp_path / "deck.txt"))
    assert group.view["deck_sizes"] == {"Ana": 6, "Bo": 0}
    assert all(words in group.notes for words in ("34 short", "Onrush is a Market card", "“something else”"))
    assert "file" not in group.script.table.head.move
    assert "is for Groot" in group.refused("deck", player="Bo", file=str(tmp_path / "deck.txt")).message
    assert "no file" in group.refused("deck", player="Bo", file=str(tmp_path)).message


def test_starter_decks_have_forty_cards_whatever_is_bought(group):
    group.at(2)("deck", player="Ana", starter=True)("deck", player="Bo", starter=True)
    assert group("buy", player="Ana", card="Brainstorm").view["deck_sizes"] == {"Ana": 40, "Bo": 40}
    assert "stays" in group.refused("edit_deck", player="Ana", card="Brainstorm", by=-1).message


def test_each_game_remembers_its_deck(group):
    first = group.at(1)("deck", player="Ana", starter=True).view["decks"]["Ana"]["id"]
    assert group("begin").refused("edit_deck", player="Ana", card="Haymaker").forcible
    group("win")("edit_deck", player="Ana", card="Haymaker")("edit_deck", player="Ana", card="haymaker")
    assert group.view["decks"]["Ana"]["cards"]["Haymaker"] == 2
    assert group.view["games"][0]["decks"] == {"Ana": first, "Bo": None}
    assert sorted(deck.size for deck in group.script.table.state.decks.values()) == [40, 42]


def test_an_expert_campaign_freezes_the_first_list(group):
    group.at(2, expert_campaign=True)("deck", player="Ana", text=EXPORT)("deck", player="Ana", text=EXPORT.upper())
    refusal = group.refused("deck", player="Ana", text=EXPORT.replace("1x Energy", "2x Genius"))
    assert "+2 Genius, −1 Energy" in refusal.message


def test_a_frozen_deck_can_be_written_down_by_hand_up_to_forty(group):
    group.at(2, expert_campaign=True)("edit_deck", player="Ana", card="Energy")
    assert group("edit_deck", player="Ana", card="Haymaker", by=39).view["deck_sizes"]["Ana"] == 40
    assert "frozen" in group.refused("edit_deck", player="Ana", card="Genius").message
