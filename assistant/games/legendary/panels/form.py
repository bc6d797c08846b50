"""Setting up a game: who plays, and a draw of which any part can be picked, locked or drawn again."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from assistant.core.content import NEWEST
from assistant.core.refusal import Refusal
from assistant.core.words import folded
from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import habit, keep_habits
from assistant.games.legendary.panels.picking import Picking
from assistant.games.legendary.panels.seats import Seats, SettingsPage
from assistant.games.legendary.panels.slot import Slot, SlotRow
from assistant.games.legendary.panels.sources import Sources
from assistant.games.legendary.rules import cards, drafting, words
from assistant.games.legendary.rules.choosing import EXTRAS
from assistant.games.legendary.rules.collection import TITLES, card_of, home
from assistant.games.legendary.rules.drafting import PARTS
from assistant.games.legendary.rules.lineup import Extra
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import choices
from assistant.ui.kit import STRETCH, Card, Check, Rows, Scroll, Stepper, Text, column, row, show
from assistant.ui.page import Offer

_SWITCHES = {"epic": "Epic Mastermind", "final_blow": "Final Blow", "deal_sidekicks": "The app deals Sidekicks"}
_MARGIN = (14, 8)


class SetupForm(SettingsPage):
    def build(self) -> QLayout:
        self.seats = Seats(self)
        self.sources = Sources(self, self._draw_afresh)
        self._extras: dict[str, Extra] = {}
        self.slots = {
            part: Rows[SlotRow, Slot](partial(SlotRow, self), SlotRow.set, gap=4) for part in (*PARTS, EXTRAS)
        }
        self.switches = {key: Check(text, partial(self.choose, key)) for key, text in _SWITCHES.items()}
        self.others = Stepper("Sidekicks from other sets", partial(self.choose, "other_sidekicks"), highest=99)
        self.problem = Text(tone="danger", wrap=True)
        self._henchmen, self._extra = Text("Henchmen", "heading"), Text("Extra cards", "heading")
        others = row((Text("Sidekicks from other sets", elide=True), 1), self.others)
        groups = (self.slots["villain_groups"], 2, self._henchmen, self.slots["henchmen"], STRETCH)
        heroes = (self.slots["heroes"], 2, self._extra, self.slots[EXTRAS], STRETCH)
        parts: dict[str, tuple[Any, ...]] = {
            "Mastermind": (self.slots["mastermind"], self.switches["epic"]),
            "Scheme": (self.slots["scheme"],),
            "Options": (self.switches["final_blow"], self.switches["deal_sidekicks"], others, STRETCH),
            "Villain Groups": ((Scroll(column(*groups, gap=4)), 1), self.sources.boxes),
            "Heroes": ((Scroll(column(*heroes, gap=4)), 1), self.problem, self.sources.featured),
        }
        self._cards = {title: Card(*held, title=title, gap=4, margin=_MARGIN) for title, held in parts.items()}
        leaders = column(self._cards["Mastermind"], self._cards["Scheme"], (self._cards["Options"], 1))
        return row(self.seats, (leaders, 12), (self._cards["Villain Groups"], 11), (self._cards["Heroes"], 10))

    @property
    def picks(self) -> dict[str, list[str]]:
        return self.draft.get("picks", {})

    @property
    def locked(self) -> dict[str, list[str]]:
        return self.draft.get("locked", {})

    @property
    def _content(self) -> int:
        """A set-up that is being changed keeps the content that it was made with."""
        return self.draft.get("content", NEWEST)

    def _boxes_of(self, picks: drafting.Picks) -> Iterator[str]:
        for part, names in picks.items():
            for name in names:
                extra = self._extras.get(name) if part == EXTRAS else None
                yield card_of(extra.part if extra else part, name, self._content).box

    @property
    def _lacks_epic(self) -> str:
        """Why the locked Mastermind cannot be Epic, if that is so."""
        leaders = [cards.mastermind(name, self._content) for name in self.locked.get("mastermind", ())]
        return next((f"{each.name} has no Epic side." for each in leaders if each.box and not each.has_epic), "")

    def request(self, players: list[str] | None = None) -> NewGame:
        """The form as a move, with only the locked parts picked."""
        count = len(self.seats.names())
        settings = {key: self.setting(key, False) for key in _SWITCHES}
        move = NewGame.model_validate(
            {
                "players": players or [f"Player {seat + 1}" for seat in range(count)],
                "edition": self.setting("edition", "first"),
                "solo_mode": (count == 1 and self.setting("solo_mode")) or None,
                "other_sidekicks": self.setting("other_sidekicks", 0),
                "boxes": self.sources.to_draw_from(list(self._boxes_of(self.locked))),
                "feature": self.sources.feature or None,
                "city": self.draft.get("city", habit(self.shell, "mirror", False)),
                "content": self._content,
                "facts": self.shell.store.facts("legendary") | self.draft.get("facts", dict[str, Any]()),
                **settings,
                "epic": bool(settings["epic"]) and not self._lacks_epic,
            }
        )
        return drafting.with_picks(move, self.locked)

    def refresh(self) -> None:
        problem, short, request = "", False, self.request()
        try:
            setup = drafting.lineup(request, self.picks)
            self._extras = {extra.name: extra for extra in setup.extras}
            self.draft.put("picks", drafting.picks_of(setup, self.picks))
        except Refusal as refusal:
            problem, short = refusal.message, not refusal.forcible
        self.problem.set(problem)
        show(self.problem, problem)
        self.seats.refresh()
        self.sources.refresh(request.boxes)
        for part, rows in self.slots.items():
            names = dict.fromkeys((*self.picks.get(part, ()), *self.locked.get(part, ())))
            # Where the boxes fall short, there must be a place to type in what is missing.
            if part != EXTRAS and (not names or (short and part in PARTS[2:])):
                names[""] = None
            rows.set([self._slot(request, part, name) for name in names])
        show(self._extra, self.slots[EXTRAS].widgets)
        self._name_cards()
        for key, switch in self.switches.items():
            switch.set(lit=getattr(request, key), why_not=self._lacks_epic if key == "epic" else "")
        self.others.set(request.other_sidekicks or 0)

    def _slot(self, request: NewGame, part: str, name: str) -> Slot:
        extra = self._extras.get(name) if part == EXTRAS else None
        kind = extra.part if extra else part
        box = home(card_of(kind, name, self._content), request.boxes) or ("Typed in" if name else "")
        solo = len(request.players) == 1
        why = drafting.required_by(self.picks, name, solo, self._content) if part in PARTS[2:] else ""
        detail = f"{extra.role} · {box}" if extra else box
        return Slot(part, TITLES.get(kind, "Extra card"), name, name in self.locked.get(part, ()), why, detail)

    def _name_cards(self) -> None:
        """Some boxes have words of their own."""
        boxes = {part: next(self._boxes_of({part: self.picks.get(part, ())}), "") for part in PARTS[:2]}
        titles = {label: card.title for label, card in self._cards.items()} | {"Henchmen": self._henchmen}
        for label, title in titles.items():
            title.set(words.word(label, boxes["scheme" if label in words.SCHEME_WORDS else "mastermind"]))

    def status(self) -> str:
        return "Tap a card to pick another. Locked ones stay when you draw again."

    def offers(self) -> list[Offer]:
        return [
            Offer("Surprise us", self.surprise),
            Offer("Draw again", self.redraw, keys.REDRAW),
            Offer("Set up", self.begin, primary=True),
        ]

    def redraw(self, avoid: tuple[str, ...] = ()) -> None:
        self.keep("picks", drafting.drawn(self.request().but(avoid=avoid), self.picks))

    def _draw_afresh(self) -> None:
        self.keep("picks", None)

    def surprise(self) -> None:
        """Avoids all but the least played cards: of the featured box, and of the others."""
        played, used = self.shell.group.played(), habit(self.shell, "used", dict[str, int]())
        request, avoid = self.request(), list[str]()
        for part in PARTS:
            featured = choices(part, [request.feature], self._content) if request.feature else []
            others = [name for name in choices(part, request.boxes, self._content) if name not in featured]
            for names in (featured, others):
                times = {name: played[folded(name)] + used.get(name, 0) for name in names}
                least = min(times.values(), default=0)
                avoid += [name for name, count in times.items() if count > least]
        self.redraw(tuple(avoid))

    def lock(self, slot: Slot, name: str = "") -> None:
        """Unlocks the slot's card, and locks `name` in its place."""
        locked, picks = self.locked, self.picks
        others = [each for each in locked.get(slot.part, ()) if each not in (slot.name, name)]
        if slot.part in PARTS[:2]:
            others = []
            if name and name != slot.name:
                locked.pop(EXTRAS, None)
        locked[slot.part] = [*others, name] if name else others
        if name and slot.part in picks and name not in picks[slot.part]:
            picks[slot.part] = [name if each == slot.name else each for each in picks[slot.part]]
        self.draft.update({"locked": locked, "picks": picks})
        self.changed()

    def redraw_one(self, slot: Slot) -> None:
        self.lock(slot)
        picks = drafting.settled(self.request(), self.picks, slot.name)
        self.keep("picks", picks)
        if slot.name in picks.get(slot.part, ()):
            self.shell.say(f"Nothing else fits in place of {slot.name}.", "scheme-set-up" if slot.why else "set-up")

    def pick(self, slot: Slot) -> None:
        request, extra = self.request(), self._extras.get(slot.name) if slot.part == EXTRAS else None
        picking = Picking(self, request, slot, extra, partial(self.lock, slot))
        picking.ask(request.boxes if self.sources.ticked else (), self.picks)

    def begin(self) -> None:
        move = self.request([name.strip() or f"Player {seat + 1}" for seat, name in enumerate(self.seats.names())])
        if not self.problem.text():
            boxes = self.sources.to_play_with(list(self._boxes_of(self.picks)))
            move = drafting.with_picks(move, self.picks).but(boxes=tuple(boxes), feature=None)
        self.shell.create("legendary", drafting.teaching(move, self.draft.get("facts", {})), self._begun)

    def _begun(self) -> None:
        used = habit(self.shell, "used", dict[str, int]())
        used |= {name: used.get(name, 0) + 1 for part in PARTS[1:4] for name in self.picks.get(part, ())}
        settings = ("edition", "solo_mode", "other_sidekicks", "final_blow", "deal_sidekicks")
        keep_habits(
            self.shell, used=used, seats=len(self.seats.names()), **{key: self.setting(key) for key in settings}
        )
        self.draft.clear()
