"""The sheet for a game that was played at one of the tables."""

from assistant.store.history.played import History, Played
from assistant.ui.history.wording import RESULTS, duration, short_date
from assistant.ui.kit import Text, boxed, column, row
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def show_game(shell: Shell, game: Played, title: str) -> None:
    def open_table() -> None:
        sheet.dismiss()
        shell.resume(game.key)

    def ask_time() -> None:
        sheet.dismiss()
        shell.ask_number("Minutes played", game.minutes, set_time)

    def set_time(minutes: int) -> None:
        History(shell.store).set_time(game.key, game.number, minutes * 60)
        shell.refresh()

    facts = {
        "Game": title,
        "Table": game.table,
        "Ended": f"{short_date(game.when)}, {game.when:%H:%M}",
        "Mode": game.mode,
        "Players": game.credits,
        "Heroes": ", ".join(game.heroes),
        "Time": duration(game.minutes) or "Not timed",
    }
    lines = (
        row(boxed(row(Text(label, "heading")), width=90), (Text(words, wrap=True), 1))
        for label, words in facts.items()
        if words
    )
    offers = [Offer("Correct the time", ask_time), Offer("Open its table", open_table, primary=True)]
    sheet = shell.sheet(f"{RESULTS[game.result]} against {game.opponent}", column(*lines, gap=10), offers, width=720)
