"""The Collector's two scenarios: into the museum, and out again."""

from collections.abc import Sequence

from assistant.core.model import Answer
from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.galaxy import Galaxy
from assistant.games.champions.rules.board.answering import TakeDamage
from assistant.games.champions.rules.board.areas import Collect
from assistant.games.champions.rules.board.scene import Actions, SceneAction
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.state import CardInPlay, Held

_LABYRINTH_THREAT = 5


class Museum(Galaxy):
    @property
    def limit(self) -> int:
        return 5 * self.players

    def tracked(self) -> Sequence[Tracked]:
        taxed = "adds 1 threat" if self.stage.stage == "III" else ""
        return (Tracked("collection", "area", "The Collection", "collection", limit=self.limit, taxed=taxed),)

    def collect(self, card: Held, from_play: bool) -> None:
        super().collect(card, from_play)
        if from_play and self.stage.stage == "III":
            self.add_threat(1, "Collector (III) gloated", "collection")

    def collect_from_everyone(self) -> None:
        cards = (Held(card="", owner=seat) for seat in sorted(self.standing()))
        self.set_area("collection", (*self.area("collection"), *cards))

    def open(self) -> None:
        self.collect_from_everyone()
        super().open()

    def villain_revealed(self) -> None:
        if self.stage.stage == "III":
            detail = "Everyone: move your deck’s top card to The Collection."
            self.play.instruct("Turn to Collector (III)", "villain-stages", detail)
            self.collect_from_everyone()
            size = len(self.area("collection"))
            self.add_threat(size, f"{counted(size, 'card')} in The Collection", "collection")
        elif self.stage.stage == "II":
            self.play.instruct("Turn to Collector (II)", "villain-stages")
            for seat in self.standing():
                self._offer_choice(self.name(seat))

    def _offer_choice(self, name: str) -> None:
        key = self.fresh_key("collector")
        answers = (
            Answer.of("3 damage", TakeDamage(amount=3, player=name, instruction=key)),
            Answer.of("Top card", Collect(owner=name, instruction=key)),
        )
        self.play.instruct(f"{name}: take 3, or give up your top card", "collection", key=key, answers=answers)

    def unknown_setup(self) -> str:
        return "Enter each player’s choice: 3 damage, or one more collected card." if self.attempt.expert_mode else ""

    def discarded(self, card: CardInPlay) -> None:
        # A typed-in “other” may be no card at all, only a counter.
        if card.kind != "other" or card.code:
            self.play.instruct(f"Put {card.name} in The Collection", "collection")
            self.collect(Held(card=card.name, owner=card.engaged if card.kind == "ally" else None), from_play=True)

    def losing(self) -> str:
        size = len(self.area("collection"))
        return f"The Collection holds {size} cards" if size >= self.limit else super().losing()


class Escape(Galaxy):
    """The Collector's two “stages” are the sides of one card, and the main schemes advance when emptied."""

    to_clear = True

    def tracked(self) -> Sequence[Tracked]:
        return (self.milano(clears_threat=self.board.scheme_stage == 2),)

    def open(self) -> None:
        super().open()
        self.set_holder("milano", None)

    def unknown_setup(self) -> str:
        dug = self.campaign.expert_campaign and self.campaign.content
        return "Add the attachment that each player dug up." if dug else ""

    def way_past_crisis(self) -> str:
        return "Library Labyrinth" if self.board.scheme_stage < 2 else super().way_past_crisis()

    def actions(self) -> Actions:
        label = f"Library Labyrinth: {_LABYRINTH_THREAT} threat off"
        return {"labyrinth": SceneAction(label, self._try_the_labyrinth)} if self.board.scheme_stage < 2 else {}

    def _try_the_labyrinth(self) -> None:
        """The action is an encounter card's, so neither crisis nor patrol stops it."""
        self.play.withdraw("labyrinth")
        detail = "For Library Labyrinth, which each hero may use once a round."
        self.play.instruct("Deal yourself a facedown encounter card", self.rule, detail, "labyrinth")
        self.add_threat(-_LABYRINTH_THREAT, f"Library Labyrinth took {_LABYRINTH_THREAT} off", self.rule)

    def villain_revealed(self) -> None:
        self.play.instruct(f"Flip the Collector back to {self.stage.stage}", "wounded")

    def villain_beaten(self) -> None:
        self.change(villain_stage=1)
        self.play.instruct("Flip the Collector to Wounded", "wounded", "His hit points are infinite this round.")
        self.add_threat(-3 * self.players, f"3 × {self.players} came off", "wounded")

    def end_round(self) -> None:
        super().end_round()
        if self.board.villain_stage:
            self.reveal_villain(0)

    def scheme_revealed(self) -> str:
        if self.board.scheme_stage == 1:
            self.set_holder("milano", self.board.first_player)
            return f"Give the Milano to {self.name(self.board.first_player)}."
        self.accelerate()
        self.play.note("Added an acceleration token.", "icons")
        return "Flip Library Labyrinth to Museum Ship, and shuffle in the rest of Ship Command."

    def villain_phase(self) -> None:
        if self.board.scheme_stage == 2:
            detail = f"Only {2 * self.players} if you exhaust the Milano."
            # Once a player is out, the damage no longer comes to 3 or 2 for each who is left.
            shares = (3, 2) if len(self.standing()) == self.players else ()
            self.ask_damage(f"Museum Ship: share {3 * self.players} indirect damage", "scenario-3", detail, *shares)
        super().villain_phase()

    def strength(self) -> tuple[int, int]:
        bonus = 0 if self.board.villain_stage else self.board.scheme_stage + 1
        return self.stage.attack + bonus, self.stage.scheme + bonus

    def winning(self) -> str:
        return "" if self.board.threat else "The Great Escape is clear"
