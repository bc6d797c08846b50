"""A page's or a sheet's offers as a row of buttons."""

from collections.abc import Sequence

from assistant.ui.kit import Button, Rows, row
from assistant.ui.page import Offer
from assistant.ui.theme import px


class OfferBar(Rows[Button, Offer]):
    def __init__(self, height: int) -> None:
        def make() -> Button:
            button = Button(role="title" if height > 48 else "strong", height=height, elide=True)
            button.setMaximumWidth(px(420))
            return button

        super().__init__(make, self._show, row())

    def offer(self, offers: Sequence[Offer]) -> None:
        self.set([offer for offer in offers if offer.in_bar])
        # The last is the widest whichever is primary, so that none shifts under the pointer as that changes.
        for button in self.widgets:
            button.setMinimumWidth(px(2.5 * button.face.height) if button is self.widgets[-1] else 0)

    @staticmethod
    def _show(button: Button, offer: Offer) -> None:
        kind, hint = "primary" if offer.primary else "normal", offer.key.shown if offer.key else ""
        button.set(offer.text, kind=kind, hint=hint, why_not=offer.why_not)  # type: ignore[arg-type]
        button.on_click, button.tries = offer.run, offer.tries
