"""What the bottom bar offers under a result."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QIODevice, QSaveFile

from assistant.core.refusal import Refusal
from assistant.ui.files import ask_to_save
from assistant.ui.kit.poster import Outcome, poster_image
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def result_offers(
    shell: Shell,
    outcome: Outcome,
    *,
    rematch: Callable[[], object] | None = None,
    onward: Offer | None = None,
    game: int = -1,
) -> list[Offer]:
    """Save as a picture, Send to BG Stats, Rematch, and the campaign's next step. The last of those two is primary.

    `game` is the place of the result among the table's finished games.
    """
    offers = [Offer("Save as a picture", partial(_save_picture, shell, outcome))]
    if shell.listing and shell.listing.chronicle:
        offers.append(Offer("Send to BG Stats", partial(_send, shell, game)))
    if rematch:
        offers.append(Offer("Rematch", rematch, primary=onward is None))
    if onward:
        offers.append(onward._replace(primary=True))
    return offers


def _send(shell: Shell, game: int) -> None:
    from assistant.ui.history.sending import send_from_table

    send_from_table(shell, game)


def _save_picture(shell: Shell, outcome: Outcome) -> None:
    path = ask_to_save(shell, "Save as a picture", outcome.headline, "Pictures", ".png")
    if path is None:
        return
    file = QSaveFile(str(path))  # A picture that is already there stays whole if this one cannot be written.
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    if not (opened and poster_image(outcome).save(file, "PNG") and file.commit()):  # type: ignore[call-overload]
        raise Refusal(f"{path.name} could not be saved: {file.errorString()}.")
    shell.say(f"Saved the picture as {path}.")
