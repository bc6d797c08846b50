import pytest

from assistant.core.glossary import Article
from assistant.core.search.index import Index, Topic, search

INDEXES = [
    Index(
        [
            Topic("one", Article("shatter", "Shatter", "Halve an enemy's attack.")),
            Topic("one", Article("card", "Rockfall", "Shatter a villain.", "card")),
            Topic("one", Article("turns", "Turns", "Play goes round the table.")),
            Topic("one", Article("shield", "S.H.I.E.L.D. Officer", "Recruits.", "card")),
        ]
    ),
    Index(
        [
            Topic("two", Article("ko", "KO", "The hero lies down.", also=["out of cards"])),
            Topic("two", Article("turns-two", "Turns", "Play goes round the table.")),
        ]
    ),
]


def ids(query, first=""):
    return [topic.article.id for topic in search(query, INDEXES, first)]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("shatter", "shatter"),
        ("shtater", "shatter"),
        ("sha", "shatter"),
        ("What does SHATTERING do?", "shatter"),
        ("rockfal", "card"),
        ("shield officer", "shield"),
        ("knocked ", "ko"),
        ("I am out of cards", "ko"),
    ],
)
def test_the_best_match(query, best):
    assert ids(query)[0] == best


def test_the_open_game_comes_first():
    assert (ids("turns", "one"), ids("turns", "two")) == (["turns", "turns-two"], ["turns-two", "turns"])


@pytest.mark.parametrize("query", ["", "  ", "?!", "xylophone"])
def test_nothing_is_found_for_nothing(query):
    assert ids(query) == []


@pytest.mark.parametrize("query", ["(*[\\", "\ud800 \x00", "the", "'s", "İß½", "turns " * 500])
def test_odd_text_can_be_searched_for(query):
    assert len(set(ids(query))) == len(ids(query))
