"""The box's cards that do more than their numbers say, in whichever scenario their set is played."""

from collections.abc import Iterable

from assistant.core.words import counted
from assistant.games.champions.packs.agents_of_shield.rules.cards import MONICA, SUPREME
from assistant.games.champions.packs.agents_of_shield.rules.scenes import Batroc
from assistant.games.champions.rules.board.common_cards import HoldsDamage, keep_tough
from assistant.games.champions.rules.board.printed import PrintedScene, Stat
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Hit, Special
from assistant.games.champions.rules.state import CardInPlay

_AIM = "A.I.M."
_NICK_FURY, _RADIOACTIVE_MAN = "50034a", "50152"
_MELTDOWN = 10
_AERIAL = frozenset(
    {"27160", "27163", "45084a", "45084b", "45128", "50103a", "50103b", "50139", "50143", "50156"}
    | {"56074", "56150", "56156", "57018", "59044"}
)
"""The villains and minions of every box that print the trait."""


def _accelerate(scene: Scene, card: CardInPlay, tokens: int) -> None:
    """Kept as icons, so that they leave play with the scheme."""
    if tokens:
        scene.put(card.id, icons=(*card.icons, *("acceleration",) * tokens))
        scene.play.instruct(f"Put {counted(tokens, 'acceleration token')} on {card.name}", "icons")


def _spend(scene: Scene, card: CardInPlay) -> None:
    if card.left == 1:
        scene.play.instruct(f"Discard {card.name}", "attachments", "That was its last counter.")
    scene.set_left(card.id, max(card.left - 1, 0))


class _Orion(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.target == card.id and hit.taken:
            scene.give_tough(card.id, "He took damage.")


class _InfinityFormula(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.code == _NICK_FURY and hit.taken:
            text = "Give Orion one more tough status card"
            scene.play.instruct(text, "board", f"If he is not in play, he engages {scene.name(hit.target)}.")


class _DestroyEvidence(Special[Scene]):
    """Treacheries never reach the board, so the players add all of its incite."""

    def threat_placed(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct("Add 1 threat for each encounter card revealed", "incite", f"For {card.name}.")


class _Bystanders(Special[Scene]):
    def threat_placed(self, scene: Scene, card: CardInPlay) -> None:
        text = f"{scene.name(card.engaged)}: after each attack on you, pay a resource or add {1 + scene.expert} threat"
        scene.play.instruct(text, "board", f"Take a counter off {card.id}.")


class _MadScience(Special[Scene]):
    def icons(self, scene: Scene, card: CardInPlay, icon: str) -> int:
        return sum(scene.has_trait(each, _AIM) for each in scene.board.cards) if icon == "acceleration" else 0


class _Reflexes(Special[Scene]):
    def softens(self, scene: Scene, card: CardInPlay, amount: int) -> int:
        scene.play.note(f"{card.name} stopped {min(amount, 2)} damage, for a counter.", "attachments")
        _spend(scene, card)
        return max(amount - 2, 0)


class _Embassy(Special[Scene]):
    """Its threat comes on top of the one that any defeat puts on Alert Level."""

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        if isinstance(scene, Batroc):
            scene.bump("alert", 1)
        return True


class _SecurityOffice(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        _accelerate(scene, card, scene.count("alert_high"))

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        if isinstance(scene, Batroc):
            scene.bump("alert", -scene.players)
        return True


class _Brigade(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.mark(None, "tough", True)
        for enemy in (*scene.of_kind("villain"), *scene.of_kind("minion")):
            scene.mark(enemy.id, "tough", True)

    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        return ("toughness",) if enemy else ()


class _Nanobots(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if isinstance(scene, PrintedScene):
            scene.heal(1)


class _ReverseEngineering(Special[Scene]):
    """Its counters stand for the cost of the tucked card."""

    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        return card.left if enemy is None else 0


class _Monica(Special[Scene]):
    def grants(self, scene: Scene, card: CardInPlay, enemy: CardInPlay | None) -> Iterable[str]:
        leads = enemy and enemy.id == card.id and any(each.code == SUPREME for each in scene.board.victory_display)
        return ("villainous",) if leads else ()


class _DiplomaticImmunity(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        _accelerate(scene, card, sum(scene.has_trait(each, _AIM) for each in scene.board.victory_display))


class _Jolt(Special[Scene]):
    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.add_threat(3, f"{card.name} was defeated", "main-scheme")
        return True


class _Moonstone(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        keep_tough(scene, card, card.id)


class _RuleTheSkies(Special[Scene]):
    def bonus(self, scene: Scene, card: CardInPlay, enemy: str | None, stat: Stat) -> int:
        code: str | None = scene.stage.code
        if enemy is not None:
            flier = scene.card(enemy)
            code = scene.stages[flier.stage].code if flier.kind == "villain" and flier.stage is not None else flier.code
        return stat == "attack" and code in _AERIAL


class _Songbird(Special[Scene]):
    def boosts(self) -> int:
        return 1


class _SonicBubble(Special[Scene]):
    def diverts(self, scene: Scene, card: CardInPlay, target: str | None, amount: int) -> bool:
        if target is not None and scene.card(target).kind == "ally":
            return False
        left = max(card.left - amount, 0)
        scene.play.note(f"{card.name} took the {amount} damage as threat off: {card.left} → {left}.", "board")
        scene.set_left(card.id, left)
        return True


class _NuclearReaction(Special[Scene]):
    def damaged(self, scene: Scene, card: CardInPlay, hit: Hit) -> None:
        if hit.code != _RADIOACTIVE_MAN:
            return
        threat = card.left + hit.dealt
        scene.play.note(f"{card.name} gained the damage as threat: {card.left} → {threat}.", "board")
        scene.set_left(card.id, threat)
        if threat >= _MELTDOWN:
            scene.leave(card, "discarded")
            detail = f"Enter it for enemies and allies too. Discard {card.name}."
            scene.ask_damage(f"Every character takes {_MELTDOWN} damage", "board", detail, _MELTDOWN)


class _Missiles(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            scene.ask_damage(f"{scene.name(seat)}: take 2 indirect damage", "board", f"For {card.name}.", 2, seat=seat)
            _spend(scene, card)


class _Leaper(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.instruct(f"{scene.name(card.engaged)}: discard a card", "minions", f"{card.name} engaged you.")


SPECIALS: dict[str, Special[Scene]] = {
    "50060": _Orion(),
    "50061": _InfinityFormula(),
    "50075": _DestroyEvidence(),
    "50085": _MadScience(),
    "50092": _Reflexes(),
    "50093": _Embassy(),
    "50094": _Embassy(),
    "50095": _SecurityOffice(),
    "50101": _Brigade(),
    "50116": _Nanobots(),
    "50117": HoldsDamage(5),
    "50119": _ReverseEngineering(),
    MONICA: _Monica(),
    "50127": _DiplomaticImmunity(),
    "50133": _Jolt(),
    "50134": _Bystanders(),
    "50139": _Moonstone(),
    "50140": _RuleTheSkies(),
    "50143": _Songbird(),
    "50146": _SonicBubble(),
    "50154": _NuclearReaction(),
    "50158": _Missiles(),
    "50161": _Leaper(),
}
