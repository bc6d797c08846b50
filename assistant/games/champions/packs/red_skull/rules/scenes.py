"""What the scenarios of The Rise of Red Skull do beyond their facts."""

from collections.abc import Iterator, Sequence
from typing import Literal

from assistant.core.model import Answer, Instruction
from assistant.core.words import listed
from assistant.games.champions.packs.red_skull.rules.prison import HYDRA_PRISON, known_cost, own_allies
from assistant.games.champions.packs.red_skull.rules.specials import AWAKENED, SLEEPER, STRATEGIST
from assistant.games.champions.packs.red_skull.rules.state import WEAPONS
from assistant.games.champions.rules.board.cards import AddCard, copies_left
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.common import has_entered
from assistant.games.champions.rules.state import CardInPlay

_TESTS, _LONG_DELAY = 3, 5
_ARMS = (*WEAPONS.values(), "01153", "04029", "04064", "04148", "04149")
"""The attachments of this box's sets that have the Weapon trait, and that Crossbones can carry."""
_TERRAIN = {
    "04080": "take {} indirect damage",
    "04081": "add {} threat",
    "04082": "heal him by {}",
    "04083": "discard {} of the resource icons in your hand",
}
"""What each environment does after an undefended attack."""
_EXPERIMENTS, _TWISTED = "04124", "04135"
_WEAPON = "weapon"
"""Begins the key of each instruction that asks for a weapon."""


def weapons_due(scene: Scene) -> int:
    """How many Experimental weapons the stages of Crossbones and of his scheme have revealed so far."""
    return scene.board.scheme_stage + 1 + (scene.stage.stage == "III")


class _Crossbones(PrintedScene):
    def granted(self, target: Target) -> dict[str, str]:
        weapon = next((card for card in self.attached_to(None) if card.code in _ARMS), None)
        return ({"piercing": weapon.name} if weapon and target is None else {}) | super().granted(target)

    def _weapons_left(self) -> tuple[Answer, ...]:
        left = (title for title, code in WEAPONS.items() if not has_entered(self, code))
        return tuple(Answer.of(title, AddCard(card=title)) for title in left)

    def prompts(self) -> Iterator[Instruction]:
        """The first main scheme reveals a weapon as the game is set up."""
        answers = self._weapons_left()
        if len(answers) == len(WEAPONS) and self.board.round == 1 and weapons_due(self) == 1:
            text = "Which weapon did Crossbones start with?"
            yield Instruction(text=text, rule="hydra-weapons", key="first-weapon", answers=answers)

    def _ask_weapon(self) -> None:
        if answers := self._weapons_left():
            self.play.instruct("Which weapon is it?", "hydra-weapons", "", self.fresh_key(_WEAPON), answers)

    def reveal_scheme(self, stage: int) -> None:
        turned = stage > self.board.scheme_stage
        super().reveal_scheme(stage)
        if turned:
            self._ask_weapon()

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.stage.stage == "III":
            self._ask_weapon()

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        if card.code in WEAPONS.values():
            self.play.withdraw(next((each.key for each in self.campaign.to_do if each.key.startswith(_WEAPON)), ""))
        super().reveal(card, engaged, extra, host)


class _AbsorbingMan(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("delay", "Delay counters"),)

    def threat_placed(self) -> None:
        self.bump("delay", 1)

    @property
    def _lacks_terrain(self) -> bool:
        return self.board.round == 1 and not self.board.villain_phase and not self.with_code(*_TERRAIN)

    def prompts(self) -> Iterator[Instruction]:
        if self._lacks_terrain:
            names = (encounter_card(code).name for code in _TERRAIN)
            answers = tuple(Answer.of(name, AddCard(card=name)) for name in names)
            yield Instruction(text="Which environment did set-up dig up?", rule="board", key="terrain", answers=answers)

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        super().villain_activated(seat, attacked, amount)
        for card in self.with_code(*_TERRAIN) if attacked else ():
            effect = _TERRAIN[card.code or ""].format(2 if self.count("delay") >= _LONG_DELAY else 1)
            self.play.instruct(f"{self.name(seat)}: if undefended, {effect}", self.rule, f"For {card.name}.")

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        """An environment from set-up, or one that was a boost card, is not revealed and so does not surge."""
        if card.code in _TERRAIN and (self._lacks_terrain or self.board.activated is not None):
            card = card._replace(keywords=())
        if card.kind == "environment":
            for old in self.board.cards:
                printed = self.printed(old)
                if printed and printed.kind == "environment" and "permanent" not in old.keywords:
                    self.discard(old, self.rule, f"{card.name} takes its place.")
        super().reveal(card, engaged, extra, host)


