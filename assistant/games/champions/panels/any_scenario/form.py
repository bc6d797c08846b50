"""The form's page. What is picked by hand is locked, and Draw fills in the rest."""

import random
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.content import NEWEST
from assistant.core.dice import Dice
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.champions.panels.any_scenario.typing_in import ask_scenario
from assistant.games.champions.panels.scenario.sets import Sets
from assistant.games.champions.panels.seats import SEATS, SeatsForm
from assistant.games.champions.rules.draw import ASPECTS, POOL, Draw, box_title
from assistant.games.champions.rules.facts import Hero, Scenario, heroes_called, known_scenarios
from assistant.games.champions.rules.scenario import BeginGame
from assistant.games.champions.rules.single import SINGLE_GAME, NewSingleGame, listed_scenario
from assistant.games.champions.rules.typed_scenario import TypedScenario, typed_scenarios
from assistant.ui.kit import STRETCH, Button, Card, Check, Divider, Text, Why, even, row, show
from assistant.ui.page import Offer, Option
from assistant.ui.theme import px


class AnyScenario(SeatsForm):
    def build(self) -> QLayout:
        self.locks: dict[str, tuple[Button, str]] = {}
        self.aspects: dict[int, Button] = {}
        players = self.seats_card()
        self.scenario = even(
            Button("", self._ask_scenario, "tile", name="Scenario", align="left", height=64, elide=True)
        )
        self.goal, self.modular_names = Text(wrap=True), Text(tone="quiet", lines=2)
        self.expert = Check("Expert mode", lambda on: self._choose(expert_mode=on), detail="The harder stages")
        self.sets = Sets(self.shell, self._choose, self._lock("sets", "the modular sets"))
        self.type_in = Button("", self._type_in, "link", height=32)
        game = Card(
            row((self.scenario, 1), self._lock("scenario", "the scenario"), gap=4),
            self.goal,
            STRETCH,
            Divider(),
            row((self.expert, 1), Why("expert-mode")),
            self.sets,
            self.modular_names,
            row(self.type_in, STRETCH),
            title="Against what?",
            beside=Why("scenario-draw"),
            width=484,
            gap=6,
        )
        return row((players, 1), game, gap=12)

    def seat_parts(self, seat: int) -> Sequence[QWidget]:
        self.aspects[seat] = Button("", partial(self._ask_aspect, seat), name=f"Aspect {seat}", elide=True)
        self.aspects[seat].setFixedWidth(px(112))
        hero, aspect = self._lock(f"hero{seat}", f"hero {seat}"), self._lock(f"aspect{seat}", f"aspect {seat}")
        return hero, self.aspects[seat], aspect

    def _lock(self, part: str, what: str) -> Button:
        button = Button("", lambda: self.keep(f"lock-{part}", not self._locked(part)), "plain", icon="unlock")
        self.locks[part] = (button, what)
        return button

    def _locked(self, part: str) -> bool:
        return self.draft.get(f"lock-{part}", False)

    def keep(self, key: str, value: object) -> None:
        if key in self.locks and value != self.draft.get(key, ""):
            self.draft.put(f"lock-{key}", bool(value))
        super().keep(key, value)

    def _choose(self, **changes: Any) -> None:
        if "modular_sets" in changes:
            self.draft.put("lock-sets", True)
        self.keep("choices", self.draft.get("choices", {}) | changes)

    @property
    def _chosen(self) -> BeginGame:
        return BeginGame(**self.draft.get("choices", {}))

    def _typed(self) -> dict[str, TypedScenario]:
        """Those that are remembered, and the one typed in for this game."""
        kept = self.draft.get("typed", dict[str, Any]())
        fresh = {name: TypedScenario.model_validate(each) for name, each in kept.items()}
        return typed_scenarios(self.shell.store.facts("champions")) | fresh

    def _current(self) -> Scenario | None:
        key = self.draft.get("scenario", "")
        if typed := self._typed().get(key):
            return typed.as_scenario(key)
        return next((each for each in known_scenarios(NEWEST) if each.id == key), None) if key else None

    def _filled_seats(self) -> list[int]:
        filled = (seat for seat in SEATS if any(self.draft.get(f"{key}{seat}", "").strip() for key in ("name", "hero")))
        return list(filled) or [1]

    def _drawer(self) -> Draw:
        wins = self.shell.group.wins(self.shell.listing.games if self.shell.listing else ())
        return Draw(Dice(random.getrandbits(32)), partial(self.shell.group.owns, "champions"), wins)

    def _pick_scenario(self, key: str) -> None:
        if not self._locked("sets"):
            self.draft.put("choices", self.draft.get("choices", {}) | {"modular_sets": None})
        self.keep("scenario", key)

    def _ask_scenario(self) -> None:
        drawer = self._drawer()
        options = [Option(name, partial(self._pick_scenario, name), "Typed in") for name in self._typed()]
        for each in sorted(drawer.scenarios(), key=lambda each: each.name.removeprefix("The ")):
            detail = box_title(each) + ("" if drawer.victors(each) is None else " · beaten")
            options.append(Option(each.name, partial(self._pick_scenario, each.id), detail))
        self.shell.choose("Which scenario?", options, typed=self._named)

    def _named(self, name: str) -> None:
        """A name that the list lacks may be a scenario of a box that is not ticked."""
        if known := listed_scenario(name):
            self._pick_scenario(known.id)
        else:
            ask_scenario(self.shell, name, None, self._use_typed)

    def _type_in(self) -> None:
        key = self.draft.get("scenario", "")
        now = self._typed().get(key)
        ask_scenario(self.shell, key if now else "", now, self._use_typed)

    def _use_typed(self, name: str, typed: TypedScenario) -> None:
        self.draft.put("typed", {name: typed.model_dump(mode="json")})
        self._pick_scenario(name)

    def _ask_aspect(self, seat: int) -> None:
        options = [Option(name, partial(self.keep, f"aspect{seat}", name)) for name in (*ASPECTS, POOL)]
        options.append(Option("Not said", partial(self.keep, f"aspect{seat}", "")))
        self.shell.pad(self.aspects[seat], "Which aspect?", options)

    def refresh(self) -> None:
        super().refresh()
        scenario, chosen, players = self._current(), self._chosen, len(self._filled_seats())
        for part, (button, what) in self.locks.items():
            locked = self._locked(part)
            button.set(name=f"{'Unlock' if locked else 'Lock'} {what}", icon="lock" if locked else "unlock", lit=locked)
        for seat, button in self.aspects.items():
            button.set(self.draft.get(f"aspect{seat}", "") or "Aspect")
        self.expert.set(lit=chosen.expert_mode)
        self.type_in.set("Change its numbers" if scenario and not scenario.box else "Type in a scenario")
        if scenario:
            self.scenario.set(scenario.name, detail=box_title(scenario) if scenario.box else "Typed in")
            needed = counted(scenario.modulars_needed(players), "modular set")
            self.goal.set(f"{scenario.goal} It takes {needed}." if scenario.modular_count else scenario.goal)
            self.sets.set(chosen, scenario.suggested_sets(players), scenario.sets, scenario.modular_pool)
        else:
            self.scenario.set("Choose a scenario", detail="Or let Draw pick one that you have not beaten")
            self.goal.set("")
            self.sets.set(chosen, (), ("Standard",))
        self.modular_names.set(", ".join(self.sets.now))
        show(self.modular_names, len(self.sets.now) > 2)

    def draw(self) -> None:
        drawer, seats, scenario = self._drawer(), self._filled_seats(), self._current()
        if scenario is None or not self._locked("scenario"):
            scenario = drawer.scenario(not_again=self.draft.get("scenario", ""))
            self.draft.put("scenario", scenario.id)
        if not self._locked("sets"):
            sets = drawer.modular_sets(scenario, len(seats))
            self.draft.put("choices", self.draft.get("choices", {}) | {"modular_sets": list(sets)})
        free = [seat for seat in seats if not self._locked(f"hero{seat}")]
        kept = (hero.name for seat in seats if seat not in free for hero in self._heroes_at(seat))
        for seat, hero in zip(free, drawer.heroes(len(free), scenario, kept), strict=False):
            self.draft.put(f"hero{seat}", hero.full_name)
        taken = [self.draft.get(f"aspect{seat}", "") for seat in seats if self._locked(f"aspect{seat}")]
        for seat in (seat for seat in seats if not self._locked(f"aspect{seat}")):
            taken.append(drawer.aspect(next((hero.code for hero in self._heroes_at(seat)), ""), seat, taken))
            self.draft.put(f"aspect{seat}", taken[-1])
        self.changed()

    def _heroes_at(self, seat: int) -> list[Hero]:
        return heroes_called(self.draft.get(f"hero{seat}", ""))

    def start(self) -> None:
        seated, scenario, chosen = self.seated(), self._current(), self._chosen
        if scenario is None:
            raise Refusal("Choose a scenario, or press Draw.", "scenario-draw")
        aspects = (self.draft.get(f"aspect{seat}", "") or None for seat in self._filled_seats())
        # A set that was locked before the scenario was picked may be one that the scenario has anyway.
        sets = tuple(name for name in self.sets.now if name not in scenario.sets)
        move = NewSingleGame(
            players=tuple(seat.but(aspect=aspect) for seat, aspect in zip(seated, aspects, strict=True)),
            scenario=scenario.id,
            typed=self._typed().get(scenario.id),
            expert_mode=chosen.expert_mode,
            modular_sets=sets,
            standard_set=chosen.standard_set,
            expert_set=chosen.expert_set,
            heroic=chosen.heroic,
        )
        self.shell.create(SINGLE_GAME.id, move, then=self.draft.clear)

    def offers(self) -> list[Offer]:
        example = Offer("Try an example", lambda: self.shell.show_table(self.shell.library.example("any-scenario")))
        return [example, Offer("Draw", self.draw), Offer("Start the game", self.start, primary=True)]
