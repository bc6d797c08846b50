"""A page's or a sheet's offers as a row of buttons."""

from collections.abc import Sequence
from functools import partial

from assistant.ui.frame.keyboard import take
from assistant.ui.kit import Button, Option, Rows, row
from assistant.ui.kit.host import host
from assistant.ui.offer import Offer
from assistant.ui.theme import px


class OfferBar(Rows[Button, Offer]):
    def __init__(self, height: int) -> None:
        def make() -> Button:
            button = Button(role="title" if height > 48 else "strong", height=height, elide=True)
            button.setMaximumWidth(px(420))
            return button

        super().__init__(make, self._show, row())

    def offer(self, offers: Sequence[Offer], room: int | None = None) -> None:
        """If they need more than `room`, all but the last fold into one button."""
        shown = [offer for offer in offers if offer.in_bar]
        self.set(shown)
        needed = sum(each.sizeHint().width() + px(8) for each in self.widgets)
        folded = room is not None and len(shown) > 1 and needed > room
        if folded:
            self.set([Offer("More", partial(self._show_more, shown[:-1])), shown[-1]])
        # The last is the widest whichever is primary, so that none shifts under the pointer as that changes.
        for button in self.widgets:
            if button is self.widgets[-1]:
                button.setMinimumWidth(px(2.5 * button.face.height))
            else:
                button.setMinimumWidth(button.sizeHint().width() if folded else 0)

    def _show_more(self, offers: Sequence[Offer]) -> None:
        options = [Option(offer.text, partial(take, offer), why_not=offer.why_not) for offer in offers]
        host(self).pad(self.widgets[0], "More", options)

    @staticmethod
    def _show(button: Button, offer: Offer) -> None:
        kind, hint = "primary" if offer.primary else "normal", offer.key.shown if offer.key else ""
        button.set(offer.text, kind=kind, hint=hint, why_not=offer.why_not)  # type: ignore[arg-type]
        button.on_click, button.tries = offer.run, offer.tries
