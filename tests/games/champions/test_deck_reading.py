"""Each line of a list becomes the right card, in every layout."""

import json
from pathlib import Path

import pytest

from assistant.games.champions.rules.decklist import read_file, read_text
from assistant.games.champions.rules.facts import heroes, heroes_called
from assistant.games.champions.rules.player_cards.catalogue import by_label, player_cards, starter_deck
from assistant.games.champions.rules.player_cards.matching import matched, size_of
from assistant.games.champions.rules.player_cards.titles import cards_titled

LISTS = Path(__file__).parent / "deck_lists"


def labels(text):
    read = read_text(text)
    return {each.label: each.number for each in matched(read.cards, read.codes)}


@pytest.mark.parametrize(
    ("file", "hero"),
    [
        ("miles.txt", "27030a"),
        ("permanents-spectrum.txt", "21001a"),
        ("page-copy.txt", "16029a"),
        ("run-in-plain.txt", "16029a"),
        ("hero-in-title.txt", "21031a"),
        ("spanish.o8d", "16029a"),
        ("api-hero-code.json", "16029a"),
    ],
)
def test_each_layout_gives_its_hero_and_forty_known_cards(file, hero):
    read = read_file(str(LISTS / file))
    cards = matched(read.cards, read.codes, hero)
    assert ([each.code for each in heroes_called(read.hero)], size_of(cards), read.unread) == ([hero], 40, [])
    assert all(each.card and not each.guessed for each in cards)


@pytest.mark.parametrize(
    "line",
    [
        *("1,Energy,Core Set", "1\tEnergy\tCore Set", '"1","Energy","Core Set"', "1;Energy;Core Set", "Energy,1"),
        *(
            "Energy (1)",
            "Energy: 1",
            "Energy",
            "Energy,,",
            "x1 Energy",
            "1x energy.",
            "1x Energía",
            "Energy (Core Set)",
        ),
        *("Cost,Name,Qty\n0,Energy,1", "Pack,Qty,Name\nThor,1,Energy", "Core Set,Energy,1"),
        *("```text\n1x Energy\n```", "1x \x1b[1mEnergy\x1b[0m"),
    ],
)
def test_one_copy_of_energy(line):
    for text in (line, f"{line}\n15 Hero cards\n40 total"):
        read = read_text(text)
        assert (read.cards, read.unread, read.title) == ({"Energy": 1}, [], "")


def test_every_title_reads_as_itself_in_every_form():
    for card in list(player_cards().values())[::7]:
        for line in (f"2x {card.name} (Core Set)", f"{card.name} x2", f"2 {card.name}", f"{card.name}: 2"):
            assert read_text(f"1x Genius\n{line}").cards[card.name] >= 2, line


def test_every_label_names_one_card():
    assert len(by_label()) == len(player_cards())
    assert all(cards_titled(label) == [card] for label, card in by_label().items())


def test_every_starter_deck_survives_the_rulebooks_layout():
    for hero in list(heroes().values())[::3]:
        cards = [(player_cards()[code].name, copies) for code, copies in starter_deck(hero.code).items()]
        run = ", ".join(title if copies == 1 else f"{title} x{copies}" for title, copies in cards)
        read = read_text(f"{hero.name} / Justice\n• All cards: {run}.")
        assert (read.hero, read.unread) == (hero.short_name, [])
        assert sum(read.cards.values()) == sum(copies for _, copies in cards)


def test_a_run_in_list_may_break_inside_a_title_and_hold_commas():
    text = "Basic cards: Energy, First\nAid x3, Winter, Widow, Soldier, Spy, Genius."
    assert read_text(text).cards == {"Energy": 1, "First Aid": 3, "Winter, Widow, Soldier, Spy": 1, "Genius": 1}


def test_namesakes_are_told_apart_by_box_subtitle_or_the_rest_of_the_deck():
    assert labels("1x Hawkeye (Core Set)") == {"Hawkeye (Clint Barton, Leadership)": 1}
    assert labels("1x Hawkeye (Kate Bishop)") == {"Hawkeye (Kate Bishop)": 1}
    assert labels("2x Hawkeye") == {"Hawkeye (Clint Barton, Leadership)": 1, "Hawkeye (Kate Bishop)": 1}
    assert read_text("Spider-Man\n2x Web-Shooter\n2x Backflip").hero == "Spider-Man (Peter Parker)"
    assert read_text("Spider-Man\n2x Web-Shooter").hero == "Spider-Man"


def test_an_ally_at_the_top_of_a_bare_list_is_not_its_hero():
    read = read_text("Hawkeye\nEnergy\nGenius\nFruition x2")
    assert (read.hero, read.cards["Hawkeye"]) == ("", 1)


def test_json_of_either_age_with_a_card_from_a_newer_pack():
    for key in ("hero_code", "investigator_code"):
        read = read_text(json.dumps({key: "51001a", "slots": {"01088": 1, "16021": 1, "99001": 2}}))
        assert (read.hero, read.cards) == ("Black Panther (Shuri)", {"Energy": 2, "Card 99001": 2})


def test_what_is_not_in_the_deck_is_listed_and_not_counted():
    read = read_text("1x Energy\n2x Genius\n3 more to find\n1x Wilt\nSide deck\n1x Strength")
    assert (read.cards, read.unread) == ({"Energy": 1, "Genius": 2}, ["3 more to find", "1x Wilt", "1x Strength"])


@pytest.mark.parametrize(("encoding", "tail"), [("utf-8", b"\n\xe9"), ("utf-8-sig", b"\n\xe9"), ("utf-16", b"\x1a")])
def test_a_stray_byte_costs_no_card(tmp_path, encoding, tail):
    text = "Groot\n2 × “I Am Groot”\n2x “I. AM. GROOT!”\n3x Root Stomp\n1x Fertile Ground\n2x Rocket’s Pistol\n"
    (tmp_path / "deck").write_bytes(text.encode(encoding) + tail)
    assert read_file(str(tmp_path / "deck")).cards == read_text(text).cards
