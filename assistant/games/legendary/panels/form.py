"""Setting up a game: who plays, and a draw of which any part can be picked, locked or drawn again."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import habit, keep_habits
from assistant.games.legendary.panels.seats import Seats
from assistant.games.legendary.panels.slot import Slot, SlotRow
from assistant.games.legendary.rules import drafting
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.drafting import PARTS
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import choices, scheme_called
from assistant.ui.kit import STRETCH, Card, Check, Rows, Scroll, Stepper, Text, column, row, show
from assistant.ui.page import Offer, Option, Page

_TITLES = dict(zip(PARTS, ("Mastermind", "Scheme", "Villain Group", "Henchman Group", "Hero"), strict=True))
_SWITCHES = {"epic": "Epic Mastermind", "final_blow": "Final Blow", "deal_sidekicks": "The app deals Sidekicks"}
_ASKED = {"mastermind": ("mastermind_attack", "Attack of"), "scheme": ("scheme_twists", "Twists in")}


class SetupForm(Page):
    def build(self) -> QLayout:
        self.seats = Seats(self)
        self.slots = {part: Rows[SlotRow, Slot](partial(SlotRow, self), SlotRow.set, gap=4) for part in PARTS}
        self.switches = {key: Check(text, partial(self.choose, key)) for key, text in _SWITCHES.items()}
        self.others = Stepper("Sidekicks from other sets", partial(self.choose, "other_sidekicks"), highest=99)
        self.problem = Text(tone="danger", wrap=True)
        others = row((Text("Sidekicks from other sets", elide=True), 1), self.others)
        leaders = column(
            Card(self.slots["mastermind"], self.switches["epic"], title="Mastermind", gap=4),
            Card(self.slots["scheme"], title="Scheme", gap=4),
            (
                Card(
                    self.switches["final_blow"],
                    self.switches["deal_sidekicks"],
                    others,
                    STRETCH,
                    title="Options",
                    gap=4,
                ),
                1,
            ),
        )
        groups = column(
            self.slots["villain_groups"], 6, Text("Henchmen", "heading"), self.slots["henchmen"], STRETCH, gap=4
        )
        villains = Card((Scroll(groups), 1), title="Villain Groups", gap=4)
        heroes = Card((Scroll(column(self.slots["heroes"], STRETCH)), 1), self.problem, title="Heroes", gap=4)
        return row(self.seats, (leaders, 13), (villains, 11), (heroes, 9))

    def setting(self, key: str, default: object = None) -> object:
        return self.draft.get(key, habit(self.shell, key, default))

    def choose(self, key: str, value: object) -> None:
        self.draft.put(key, value)
        if key == "edition":
            self.draft.update({"other_sidekicks": editions()[str(value)].sidekicks, "solo_mode": ""})
        self.changed()

    @property
    def picks(self) -> dict[str, list[str]]:
        return self.draft.get("picks", {})

    @property
    def locked(self) -> dict[str, list[str]]:
        return self.draft.get("locked", {})

    def request(self, players: list[str] | None = None) -> NewGame:
        """The form as a move, with only the locked parts picked."""
        count = len(self.seats.names())
        settings = {key: self.setting(key, False) for key in _SWITCHES}
        settings |= {key: self.draft.get(key, None) for key, _ in _ASKED.values()}
        move = NewGame.model_validate(
            {
                "players": players or [f"Player {seat + 1}" for seat in range(count)],
                "edition": self.setting("edition", "first"),
                "solo_mode": (count == 1 and self.setting("solo_mode")) or None,
                "other_sidekicks": self.setting("other_sidekicks", 0),
                "boxes": [box for box in box_names() if self.shell.group.owns("legendary", box)],
                "city": habit(self.shell, "mirror", False),
                **settings,
            }
        )
        return drafting.with_picks(move, self.locked)

    def refresh(self) -> None:
        problem = ""
        try:
            self.draft.put(
                "picks",
                drafting.settled(self.request(), self.picks) if self.picks else drafting.opening(self.request()),
            )
        except Refusal as refusal:
            problem = refusal.message
        self.problem.set(problem)
        show(self.problem, problem)
        self.seats.refresh()
        picks, locked, solo = self.picks, self.locked, len(self.seats.names()) == 1
        for part in PARTS:
            names = picks.get(part, [])
            slots = [
                Slot(part, _TITLES[part], name, name in locked.get(part, ()), drafting.required_by(picks, name, solo))
                for name in (*names, *(name for name in locked.get(part, ()) if name not in names))
            ]
            # Where the boxes fall short, there must be a place to type in what is missing.
            self.slots[part].set(
                slots + [Slot(part, _TITLES[part], "", False, "")] * (bool(problem) and part in PARTS[2:])
            )
        for key, switch in self.switches.items():
            switch.set(lit=bool(self.setting(key)))
        self.others.set(int(str(self.setting("other_sidekicks", 0))))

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

    def surprise(self) -> None:
        played, used = self.shell.group.played(), habit(self.shell, "used", dict[str, int]())
        avoid: list[str] = []
        for part in PARTS:
            times = {name: played[folded(name)] + used.get(name, 0) for name in choices(part, self.request().boxes)}
            avoid += [name for name, count in times.items() if count > min(times.values())]
        self.redraw(tuple(avoid))

    def lock(self, slot: Slot, name: str = "") -> None:
        """Unlocks the slot's card, and locks `name` in its place."""
        locked, picks = self.locked, self.picks
        others = [
            each for each in locked.get(slot.part, ()) if each not in (slot.name, name) and slot.part in PARTS[2:]
        ]
        locked[slot.part] = others + [name] * bool(name)
        if name and slot.part in picks and name not in picks[slot.part]:
            picks[slot.part] = [name if each == slot.name else each for each in picks[slot.part]]
        self.draft.update({"locked": locked, "picks": picks})
        self.changed()

    def redraw_one(self, slot: Slot) -> None:
        self.lock(slot)
        picks = drafting.settled(self.request(), self.picks, slot.name)
        self.keep("picks", picks)
        if slot.name in picks[slot.part]:
            self.shell.say(f"Nothing else fits in place of {slot.name}.", "always-leads" if slot.why else "set-up")

    def pick(self, slot: Slot) -> None:
        free = [name for name in choices(slot.part, self.request().boxes) if name not in self.picks.get(slot.part, ())]
        options = [Option(name, partial(self.lock, slot, name)) for name in free]
        self.shell.choose(f"Pick a {slot.title}", options, typed=partial(self._typed, slot))

    def _typed(self, slot: Slot, typed: str) -> None:
        name = NewGame(players=("One",), heroes=(typed,)).heroes[0]
        known = scheme_called(name) if slot.part == "scheme" else find(name, choices(slot.part))
        if known or slot.part not in _ASKED:
            self.lock(slot, known or name)
            return
        key, words = _ASKED[slot.part]

        def entered(number: int) -> None:
            self.draft.put(key, number)
            self.lock(slot, name)

        what = "attack" if slot.part == "mastermind" else "twists"
        self.shell.ask_number(
            f"{words} {name}", self.shell.store.facts("legendary").get(f"{what}:{name}", 0), entered, 1, 99
        )

    def begin(self) -> None:
        move = self.request([name.strip() or f"Player {seat + 1}" for seat, name in enumerate(self.seats.names())])
        self.shell.create(
            "legendary", move if self.problem.text() else drafting.with_picks(move, self.picks), self._begun
        )

    def _begun(self) -> None:
        used = habit(self.shell, "used", dict[str, int]())
        used |= {name: used.get(name, 0) + 1 for part in PARTS[1:4] for name in self.picks.get(part, ())}
        settings = ("edition", "solo_mode", "other_sidekicks", "final_blow", "deal_sidekicks")
        keep_habits(
            self.shell, used=used, seats=len(self.seats.names()), **{key: self.setting(key) for key in settings}
        )
        self.draft.clear()
