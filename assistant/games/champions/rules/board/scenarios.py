"""Each scenario's own machinery."""

from assistant.core.dice import Dice
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.champions.rules import facts, setup
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.facts import EncounterCard, encounter_cards
from assistant.games.champions.rules.state import Campaign, CardInPlay, Held

BARRAGE = 4
ENGINEER, BOMBARDMENT = "16065", "16067"


class Badoon(Scene):
    counters = ("barrage", "milano")
    resolves_schemes = True

    def charge(self, times: int = 1) -> None:
        fired, barrage = divmod(self.board.barrage + times, BARRAGE)
        self.change(barrage=barrage)
        if fired:
            volleys = f", {fired} times" if fired > 1 else ""
            text = f"The Badoon Ship fires: 2 indirect damage to each player{volleys}. Barrage is back at {barrage}."
            self.play.note(text, "barrage")
        else:
            self.play.note(f"The ship charges: {barrage} of {BARRAGE} barrage counters.", "barrage")

    def unknown_setup(self) -> str:
        return "Add the minion that each player dug up." * self.campaign.expert_campaign

    def villain_phase(self) -> None:
        super().villain_phase()
        self.charge(1 + self.has(BOMBARDMENT))

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        if stage:
            self.charge()

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0) -> None:
        super().reveal(card, engaged, extra)
        if card.code == ENGINEER:
            self.charge()


class Museum(Scene):
    counters = ("collection",)

    @property
    def limit(self) -> int:
        return 5 * self.players

    def collect(self, card: Held, from_play: bool) -> None:
        self.change(collection=(*self.board.collection, card))
        what = card.card or (f"A card of {self.name(card.owner)}’s" if card.owner is not None else "An encounter card")
        self.play.note(f"{what} goes to The Collection: {len(self.board.collection)} of {self.limit}.", "collection")
        if from_play and self.stage.stage == "III":
            self.add_threat(1, "Collector (III) gloats", "collection")

    def _collect_from_everyone(self) -> None:
        cards = (Held(card="", owner=seat) for seat, hero in enumerate(self.board.heroes) if hero.left)
        self.change(collection=(*self.board.collection, *cards))

    def open(self) -> None:
        self._collect_from_everyone()
        super().open()
        if self.campaign.expert_campaign:
            self._collect_from_everyone()

    def reveal_villain(self, stage: int) -> None:
        super().reveal_villain(stage)
        if self.stage.stage == "III":
            self._collect_from_everyone()
            size = len(self.board.collection)
            self.add_threat(size, f"{counted(size, 'card')} in The Collection", "collection")

    def unknown_setup(self) -> str:
        return "Enter each player’s choice: 3 damage, or one more collected card." * self.attempt.expert_mode

    def discarded(self, card: CardInPlay) -> None:
        # A typed-in “other” may be no card at all, only a counter.
        if card.kind != "other" or card.code:
            self.collect(Held(card=card.name), from_play=True)

    def defeated(self, code: str) -> None:
        if code.startswith(self.scenario.challenge):
            self._collect_from_everyone()

    def losing(self) -> str:
        size = len(self.board.collection)
        return f"The Collection holds {size} cards" if size >= self.limit else super().losing()


class Escape(Scene):
    """The Collector's two “stages” are the sides of one card, and the main schemes advance when emptied."""

    counters = ("milano",)

    def open(self) -> None:
        super().open()
        self.change(milano=None)

    def villain_beaten(self) -> None:
        self.change(villain_stage=1)
        self.play.note("The Collector flips to Wounded: infinite hit points until the round ends.", "wounded")
        self.add_threat(-3 * self.players, f"3 × {self.players} comes off", "wounded")

    def end_round(self) -> None:
        super().end_round()
        if self.board.villain_stage:
            self.reveal_villain(0)

    def scheme_advances(self) -> bool:
        return self.board.threat == 0

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        if stage == 1:
            self.change(milano=self.board.first_player)
        elif stage == 2:
            self.change(acceleration=self.board.acceleration + 1)

    def villain_phase(self) -> None:
        if self.board.scheme_stage == 2:
            shares = f"{3 * self.players} indirect damage, or {2 * self.players} if you exhaust the Milano"
            self.play.note(f"Museum Ship: share {shares}.", "scenario-3")
        super().villain_phase()

    def defeated(self, code: str) -> None:
        if code.startswith(self.scenario.challenge):
            for seat, hero in enumerate(self.board.heroes):
                if hero.left:
                    self.damage(seat, 2 if self.attempt.expert_mode else 1)

    def strength(self) -> tuple[int, int]:
        bonus = 0 if self.board.villain_stage else self.board.scheme_stage + 1
        return self.stage.attack + bonus, self.stage.scheme + bonus

    def winning(self) -> str:
        return "" if self.board.threat else "The Great Escape is clear"


