"""The base game's rules on a board. Each scenario overrides the few questions that it answers differently."""

from typing import Any, Literal, NamedTuple

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.champions.rules.facts import GROOT, EncounterCard, MainScheme, VillainStage, encounter_cards
from assistant.games.champions.rules.state import Board, Campaign, CardInPlay, Character, Condition, HeroInPlay

Target = int | str | None
"""A hero's seat, the id of a card in play, or None for the villain."""


class Outcome(NamedTuple):
    result: Literal["won", "lost"]
    reason: str


class Scene:
    """One move's work on a board: its methods replace `board`, and leave notes."""

    counters: tuple[str, ...] = ()
    """Which of `barrage`, `evasion`, `collection`, `power_stone` and `milano` this scenario has."""
    resolves_schemes = False
    """True where the board does, and notes, all that a later main scheme says when it is revealed."""

    def __init__(self, campaign: Campaign, play: Play) -> None:
        self.campaign, self.play, self.attempt = campaign, play, campaign.in_play()
        self.scenario, self.players = campaign.scenario, len(campaign.players)
        self.stages = self.scenario.stages_in(self.attempt.expert_mode)
        heroes = tuple(HeroInPlay(left=player.hit_points) for player in campaign.players)
        self.board = campaign.board or Board(villain=Character(left=0), heroes=heroes)

    def change(self, **changes: Any) -> None:
        self.board = self.board.but(**changes)

    @property
    def stage(self) -> VillainStage:
        return self.stages[self.board.villain_stage]

    @property
    def scheme(self) -> MainScheme:
        return self.scenario.schemes[self.board.scheme_stage]

    @property
    def target_threat(self) -> int:
        return self.scheme.target * self.players

    @property
    def full_hit_points(self) -> int:
        return (self.stage.hit_points or 0) * self.players

    def icons(self, icon: str) -> int:
        return sum(card.icons.count(icon) for card in self.board.cards)

    def has(self, code: str) -> bool:
        return any(card.code == code for card in self.board.cards)

    def at(self, target: Target) -> Character:
        if isinstance(target, str):
            return next(card for card in self.board.cards if card.id == target)
        return self.board.villain if target is None else self.board.heroes[target]

    def name(self, target: Target) -> str:
        if isinstance(target, str):
            return target
        return self.scenario.villain if target is None else self.campaign.players[target].name

    def put(self, target: Target, **changes: Any) -> None:
        new = self.at(target).but(**changes)
        if target is None:
            self.change(villain=new)
        elif isinstance(target, str):
            self.change(cards=tuple(new if card.id == target else card for card in self.board.cards))
        else:
            self.change(heroes=tuple(new if seat == target else hero for seat, hero in enumerate(self.board.heroes)))

    def mark(self, target: Target, condition: Condition, on: bool) -> None:
        rest = tuple(each for each in self.at(target).conditions if each != condition)
        self.put(target, conditions=(*rest, condition) if on else rest)

    def next_standing(self, seat: int) -> int:
        """The next player clockwise who is still in the game."""
        order = ((seat + step) % self.players for step in range(1, self.players + 1))
        return next((each for each in order if self.board.heroes[each].left), seat)

    def lead(self, seat: int) -> None:
        """The Milano goes with the first player."""
        self.change(first_player=seat, milano=None if self.board.milano is None else seat)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        name, struck = self.name(target), self.at(target)
        if "tough" in struck.conditions:
            self.mark(target, "tough", False)
            if not piercing:
                self.play.note(f"{name} loses tough: it stops the {amount} damage.", "status-cards")
                return
            self.play.note(f"{name} loses tough to piercing.", "piercing")
        if isinstance(struck, HeroInPlay) and isinstance(target, int) and self.grows(target) and struck.growth:
            absorbed = min(struck.growth, amount)
            self.put(target, growth=struck.growth - absorbed)
            self.play.note(
                f"Groot loses {counted(absorbed, 'growth counter')}: {absorbed} damage stopped.", "faq-growth"
            )
            amount -= absorbed
        if target is None and self.stage.hit_points is None:
            self.play.note(f"{name} takes {amount} damage: his hit points are infinite.", "infinite-hit-points")
        elif amount:
            left = max(struck.left - amount, 0)
            self.play.note(f"{name} takes {amount} damage: {struck.left} → {left}.", "board")
            self.set_left(target, left)

    def grows(self, seat: int) -> bool:
        return self.campaign.players[seat].hero_code == GROOT

    def set_left(self, target: Target, left: int) -> None:
        before = self.at(target)
        self.put(target, left=left)
        if left or not before.left:
            return
        if target is None:
            self.villain_beaten()
        elif isinstance(target, int):
            self._eliminate(target)
        elif isinstance(before, CardInPlay):
            self.leave(before, "discarded" if before.kind == "other" else "defeated")

    def _eliminate(self, seat: int) -> None:
        self.play.note(f"{self.name(seat)} is eliminated: per-player numbers stay as they are.", "elimination")
        heir = self.next_standing(seat)
        self.change(cards=tuple(card.but(engaged=heir) if card.engaged == seat else card for card in self.board.cards))
        if self.board.first_player == seat:
            self.lead(heir)

    def reveal_villain(self, stage: int) -> None:
        self.change(villain_stage=stage)
        self.put(None, left=self.full_hit_points)
        text = f"{self.name(None)} ({self.stage.stage}): {self.full_hit_points} hit points. {self.stage.revealed}"
        self.play.note(text.strip(), "villain-stages")

    def villain_beaten(self) -> None:
        if self.board.villain_stage + 1 < len(self.stages):
            self.reveal_villain(self.board.villain_stage + 1)

    def reveal_scheme(self, stage: int) -> None:
        self.change(scheme_stage=stage, threat=self.scenario.schemes[stage].start * self.players)
        start = f"{self.board.threat} of {self.target_threat} threat"
        effect = "" if self.resolves_schemes else f" {self.scheme.revealed}"
        self.play.note(f"Stage {stage + 1}, {self.scheme.name}: {start}.{effect}", "main-scheme")

    def add_threat(self, amount: int, cause: str, rule: str) -> None:
        threat = max(self.board.threat + amount, 0)
        self.play.note(f"{cause}: threat {self.board.threat} → {threat} of {self.target_threat}.", rule)
        self.set_threat(threat)

    def set_threat(self, threat: int) -> None:
        self.change(threat=threat)
        if self.board.scheme_stage + 1 < len(self.scenario.schemes) and self.scheme_advances():
            self.reveal_scheme(self.board.scheme_stage + 1)

    def scheme_advances(self) -> bool:
        return self.board.threat >= self.target_threat

    def threat_locked(self) -> tuple[str, str] | None:
        """Why no threat can come off the main scheme, and the rule."""
        crisis = next((card for card in self.board.cards if "crisis" in card.icons), None)
        return (f"Crisis: no threat comes off while {crisis.name} is in play.", "icons") if crisis else None

    def escalation(self) -> int:
        """Per player, in the coming villain phase."""
        return self.scheme.escalation

    def phase_threat(self) -> tuple[int, str]:
        """The threat of the coming villain phase, and its sum."""
        faster = self.board.acceleration + self.icons("acceleration")
        parts = f"{self.escalation()} × {self.players}" + (f" + {faster} acceleration" if faster else "")
        return self.escalation() * self.players + faster, parts

    def villain_phase(self) -> None:
        amount, parts = self.phase_threat()
        self.change(villain_phase=True)
        self.add_threat(amount, f"Villain phase, {parts} = {amount}", "villain-phase")

    def end_round(self) -> None:
        self.change(round=self.board.round + 1, villain_phase=False)
        self.lead(self.next_standing(self.board.first_player))
        self.play.note(f"Round {self.board.round}: {self.name(self.board.first_player)} is first player.", "round")

    def enter(self, card: CardInPlay) -> None:
        """A second copy is told apart by a number: “Badoon Grunt 2”."""
        taken = {each.id.casefold() for each in self.board.cards}
        ids = (card.name if copy == 1 else f"{card.name[:76]} {copy}" for copy in range(1, len(taken) + 2))
        self.change(cards=(*self.board.cards, card.but(id=next(each for each in ids if each.casefold() not in taken))))

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0) -> None:
        self.enter(
            CardInPlay(
                id="",
                name=card.name,
                kind=card.kind if card.kind in ("minion", "side_scheme") else "other",
                code=card.code,
                left=card.starts_with(self.players) + extra,
                conditions=("stalwart",) if "stalwart" in card.keywords else (),
                engaged=engaged if card.kind == "minion" else None,
                icons=tuple(card.icons),
                keywords=tuple(word for word in card.keywords if word != "stalwart"),
                victory=card.victory,
            )
        )
        start = card.starting_sum(self.players)
        if card.kind == "minion":
            self.play.note(
                f"{card.name} engages {self.name(engaged)}: {start} hit point{'s' * (start != '1')}.", "minions"
            )
        elif card.kind == "side_scheme":
            self.play.note(f"{card.name} enters play: {start} threat.", "hinder" if any(card.hinder) else "board")
        else:
            self.play.note(f"{card.name} enters play.", "board")

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        self.change(cards=tuple(each for each in self.board.cards if each.id != card.id))
        if how == "defeated" and card.victory is not None:
            self.change(victory_display=(*self.board.victory_display, card.but(left=0)))
            self.play.note(f"{card.id} is defeated: to the victory display, worth {card.victory}.", "victory")
        else:
            self.play.note(f"{card.id} is {how}.", "board")
            if how != "removed":
                self.discarded(card)
        if how == "defeated" and card.code and (effect := encounter_cards()[card.code].when_defeated):
            self.play.note(effect, "challenge" if card.victory else "artifacts")
            self.defeated(card.code)

    def discarded(self, card: CardInPlay) -> None:
        """A card has gone from play towards a discard pile."""

    def defeated(self, code: str) -> None:
        """Does the part of a card's When Defeated ability that the board tracks."""

    def open(self) -> None:
        """Lays the board out as the set-up checklist leaves it."""
        self.change(milano=0 if "milano" in self.counters else None)
        self.reveal_scheme(0)
        self.reveal_villain(0)
        if self.attempt.challenge:
            self.reveal(self.scenario.challenge_in(self.attempt.expert_mode))

    def unknown_setup(self) -> str:
        """What set-up left to chance or choice, for the players to put on the board."""
        return ""

    def strength(self) -> tuple[int, int]:
        """The villain's printed ATK and SCH."""
        return self.stage.attack, self.stage.scheme

    def winning(self) -> str:
        return "" if self.board.villain.left else f"{self.name(None)} is defeated"

    def losing(self) -> str:
        if not any(hero.left for hero in self.board.heroes):
            return "Every hero is eliminated"
        return f"{self.scheme.name} is complete" if self.board.threat >= self.target_threat else ""

    def outcome(self) -> Outcome | None:
        """Follows from the numbers alone, so correcting one withdraws it."""
        if reason := self.winning():
            return Outcome("won", reason)
        return Outcome("lost", reason) if (reason := self.losing()) else None
