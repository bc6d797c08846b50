"""The sheet with all that is known of one game, and the one for its date and note."""

from collections.abc import Callable
from datetime import time
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.game import Seated
from assistant.core.model import TEXT_LIMIT
from assistant.core.refusal import Refusal
from assistant.store.history.played import History, Played
from assistant.ui.history.again import play_again
from assistant.ui.history.chronicles import chronicle_of
from assistant.ui.history.room import is_narrow
from assistant.ui.history.wording import RESULTS, dotted, duration, read_date, short_date
from assistant.ui.kit import STRETCH, Button, Card, Disc, Field, Person, Text, boxed, column, row
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def _facts(game: Played, title: str) -> dict[str, str]:
    clock = "" if game.when.time() == time.max else f", {game.when:%H:%M}"
    seated = {seat.hero for seat in game.seated}
    told = {game.difficulty, *(name for _, name in game.setup)}
    return {
        "Game": dotted(title, game.table),
        "Ended": f"{short_date(game.when)}{clock}",
        "Outcome": game.ending,
        "Mode": dotted(*(part for part in game.mode.split(" · ") if part not in told)),
        "Difficulty": game.difficulty,
        "Winning side": game.winner,
        "Solo score": "" if game.solo_score is None else str(game.solo_score),
        "Other heroes" if any(seated) else "Heroes": ", ".join(hero for hero in game.heroes if hero not in seated),
        **{kind: ", ".join(names) for kind, names in game.setup_by_title.items()},
        "Rounds": str(game.rounds or ""),
        "Time": duration(game.minutes) or "Not timed",
        "Note": game.note,
        "From": game.source,
    }


def _seat(game: Played, seat: Seated, number: int) -> QLayout:
    result = game.result_for("player", seat.player) if seat.player else game.result_for("hero", seat.hero)
    name = seat.player or seat.hero
    hero = seat.hero if seat.player else ""
    detail = dotted(hero, " and ".join(seat.aspects), seat.team, RESULTS[result] if game.has_sides else "")
    words = column(Text(name, "strong", elide=True), Text(detail, tone="quiet", wrap=True) if detail else None, gap=0)
    points = None if seat.score is None else Text(f"{seat.score} VP", "large")
    return row(Disc(Person(name, number)), (words, 1), points)


def _edit(shell: Shell, game: Played) -> None:
    def save() -> None:
        if len(note.text()) > TEXT_LIMIT:
            raise Refusal(f"A note holds {TEXT_LIMIT} characters at most.")
        new_day = read_date(day.text()) if day.text() != shown_day else game.when.date()
        History(shell.store).amend(game, new_day, note.text() if note.text() != shown_note else game.note)
        sheet.dismiss()
        shell.refresh()
        shell.say(f"Saved the game against {game.opponent} on {short_date(new_day)}.")

    shown_day, shown_note = short_date(game.when), " ".join(game.note.split())
    day = Field("Date", shown_day, on_enter=lambda _text: save())
    note = Field("Note", "", placeholder="What made this game", on_enter=lambda _text: save())
    note.setMaxLength(TEXT_LIMIT + 1)
    note.setText(shown_note)
    content = column(Text("Date", "heading"), day, 4, Text("Note", "heading"), note, gap=4)
    sheet = shell.sheet("Date and note", content, [Offer("Save", save, primary=True)], width=640)
    note.setFocus()


def _ask_time(shell: Shell, game: Played) -> None:
    def set_time(minutes: int) -> None:
        History(shell.store).set_time(game.key, game.number, minutes * 60)
        shell.refresh()

    shell.ask_number("Minutes played", game.minutes, set_time)


def _send(shell: Shell, game: Played) -> None:
    from assistant.ui.history.sending import send_game

    send_game(shell, game)


def show_game(shell: Shell, game: Played, title: str, change: Callable[[], object] | None = None) -> None:
    """`change` opens the form of a game that was played without the app."""

    def leaving(run: Callable[[], object]) -> Callable[[], None]:
        def leave() -> None:
            sheet.dismiss()
            run()

        return leave

    lines = (
        row(boxed(column(2, Text(label, "heading"), STRETCH, gap=0), width=140), (Text(words, wrap=True), 1))
        for label, words in _facts(game, title).items()
        if words
    )
    seats = [*game.seated, *(Seated(name) for name in game.players if all(name != at.player for at in game.seated))]
    people = list(dict.fromkeys(seat.player or seat.hero for seat in seats))
    rows = [_seat(game, seat, people.index(seat.player or seat.hero)) for seat in seats if seat.player or seat.hero]
    edits = {"Date and note…": partial(_edit, shell, game)}
    if game.table:
        edits["Correct the time"] = partial(_ask_time, shell, game)
    buttons = row(*(Button(text, leaving(run), "tile") for text, run in edits.items()), gap=4)
    beside = column((Card(*rows, STRETCH, title="Players", look="raised"), 1) if rows else STRETCH, buttons)
    offers = [Offer("Open its table", leaving(partial(shell.resume, game.key)))] if game.table else []
    if change:
        offers.append(Offer("Change or remove…", leaving(change)))
    if declared := chronicle_of(shell, game.game):
        if not game.source:
            offers.append(Offer("Send to BG Stats", leaving(partial(_send, shell, game))))
        offers.append(Offer("Play this again", leaving(partial(play_again, shell, *declared, game))))
    offers[-1:] = [offer._replace(primary=True) for offer in offers[-1:]]
    facts = column(*lines, STRETCH, gap=8)
    content = column(facts, beside) if is_narrow(shell, 840) else row((facts, 1), boxed(beside, width=360), gap=20)
    sheet = shell.sheet(f"{RESULTS[game.result]} against {game.opponent}", content, offers, width=1040)
