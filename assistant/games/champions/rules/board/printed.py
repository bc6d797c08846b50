"""A scene that carries out what its scenario's facts say, and tells the players the rest."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from assistant.core.dice import Dice
from assistant.core.model import Answer
from assistant.games.champions.rules.board.answering import Act
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupDraw
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import CardInPlay, LastDraw

Stat = Literal["attack", "scheme"]


class PrintedScene(Scene):
    """A scenario with no class of its own is played on this one, and the others extend it."""

    placed_by_own_steps: tuple[str, ...] = ()
    """The codes of the starting cards that need no plain “put into play” step on the checklist."""
    sides = 1
    """How many stages in a row are the sides of one villain card. The next card comes on the same side."""
    names_later_stages = True
    """False where the checklist names only the stage that starts in play."""

    def drawn(self, purpose: str, items: Iterable[int]) -> tuple[int, ...]:
        """These in a random order, which is always the same in one game. The class must set `draws`."""
        order = Dice(self.attempt.luck).shuffled(purpose, items)
        own = [each for each in self.attempt.own_draws.get(purpose, ()) if each in order]
        return (*own, *(each for each in order if each not in own))

    def chosen(self, purpose: str) -> int | None:
        """The players' answer to one of its `setup_draws` that is a choice, if they have given one."""
        return next(iter(self.attempt.own_draws.get(purpose, ())), None)

    def draw_one(self, title: str, shuffled: Mapping[str, int]) -> int:
        """A draw in mid-game: the first of these, which are given by name, or the one that the players drew."""
        number = len(self.draws_made)
        name = self.own_cards.get(number, next(iter(shuffled)))
        self.draws_made.append(LastDraw(title=title, options=tuple(sorted(shuffled)), drawn=name, number=number))
        return shuffled[name]

    def draw_villain(self, title: str, shuffled: Iterable[int]) -> int:
        names = {place: name for name, place in self.villain_draw("", "", range(len(self.stages))).options.items()}
        return self.draw_one(title, {names[place]: place for place in shuffled})

    def draw_card(self, title: str, shuffled: Sequence[str]) -> str:
        """The same among cards, by their codes."""
        return shuffled[self.draw_one(title, {encounter_card(code).name: at for at, code in enumerate(shuffled)})]

    def setup_draws(self) -> Iterable[SetupDraw]:
        """What `open` draws, for the checklist to take the players' own draw in its place."""
        return ()

    def villain_draw(self, key: str, title: str, places: Iterable[int], count: int = 1) -> SetupDraw:
        """Villains who share a name are told apart by their stages."""
        names = {place: self.stages[place].name or self.scenario.villain for place in places}
        if len(set(names.values())) < len(names):
            names = {place: f"{name} ({self.stages[place].stage})" for place, name in names.items()}
        return SetupDraw(key, title, {name: place for place, name in names.items()}, ("villain", "row"), count)

    def scheme_draw(self, key: str, places: Iterable[int]) -> SetupDraw:
        names = {self.scenario.schemes[place].name: place for place in places}
        return SetupDraw(key, "The first main scheme", names, ("scheme",))

    def card_draw(self, key: str, title: str, codes: Mapping[int, str], count: int = 1) -> SetupDraw:
        names = {encounter_card(code).name: place for place, code in codes.items()}
        return SetupDraw(key, title, names, tuple(f"card-{code}" for code in codes.values()), count)

    def scheme_corrected(self, old: int) -> None:
        """The players have said that the main scheme is another than this one."""

    def counter(self, key: str, title: str, limit: int | None = None) -> Tracked:
        return Tracked(key, "counter", title, self.rule, limit)

    def bump(self, key: str, amount: int) -> None:
        """Changes one of its own counters, with all that follows from that."""
        self.add_counters(next(each for each in self.tracked() if each.key == key), amount)

    def wrapped(self, key: str, every: int, text: str) -> None:
        """For a counter that goes off, and starts again, each time that it reaches `every`."""
        times, rest = divmod(self.count(key), every)
        self.set_count(key, rest)
        if times:
            again = f" Do it {times} times." if times > 1 else ""
            self.play.instruct(text, self.rule, f"The counters reached {every}; {rest} remain.{again}")

    def offer(self, text: str, actions: Sequence[str], detail: str = "", key: str = "choice") -> None:
        """Puts a choice between some of its `actions`, given by id, into Do now."""
        self.play.withdraw(key)
        offered = self.actions()
        answers = [Answer.of(offered[each].label, Act(action=each, instruction=key)) for each in actions]
        self.play.instruct(text, self.rule, detail, key, answers)

    def shift(self, card: CardInPlay, amount: int, cause: str) -> None:
        """Puts threat on a scheme that is a card, or below 0 takes it off."""
        before = self.card(card.id).left
        self.play.note(f"{cause}: {card.id} {before} → {max(before + amount, 0)}.", self.rule)
        self.set_left(card.id, max(before + amount, 0))

    def threat_everywhere(self, amount: int, cause: str) -> None:
        for card in (*self.of_kind("side_scheme"), *self.of_kind("main_scheme")):
            if card in self.board.cards:
                self.shift(card, amount, cause)
        self.add_threat(amount, cause, self.rule)

    def heal(self, amount: int) -> None:
        left = self.board.villain.left
        healed = max(min(left + amount, self.maximum(None) or 0), left)
        self.play.note(f"{self.name(None)} healed: {left} → {healed} hit points.", self.rule)
        self.put(None, left=healed)

    def get_up(self) -> None:
        """The villain is back at full hit points in place of being defeated."""
        self.put(None, left=self.maximum(None) or 0)
        self.play.instruct(f"Reset {self.name(None)} to {self.board.villain.left} hit points", self.rule)

    def strip_villain(self) -> None:
        for card in self.attached_to(None):
            if "permanent" not in card.keywords:
                self.leave(card, "discarded")

    def empty_scheme(self, text: str, detail: str = "") -> None:
        """For a main scheme that starts again in place of being completed."""
        self.change(threat=0)
        self.play.instruct(text, self.rule, f"{self.scheme.name} was full: clear its threat. {detail}".strip())

    def villain_row(self) -> tuple[int, ...]:
        """The villains' places from left to right, where the scenario lays them out in an order of its own."""
        return ()

    def first_villain(self) -> int:
        return 0

    def first_scheme(self) -> int:
        return 0

    def villain_deck(self) -> Sequence[str]:
        """The stages that the checklist names."""
        return [stage.stage for stage in self.stages[:: self.sides]] if self.names_later_stages else [self.stage.stage]

    def villain_beaten(self) -> None:
        if self.board.villain_stage + self.sides < len(self.stages):
            self.reveal_villain(self.board.villain_stage + self.sides)

    def later_schemes(self) -> Sequence[str]:
        """The main schemes that the checklist has the players keep at hand."""
        return [each.name for each in self.scenario.schemes if each != self.scheme]

    def open(self) -> None:
        self.change(villain_stage=self.first_villain())
        self.reveal_scheme(self.first_scheme())
        for code in (*self.scenario.starts_with, *(self.scenario.expert_starts_with if self.expert else ())):
            self.bring(code)
        for code in self.scenario.each_player:
            for seat in range(self.players):
                self.bring(code, seat)
        self.reveal_villain(self.first_villain())
        if self.attempt.challenge:
            self.reveal(self.scenario.challenge_in(self.expert))

    def unknown_setup(self) -> str:
        return self.scenario.unknown

    def villain_revealed(self) -> None:
        stage = self.stage
        if "stalwart" in stage.keywords:
            self.shake_off(None)
        wanted = bool(stage.finds) and (stage.finds_more or not self.has(stage.finds))
        found = (
            f"Find {encounter_card(stage.finds).name} and reveal it. Shuffle the deck." if wanted else stage.if_found
        )
        detail = " ".join(filter(None, (found, self.words(stage.revealed))))
        self.play.instruct(f"Turn to {self.name(None)} ({stage.stage})", "villain-stages", detail)
        if wanted:
            self.bring(stage.finds)

    def reveal_villain(self, stage: int) -> None:
        if "stalwart" in self.stage.keywords:
            self.mark(None, "stalwart", False)
        super().reveal_villain(stage)

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        if enemy is None:
            return self.stage.attack_boosts if self.attacks(enemy, seat) else self.stage.scheme_boosts
        return super().boost_cards(enemy, seat)

    def pierces(self, enemy: str | None) -> bool:
        return super().pierces(enemy) or (enemy is None and "piercing" in self.stage.keywords)

    def _stage_of(self, enemy: str | None) -> int | None:
        if enemy is None:
            return self.board.villain_stage
        return next((card.stage for card in self.of_kind("villain") if card.id == enemy), None)

    def before_activation(self, enemy: str | None, seat: int) -> str:
        if (place := self._stage_of(enemy)) is None:
            return ""
        stage = self.stages[place]
        return stage.before or (stage.before_attack if self.attacks(enemy, seat) else stage.before_scheme)

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        super().activated(enemy, seat, attacked, amount)
        if enemy is None:
            self.villain_activated(seat, attacked, amount)

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        """The active villain has attacked for `amount` damage taken, or schemed for that much threat."""
        stage, hurt = self.stage, attacked and amount > 0
        for text in (stage.activated, stage.attacked if attacked else "", stage.damaged if hurt else ""):
            if text:
                self.play.instruct(f"{self.name(seat)}: {text}", self.rule, f"For {self.name(None)}.")
        if hurt and stage.threat_on_damage:
            self.add_threat(stage.threat_on_damage, f"{self.name(None)} dealt damage", self.rule)

    def villain_phase(self) -> None:
        super().villain_phase()
        if not self.outcome():
            self.threat_placed()

    def threat_placed(self) -> None:
        """The first step of the villain phase is over."""
        if self.scheme.each_phase:
            self.play.instruct(self.scheme.each_phase, self.rule, f"For {self.scheme.name}.")
