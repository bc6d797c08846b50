"""The box's cards that do more than their numbers say."""

from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.badoon import Badoon
from assistant.games.champions.packs.galaxys_most_wanted.rules.collector import Museum
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import ENGINEER, GROOT, SUPERIOR_TACTICS
from assistant.games.champions.packs.galaxys_most_wanted.rules.nebula import Nebula
from assistant.games.champions.packs.galaxys_most_wanted.rules.ronan import Ronan
from assistant.games.champions.rules.board.common_cards import EnemiesGain
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.state import CardInPlay, Held


class _Groot(Special[Scene]):
    has_growth = True

    def absorb(self, scene: Scene, seat: int, amount: int) -> int:
        growth = scene.board.heroes[seat].growth
        if absorbed := min(growth, amount):
            scene.put(seat, growth=growth - absorbed)
            lost = counted(absorbed, "growth counter")
            scene.play.note(f"Groot lost {lost}: {absorbed} damage stopped.", "faq-growth")
        return amount - absorbed


class _BlazingInferno(Special[Scene]):
    def phase_begins(self, scene: Scene, card: CardInPlay) -> None:
        scene.deal_indirect(2, card.name, "board")


class _Furnax(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        scene.deal_indirect(2, card.name, "activations")


class _Engineer(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        if isinstance(scene, Badoon):
            scene.charge()

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        self.engaged(scene, card)


class _BiogramImage(Special[Scene]):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        scene.leave(card, "removed")
        if isinstance(scene, Museum):
            scene.play.instruct(f"Put {card.name} in The Collection", "collection")
            scene.collect(Held(card=card.name), from_play=False)
        scene.add_threat(amount, f"{card.name} stopped the {amount} damage", "attachments")
        return True


class _Technique(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        # While enemies activate, one can only have come as a boost card.
        if scene.board.villain_phase and scene.board.activated is None:
            scene.play.withdraw("technique")
            detail = "Not one that came as a boost card."
            scene.play.instruct("The first Technique revealed in a round has surge", "surge", detail, "technique")


class _CutthroatAmbition(_Technique):
    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        if amount > 5:
            scene.play.note(f"If that was one attack, {card.name} holds it to 5: undo, and enter 5.", "attachments")
        return False


class _Armor(Special[Scene]):
    """The board cannot tell an attack from other damage, so it only says so."""

    def prevents(self, scene: Scene, card: CardInPlay, amount: int) -> bool:
        scene.play.note(f"An attack deals 1 less for {card.id}: the board has not taken that off.", "attachments")
        return False


class _WideStance(_Technique, _Armor):
    pass


class _Poison(Special[Scene]):
    """Its damage is asked for as the round starts, since an earlier player's turn may get rid of it."""

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if scene.board.round == 1 and not scene.board.villain_phase:
            self.phase_ends(scene, card)

    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        dose = card.left + 1
        scene.put(card.id, left=dose)
        text = f"{scene.name(card.engaged)}: take {dose} as your turn starts"
        scene.ask_damage(text, "attachments", f"{card.name} gains a counter.", dose, seat=card.engaged)


class _Fanaticism(Special[Scene]):
    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        if attacked and card.left:
            scene.play.note(f"{card.id} spent a counter: {card.left - 1} left.", "attachments")
            scene.set_left(card.id, card.left - 1)


class _SuperiorTactics(Special[Scene]):
    def entered(self, scene: Scene, card: CardInPlay) -> None:
        if not isinstance(scene, Ronan):
            return
        if scene.holder("power_stone") is None:
            scene.put(card.id, left=card.left + scene.players)
            scene.play.note(f"Ronan had the Stone, so {card.name} gained {scene.players} threat.", "power-stone")
        else:
            scene.set_holder("power_stone", None)
            scene.play.instruct("Give the Power Stone to Ronan", "power-stone", f"For {card.name}.")


class _Assassin(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        scene.strike(card, 2, "As it engages")


class _Grunt(Special[Scene]):
    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        if sum(each.kind == "minion" and each.engaged == card.engaged for each in scene.board.cards) == 1:
            text = f"Deal {scene.name(card.engaged)} a facedown encounter card"
            scene.play.instruct(text, "minions", f"{card.name} is their only minion.")


class _PsionicGhost(Special[Scene]):
    """Its effect needs it to be revealed, and it can also arrive as a boost card, so the players are asked."""

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        name = scene.name(card.engaged)
        effect = "take 1 damage" if "confused" in scene.at(card.engaged).conditions else "become confused"
        scene.play.instruct(f"{name}: {effect}", "minions", f"Unless {card.name} came as a boost card.")


class _Pirate(Special[Scene]):
    def __init__(self, loot: str) -> None:
        self.loot = loot

    def engaged(self, scene: Scene, card: CardInPlay) -> None:
        if scene.board.heroes[card.engaged or 0].form == "hero":
            text = f"{scene.name(card.engaged)}: if its quickstrike hurts you, remove {self.loot} from the game"
            scene.play.instruct(text, "minions", f"For {card.name}.", f"loot:{card.id}")

    def activated(self, scene: Scene, card: CardInPlay, seat: int, attacked: bool, amount: int) -> None:
        scene.play.withdraw(f"loot:{card.id}")
        if attacked and amount:
            text = f"{scene.name(seat)}: remove {self.loot} from the game"
            scene.play.instruct(text, "activations", f"{card.name} dealt damage.")


class _RogueVessel(Special[Scene]):
    def phase_ends(self, scene: Scene, card: CardInPlay) -> None:
        scene.play.note(f"{card.name} fired: 1 damage to each hero.", "board")
        scene.damage_everyone(1)


class _Gallery(Special[Scene]):
    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        if isinstance(scene, Museum):
            scene.collect_from_everyone()
        return False


class _NoEscape(Special[Scene]):
    def __init__(self, damage: int) -> None:
        self.damage = damage

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.damage_everyone(self.damage)
        return True


class _GuerrillaTactics(Special[Scene]):
    def __init__(self, evasion: int) -> None:
        self.evasion = evasion

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        if isinstance(scene, Nebula):
            scene.evade(self.evasion)
        return True


SPECIALS: dict[str, Special[Scene]] = {
    GROOT: _Groot(),
    "16026": _BlazingInferno(),
    "16027": _Furnax(),
    ENGINEER: _Engineer(),
    "16074": _BiogramImage(),
    "16094": _CutthroatAmbition(),
    **dict.fromkeys(("16095", "16096", "16097"), _Technique()),
    "16098": _WideStance(),
    "16110": _Fanaticism(),
    SUPERIOR_TACTICS: _SuperiorTactics(),
    "16117": _Assassin(),
    "16118": _Grunt(),
    "16125": _Poison(),
    "16131": _Armor(),
    "16135": _PsionicGhost(),
    "16138": _Pirate("a random card of your hand"),
    "16139": _Pirate("your deck’s top card"),
    "16140": EnemiesGain(attack=1),
    "16143": _RogueVessel(),
    "16179a": _Gallery(),
    "16179b": _Gallery(),
    "16180a": _NoEscape(damage=1),
    "16180b": _NoEscape(damage=2),
    "16181a": _GuerrillaTactics(evasion=2),
    "16181b": _GuerrillaTactics(evasion=3),
}
