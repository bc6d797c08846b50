from assistant.ui.kit.line_list import LineList


def results(app):
    [lines] = [each for each in app.visible(LineList) if each.accessibleName() == "Results"]
    return lines


def test_a_typo_finds_the_rule_as_it_is_typed(app):
    app.press("Ctrl+K")
    app.type("Search", "stalwrt")
    assert results(app).chosen.article.id == "stalwart"
    assert app.shows(results(app).chosen.article.text.split("\n")[0])
    assert app.faults() == []
    app.press("Down")
    assert results(app).chosen == results(app).items[1]
    app.type("Search", "<b>qqqq & zzzz")
    assert app.faults() == []
    app.type("Search", "qqqq")
    assert app.shows("Nothing found")
    app.press("Return")
    app.press("Escape")
    assert app.sheet is None


def test_enter_runs_a_command_or_an_offer_of_the_page(tally_app):
    app = tally_app
    app.load({"do": "new", "game": "tally"})
    app.press("Ctrl+K")
    app.type("Search", "add one", enter=True)
    assert (app.sheet, app.table.view.total) == (None, 1)
    app.press("Ctrl+K")
    app.type("Search", "undo")
    app.click("Do it")
    assert app.table.view.total == 0


def test_the_rules_page_browses_by_section_and_searches(app):
    app.click("Rules")
    for listing in app.listings:
        app.click(f"Rules of {listing.title}")
        assert {topic.family for topic in results(app).items} == {listing.id}
        assert len({topic.article.section for topic in results(app).items}) == 1
        assert app.faults() == []
    browsed = list(results(app).items)
    app.type("Search the rules", "brainstorm")
    assert results(app).chosen.article.title == "Brainstorm"
    app.type("Search the rules", "")
    assert results(app).items == browsed