class Nebula(Scene):
    counters = ("evasion", "power_stone", "milano")
    resolves_schemes = True

    def evade(self, more: int) -> None:
        self.change(evasion=self.board.evasion + more)
        self.play.note(f"Nebula’s Ship has {counted(self.board.evasion, 'evasion counter')}.", "evasion")

    def open(self) -> None:
        super().open()
        self.change(evasion=int(facts.EGG in self.campaign.artifacts))
        self.mark(None, "tough", facts.CRYSTAL_BALL in self.campaign.artifacts)

    def escalation(self) -> int:
        # The ship gains its counter as the phase starts, so that one counts too.
        return self.board.evasion + (not self.board.villain_phase)

    def phase_threat(self) -> tuple[int, str]:
        amount, parts = super().phase_threat()
        return amount, parts.replace(" ×", " evasion ×", 1)

    def villain_phase(self) -> None:
        self.change(evasion=self.board.evasion + 1, villain_phase=True)
        self.play.note(f"Evasion rises to {self.board.evasion}.", "evasion")
        super().villain_phase()

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        if stage:
            self.change(evasion=self.board.evasion + 2)
            discards = f"discard {2 * self.board.evasion} cards from every deck, the encounter deck too"
            self.play.note(f"Evasion rises to {self.board.evasion}: {discards}.", "scenario-4")

    def defeated(self, code: str) -> None:
        if code.startswith(self.scenario.challenge):
            self.evade(3 if self.attempt.expert_mode else 2)


class Ronan(Scene):
    counters = ("power_stone", "milano")

    def open(self) -> None:
        super().open()
        self.change(power_stone=0, threat=self.board.threat + setup.main_scheme_threat(self.campaign))
        if not self.campaign.standalone:
            self.reveal(encounter_cards()[facts.PINCER_MANEUVER], extra=setup.pincer_threat(self.campaign))

    def reveal_villain(self, stage: int) -> None:
        super().reveal_villain(stage)
        self.mark(None, "tough", True)
        fetched = {"II": "16111", "III": "16113"}.get(self.stage.stage)
        if fetched and not self.has(fetched):
            self.reveal(encounter_cards()[fetched])

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        self.change(power_stone=None)

    def icons(self, icon: str) -> int:
        # The Kree Command Ship is in play from the start.
        return super().icons(icon) + (icon == "hazard")

    def threat_locked(self) -> tuple[str, str] | None:
        if self.board.scheme_stage and self.board.power_stone is None:
            return "No threat comes off while Ronan has the Power Stone.", "power-stone"
        return super().threat_locked()


def scene_of(campaign: Campaign, play: Play | None = None) -> Scene:
    """The board of the game in play. Until someone moves on it, it is laid out afresh from the log."""
    scene = (Badoon, Museum, Escape, Nebula, Ronan)[campaign.scenario.number - 1](campaign, Play(Dice(0)))
    if campaign.board is None:
        scene.open()
    scene.play = play or scene.play
    return scene


def settled(scene: Scene) -> Campaign:
    """The campaign with the scene's board, saying so if its numbers have just decided the game."""
    outcome = scene.outcome()
    if outcome and outcome != scene_of(scene.campaign).outcome():
        scene.play.note(f"{outcome.reason}: the scenario is {outcome.result}.", f"scenario-{scene.scenario.number}")
    return scene.campaign.but(board=scene.board)
