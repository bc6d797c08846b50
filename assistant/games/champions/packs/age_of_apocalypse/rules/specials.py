"""The box's cards that do more than their numbers say, in whichever scenario they are played."""

from typing import Any, NamedTuple

from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay


class Setting(NamedTuple):
    keyword: str
    """The one that it gives the villain, if any."""
    special: str


SETTINGS = {
    "45127": Setting("retaliate 1", "discard 3 cards from your deck"),
    "45133": Setting("steady", "add 1 threat to the main scheme"),
    "45139": Setting("", "take 1 damage, on your dial"),
}


class _Setting(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        for other in scene.with_code(*SETTINGS):
            if other.id != card.id:
                scene.leave(other, "discarded")
                scene.play.instruct(f"Discard {other.name}", "board", f"{card.name} takes its place.")


class _AncientRitual(Special[Scene]):
    def grew(self, scene: Scene, card: CardInPlay) -> None:
        if card.left >= 10:
            scene.put(card.id, left=card.left - 5)
            detail = f"{card.name} reached {card.left} threat: take 5 off, which leaves {card.left - 5}."
            scene.play.instruct("Deal everyone a facedown encounter card", "board", detail)


class _MetalWings(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if isinstance(scene, Several):
            for place in scene.villains_left():
                if scene.villain_name(place) == "Death":
                    scene.make_active(place)
                    scene.put(card.id, host="")
                    scene.play.note(f"{card.name} was attached to Death.", "attachments")
                    scene.announce_active()


class _ShadowKing(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            text = f"{scene.name(seat)}: discard your ally with the most THW, or add that much threat"
            scene.play.instruct(text, "activations", f"For {card.name}.")


class _Abyss(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        scene.put(card.id, left=card.left + 2, maximum=(scene.maximum(card.id) or card.left) + 2)
        text = f"{scene.name(seat)}: put your deck’s top card facedown on {card.name}"
        scene.play.instruct(text, "activations", f"It gives him 2 hit points: now {card.left + 2}.")


SPECIALS: dict[str, Special[Any]] = {
    **dict.fromkeys(SETTINGS, _Setting()),
    "45091": _MetalWings(),
    "45163": _AncientRitual(),
    "45180b": _ShadowKing(),
    "45181b": _Abyss(),
}