class _Zola(PrintedScene):
    placed_by_own_steps = (HYDRA_PRISON,)

    def _undecided(self) -> str:
        return listed(f"{player.name}’s" for player in self.campaign.players if known_cost(player) is None)

    def open(self) -> None:
        super().open()
        prison = self.with_code(HYDRA_PRISON)[0]
        self.put(prison.id, left=prison.left + sum(known_cost(player) or 0 for player in self.campaign.players))

    def setup_steps(self) -> Iterator[SetupStep]:
        prison, players = self.with_code(HYDRA_PRISON)[0], self.campaign.players
        known = [(cost, own_allies(player)) for player in players if (cost := known_cost(player))]
        parts = " + ".join(map(str, (prison.left - sum(cost for cost, _ in known), *(cost for cost, _ in known))))
        held = listed(listed((card.name for card in allies), "or") for _, allies in known)
        detail = [f"Under it, facedown: {held}."] if held else []
        if whose := self._undecided():
            detail.append(f"Put an ally of {whose} own set under it, and add its cost.")
        total = f"{parts} = {prison.left}" if known else parts
        text = f"Put Hydra Prison into play: {total} threat"
        yield SetupStep(f"card-{HYDRA_PRISON}", text, " ".join(detail), "hydra-prison")

    def unknown_setup(self) -> str:
        whose = self._undecided()
        return f"Add the cost of {whose} ally to Hydra Prison." if whose else ""

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("test", "Test counters"),)

    def threat_placed(self) -> None:
        self.bump("test", 1)
        if self.count("test") >= _TESTS:
            self.bump("test", -_TESTS)
            text = f"Discard encounter cards down to the first minion: it engages {self.name(self.board.first_player)}"
            self.play.instruct(
                text, self.rule, f"Skip any When Revealed text. Test counters: down to {self.count('test')}."
            )

    def villain_revealed(self) -> None:
        if self.stage.finds and copies_left(self, encounter_card(self.stage.finds)) <= 0:
            self.play.instruct(f"Turn to {self.name(None)} ({self.stage.stage})", "villain-stages")
        else:
            super().villain_revealed()

    def enter(self, card: CardInPlay) -> None:
        super().enter(card)
        if card.kind == "minion" and self.has(_EXPERIMENTS):
            text = f"Give {self.board.cards[-1].id} the top Tech attachment of the encounter discards"
            self.play.instruct(text, self.rule, "For Zola’s Experiments.")

    def scheme_revealed(self) -> str:
        self.set_count("test", 0)
        return super().scheme_revealed()


class _RedSkull(PrintedScene):
    def villain_attack_bonus(self) -> tuple[int, str]:
        return len(self.of_kind("side_scheme")), "side schemes"

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        more = len(self.of_kind("side_scheme")) if enemy is None and self.has(STRATEGIST) else 0
        return super().boost_cards(enemy, seat) + more

    def emptied(self, card: CardInPlay) -> None:
        if card.code != AWAKENED or not self.has(SLEEPER):
            super().emptied(card)

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        if card.kind == "side_scheme" and how == "defeated" and self.has(_TWISTED):
            text = f"If Twisted Reality was on it, deal {self.name(self.board.first_player)} an encounter card"
            self.play.instruct(text, self.rule, "Then discard that attachment.")


SCENES: dict[str, type[Scene]] = {
    "crossbones": _Crossbones,
    "absorbing_man": _AbsorbingMan,
    "zola": _Zola,
    "red_skull": _RedSkull,
}
