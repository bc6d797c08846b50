"""Several villains or main schemes at once. The active one has the board's own dial, and the others are cards."""

from collections.abc import Mapping
from functools import partial

from assistant.core.model import Answer
from assistant.games.champions.rules.board.answering import Act
from assistant.games.champions.rules.board.arrivals import starting_conditions
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, SceneAction
from assistant.games.champions.rules.board.stats import lasting_keywords
from assistant.games.champions.rules.state import CardInPlay, Character

_WHERE = "where"


class Several(PrintedScene):
    """Each villain and main scheme is known by its place among the scenario's stages."""

    names_later_stages = False
    stays_at_zero = False
    """True where a villain with no hit points stays in play."""
    has_active_counter = True
    """False where each villain faces players of his own, so that having the large dial means nothing."""

    def villain_name(self, place: int) -> str:
        return self.stages[place].name or self.scenario.villain

    def villain_card(self, place: int) -> CardInPlay | None:
        return next((card for card in self.of_kind("villain") if card.stage == place), None)

    def scheme_card(self, place: int) -> CardInPlay | None:
        return next((card for card in self.of_kind("main_scheme") if card.stage == place), None)

    def villains_left(self) -> dict[int, int]:
        """The hit points of each villain on the board, the active one too."""
        others = {card.stage: card.left for card in self.of_kind("villain") if card.stage is not None}
        return dict(sorted({self.board.villain_stage: self.board.villain.left, **others}.items()))

    def add_villain(self, place: int, state: Character | None = None) -> str:
        """Puts a villain beside the active one, fresh unless `state` is given. Returns its id."""
        stage = self.stages[place]
        state = state or Character(left=stage.health(self.players), conditions=starting_conditions(stage.keywords))
        card = CardInPlay(
            id="",
            name=self.villain_name(place),
            kind="villain",
            stage=place,
            left=state.left,
            conditions=state.conditions,
            maximum=state.maximum or stage.health(self.players),
            attack=stage.attack,
            scheme=stage.scheme,
            keywords=lasting_keywords(stage.keywords),
        )
        self.enter(card)
        card_id = self.board.cards[-1].id
        self._sort()
        return card_id

    def add_scheme(self, place: int, threat: int | None = None) -> None:
        scheme = self.scenario.schemes[place]
        left = scheme.starts_with(self.players) if threat is None else threat
        most = scheme.completes_at(self.players)
        self.enter(CardInPlay(id="", name=scheme.name, kind="main_scheme", stage=place, left=left, maximum=most))
        self._sort()

    def _sort(self) -> None:
        """Villains and main schemes stand first, in a steady order: that of their row, if they have one."""
        row = self.villain_row()

        def rank(card: CardInPlay) -> tuple[bool, int]:
            villain, place = card.kind == "villain", card.stage or 0
            return not villain, row.index(place) if villain and row else place

        ours = [card for card in self.board.cards if card.stage is not None]
        rest = [card for card in self.board.cards if card.stage is None]
        self.change(cards=(*sorted(ours, key=rank), *rest))

    def take_off(self, card: CardInPlay) -> None:
        self.change(cards=tuple(each for each in self.board.cards if each.id != card.id))

    def _rehost(self, old: str, new: str) -> None:
        self.change(cards=tuple(card.but(host=new) if card.host == old else card for card in self.board.cards))

    def make_active(self, place: int, keep: bool = True) -> None:
        """Each villain takes its attachments along. Without `keep`, the one that was active leaves the board."""
        card = self.villain_card(place)
        if card is None:
            return
        self.play.withdraw(_WHERE)
        self.play.withdraw("active")
        if keep:
            self._rehost("", self.add_villain(self.board.villain_stage, self.board.villain))
        else:
            self.strip_villain()
        self.take_off(card)
        self._rehost(card.id, "")
        villain = Character(left=card.left, conditions=card.conditions, maximum=card.maximum)
        self.change(villain=villain, villain_stage=place)
        if self.has_active_counter:
            self.play.note(f"{self.name(None)} is the active villain.", "active-villain")

    def front_scheme(self, place: int, keep: bool = True) -> None:
        if card := self.scheme_card(place):
            self.play.withdraw(_WHERE)
            if keep:
                self.add_scheme(self.board.scheme_stage, self.board.threat)
            self.take_off(card)
            self.change(scheme_stage=place, threat=card.left)

    def choose_active(self, place: int) -> None:
        if self.villain_card(place):
            self.make_active(place, self.stays_at_zero or self.board.villain.left > 0)

    def announce_active(self) -> None:
        """Only the latest move of the counter is left for the players to make."""
        self.play.withdraw("active")
        self.play.instruct(f"Move the active counter to {self.name(None)}", "active-villain", key="active")

    def ask_where(self, text: str, here: str, elsewhere: Mapping[str, str]) -> None:
        """For a marker that may have moved in activations that the board was not told of.

        `elsewhere` has the names of the other places, by the id of the action that moves it there.
        """
        answers = [Answer.of(name, Act(action=action, instruction=_WHERE)) for action, name in elsewhere.items()]
        if answers:
            self.play.instruct(text, "active-villain", f"If it is still on {here}, just play on.", _WHERE, answers)

    def end_round(self) -> None:
        self.activations_skipped()
        super().end_round()

    def escalate_other_schemes(self) -> None:
        """Gives every other main scheme the villain phase's threat too."""
        for card in self.of_kind("main_scheme"):
            self.shift(card, self.phase_threat()[0], "Villain phase")

    def actions(self) -> Actions:
        others = (card for card in self.of_kind("villain") if card.stage is not None)
        return {
            f"active:{card.stage}": SceneAction(
                f"Make {card.name} active", partial(self.choose_active, card.stage or 0)
            )
            for card in others
        }

    def villain_beaten(self) -> None:
        """No stage follows by itself: each scenario says what happens."""

    def emptied(self, card: CardInPlay) -> None:
        if card.kind != "villain" or not self.stays_at_zero:
            super().emptied(card)

    def winning(self) -> str:
        return "" if any(self.villains_left().values()) else "Every villain is defeated"
