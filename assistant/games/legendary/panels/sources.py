"""Which boxes the set-up form draws from, and which one it features."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from assistant.core.content import NEWEST
from assistant.core.words import counted, listed
from assistant.games.legendary.rules.boxes import box_names, every_box, with_bases
from assistant.ui.kit import Button, column
from assistant.ui.page import Offer, Option, Page

_NAMED = 2


class Sources:
    """The buttons for our boxes and the featured one. An expansion's own form has its box's id as its page."""

    def __init__(self, page: Page, on_change: Callable[[], object]) -> None:
        self._page, self._on_change = page, on_change
        self._expansion = next((box.name for box in every_box() if box.id == page.context.page), "")
        self.boxes = Button(on_click=self._tick, kind="tile", name="Our boxes", align="left", elide=True)
        self.featured = Button(on_click=self._pick, kind="tile", name="Box to feature", align="left", elide=True)

    @property
    def feature(self) -> str:
        return self._page.draft.get("feature", self._expansion)

    @property
    def ticked(self) -> list[str]:
        """Empty until the group has said what it owns. A set-up that is being changed keeps the boxes that it had."""
        owned = self._page.draft.get("boxes", list[str]()) or self._page.shell.group.boxes("legendary") or ()
        return [box for box in box_names(NEWEST) if box in owned]

    def to_draw_from(self, picked: Iterable[str]) -> list[str]:
        """With none ticked, an expansion's form keeps to the first two boxes and those of the cards `picked`."""
        boxes = self.ticked or ([*box_names(), *picked] if self._expansion else box_names(NEWEST))
        return [box for box in box_names(NEWEST) if box in boxes or box == self.feature]

    def to_play_with(self, in_use: Sequence[str]) -> list[str]:
        """With none ticked, the checklist must not ask for the Bystanders and Sidekicks of every box."""
        if self.ticked or self._expansion:
            return self.to_draw_from(in_use)
        return with_bases(in_use, NEWEST)

    def refresh(self, boxes: Sequence[str]) -> None:
        text = listed(boxes) if len(boxes) <= _NAMED else counted(len(boxes), "box", "boxes")
        if len(boxes) == len(box_names(NEWEST)):
            text = f"All {text}"
        self.boxes.set(text, detail="Our boxes" if self.ticked else "Tick the boxes that you own")
        self.featured.set(self.feature or "None", detail="Box to feature", lit=bool(self.feature))

    def _tick(self) -> None:
        from assistant.ui.group.boxes import Boxes

        shell, boxes = self._page.shell, Boxes(self._page.shell)
        boxes.set(shell.library.listing_of("legendary"))
        before = shell.group.boxes("legendary")

        def closed() -> None:
            if shell.group.boxes("legendary") != before:
                self._page.draft.put("boxes", None)
                self._on_change()

        def done() -> None:
            sheet.dismiss()

        sheet = shell.sheet("Legendary", column((boxes, 1)), [Offer("Done", done, primary=True)], width=860)
        sheet.fill_height()
        sheet.dismissed.connect(closed)

    def _pick(self) -> None:
        def feature(box: str) -> None:
            self._page.draft.put("feature", box)
            self._on_change()

        boxes = dict.fromkeys(filter(None, (self._expansion, *(self.ticked or box_names(NEWEST)))))
        options = [Option("None", partial(feature, "")), *(Option(box, partial(feature, box)) for box in boxes)]
        text = "It gives the Mastermind, the Scheme and at least half of the Heroes."
        self._page.shell.choose("Which box should turn up?", options, text=text)
