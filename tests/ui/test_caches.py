"""What is cached to save time must never show."""

import itertools

import pytest

from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.choosing import Choosers
from assistant.ui.kit import Text, picture
from assistant.ui.page import Option


@pytest.fixture
def app(tally_app):
    tally_app.load({"do": "new", "game": "tally"})
    return tally_app


def options(count, picked, detail=""):
    return [Option(f"Choice {n}", lambda n=n: picked.append((count, n)), detail) for n in range(1, count + 1)]


@pytest.mark.parametrize("typed", [None, print])
def test_a_chooser_that_is_used_again_looks_and_acts_as_a_new_one(app, typed):
    picked = []
    questions = [
        ("Few", options(3, picked), ""),
        ("More", options(20, picked, "With a detail"), "Words above them. " * 12),
        ("Many", options(60, picked, "With a detail"), ""),
        ("Still more", options(24, picked, "With a detail"), "Words above them. " * 12),
        ("Not so many", options(25, picked), "Words."),
    ]

    def ask(choosers, question):
        choosers.ask(*question, 2, typed)
        app.settle()
        app.sheet.setFocus()
        return app.sheet.card.grab().toImage()

    for before, question in itertools.product(questions, repeat=2):
        fresh = ask(Choosers(app.window.sheets), question)
        app.press("Escape")
        used = Choosers(app.window.sheets)
        ask(used, before)
        if app.sheet.typing:
            app.type(app.sheet.typing.accessibleName(), "choice")
        app.shell.refuse(Refusal("Not that."))
        app.settle()
        app.sheet._scroll.verticalScrollBar().setValue(99)
        app.press("Escape")
        assert ask(used, question) == fresh, (before[0], question[0])
        app.click("Choice 2")
        assert (picked.pop(), picked, app.sheet) == ((len(question[1]), 2), [], None)


def test_a_chooser_can_be_asked_for_over_another_and_in_another_look(app):
    picked = []
    app.shell.choose("Under", options(2, picked))
    app.shell.choose("Over", options(3, picked))
    app.press("1")
    app.press("2")
    assert (picked, app.sheet) == ([(3, 1), (2, 2)], None)
    app.look("light", (1920, 1080))
    app.shell.choose("Larger", options(2, picked))
    app.settle()
    assert app.find("Choice 1").height() == theme.px(44) > 44


def test_texts_that_differ_in_anything_get_their_own_pictures(app):
    inset, bold = Text("Same words"), Text("Same words")
    inset.setContentsMargins(9, 0, 0, 0)
    texts = [Text("Same words"), inset, Text("Other words"), Text("Same words", tone="quiet")]
    texts += [Text("Same words", **manner) for manner in ({"align": "right"}, {"lines": 2}, {"role": "title"})]
    for text in (*texts, bold):
        text.setFixedSize(120, 60)
    bold.grab()
    bold.set_role("strong")
    images = [text.grab().toImage() for text in (*texts, bold)]
    assert not any(one == other for one, other in itertools.combinations(images, 2))


def test_only_the_latest_pictures_are_kept(app):
    pictures, text, drawn = picture._Pictures(), Text(), []
    text.resize(1000, 1000)
    for shown in "abcadab":
        pictures.of(text, shown, lambda _painter, shown=shown: drawn.append(shown))
    assert drawn == list("abcdb")


def test_a_chooser_that_scrolls_again_gives_each_choice_its_height(app):
    app.look("dark")
    app.window.look.set_zoom(2.0)
    heights = []
    for count, detail in ((5, ""), (7, "With a detail"), (5, "")):
        app.shell.choose("Scrolls", options(count, [], detail), columns=1)
        app.settle()
        heights.append(app.sheet.content.height() - app.sheet.content.sizeHint().height())
        app.press("Escape")
    assert heights == [0, 0, 0]
