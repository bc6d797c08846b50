"""What the scenarios of Age of Apocalypse do beyond their facts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from assistant.core.play import Play
from assistant.core.words import listed
from assistant.games.champions.packs.age_of_apocalypse.rules.specials import GENE_POOL, SETTINGS, gene_pool
from assistant.games.champions.rules.board.activations import due
from assistant.games.champions.rules.board.keywords import gaining
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupDraw, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.opening import card_step
from assistant.games.champions.rules.state import CardInPlay, GameState

UNWORTHY, _STRENGTH = "45105b", "45149"
_KEEP_UP = ("45090", "45091")
"""Golden Horse and Metal Wings: the Horseman who has one counts as having a hit point."""
HORSEMEN_SCHEMES = ("45086", "45087", "45088", "45089")
PRELATES = ("45179b", "45180b", "45181b", "45182b", "45183b")
_CITADEL = ("45104a", "45104b", "45105a")
_FORMS = 3
_FORM_WHEN_DEFEATED = {"45153": 0, "45154": 1, "45155": 2}
"""The side schemes that change his form, each with that form's place on his card."""
_GIANT = 2


class Unus(PrintedScene):
    placed_by_own_steps = (GENE_POOL,)

    def setup_steps(self) -> Iterable[SetupStep]:
        step = card_step(encounter_card(GENE_POOL), self.players)
        more = self.players * (3 if self.attempt.heroic else 2 if self.expert else 1)
        yield replace(step, detail=f"{step.detail} For a harder game, add {more} now.", rule="aoa-harder")

    def threat_placed(self) -> None:
        for card in self.with_code(GENE_POOL):
            self.shift(card, 1, self.scheme.name)

    def granted(self, target: Target) -> dict[str, str]:
        steps = {"retaliate 1": 3, "stalwart": 6} if target is None else {}
        return gaining(
            super().granted(target), (word for word, least in steps.items() if gene_pool(self) >= least), "Gene Pool"
        )

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        if "stalwart" in self.granted(None):
            self.shake_off(None)

    def icons(self, icon: str) -> int:
        return super().icons(icon) + (icon == "amplify" and gene_pool(self) >= 9)


class FourHorsemen(Several):
    draws = True
    stays_at_zero = True

    def __init__(self, campaign: GameState, play: Play) -> None:
        super().__init__(campaign, play)
        turned, others = self.chosen(self._sides_key) or 0, self.scenario.stages_in(not self.expert)
        self.stages = [others[place] if turned >> place & 1 else own for place, own in enumerate(self.stages)]

    @property
    def _sides_key(self) -> str:
        """A mix belongs to the mode that it was chosen in."""
        return "sides-expert" if self.expert else "sides"

    def _sides(self) -> SetupDraw:
        """Each option's number has a bit for every Horseman who is on the other mode's side."""
        own, other = ("B", "A") if self.expert else ("A", "B")
        places, options = range(len(self.stages)), {f"All on side {own}": 0}
        for turned in (each for count in places for each in combinations(places, count + 1)):
            rest = [self.villain_name(place) for place in places if place not in turned]
            names = listed(map(self.villain_name, turned)) if len(rest) > 1 else " but ".join(("All", *rest))
            options[f"{names} on side {other}"] = sum(1 << place for place in turned)
        return SetupDraw(self._sides_key, "The Horsemen’s sides", options, ("sides",), chosen=True)

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("row", "The Horsemen, from the left", range(len(self.stages)), len(self.stages))
        if self.players < len(HORSEMEN_SCHEMES):
            yield self.card_draw("schemes", "The side schemes", dict(enumerate(HORSEMEN_SCHEMES)), self.players)
        yield self._sides()

    def villain_row(self) -> tuple[int, ...]:
        return self.drawn("row", range(len(self.stages)))

    def _after(self, turns: int) -> int:
        row = [place for place in self.villain_row() if place in self.villains_left()]
        return row[(row.index(self.board.villain_stage) + turns) % len(row)]

    def first_villain(self) -> int:
        return self.villain_row()[0]

    def open(self) -> None:
        super().open()
        for place in self.villain_row()[1:]:
            self.add_villain(place)
        for place in self.drawn("schemes", range(len(HORSEMEN_SCHEMES)))[: self.players]:
            self.bring(HORSEMEN_SCHEMES[place])

    def setup_steps(self) -> Iterable[SetupStep]:
        row = ", ".join(map(self.villain_name, self.villain_row()))
        yield SetupStep("row", f"Lay them out from the left: {row}", "", "active-villain")
        yield SetupStep("sides", "Optional: mix their A and B sides", "", "aoa-difficulty")

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if self.board.villain.left or any(card.code in _KEEP_UP for card in self.attached_to(None)):
            super().villain_activated(seat, attacked, amount)
        self.make_active(self._after(1))
        self.announce_active()

    def _active_after(self, turns: int | None = None) -> int:
        """Who is active after so many of the activations that are due, or all. A cancelled one passes nothing on."""
        moves, spent = 0, set()
        for seat in [each.seat for each in due(self) if each.enemy is None][:turns]:
            place, status = self._after(moves), "stunned" if self.attacks(None, seat) else "confused"
            if status in (self.villain_card(place) or self.board.villain).conditions and (place, status) not in spent:
                spent.add((place, status))
            else:
                moves += 1
        return self._after(moves)

    def coming(self, turns: int) -> str | None:
        card = self.villain_card(self._active_after(turns))
        return card.id if card else None

    def choose_active(self, place: int) -> None:
        super().choose_active(place)
        if due(self):
            self.set_count("moved_in_round", self.board.round)

    def activations_skipped(self) -> None:
        """The counter goes on as it has at the table, unless the players have been moving it themselves."""
        if self.count("moved_in_round") != self.board.round:
            self.make_active(self._active_after())

    def winning(self) -> str:
        return "" if self.with_code(*_KEEP_UP) else super().winning()

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        if not left and super().winning() and (cards := self.with_code(*_KEEP_UP)):
            self.play.note(f"The Horsemen stand until {listed(card.id for card in cards)} can be discarded.", self.rule)


class Apocalypse(PrintedScene):
    names_later_stages = False
    draws = True

    def __init__(self, campaign: GameState, play: Play) -> None:
        super().__init__(campaign, play)
        if self.chosen("stage") and not self.expert:
            self.stages = list(self.scenario.stages)

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.card_draw("prelates", "The first Prelate", {PRELATES.index(code): code for code in self.prelates()})
        if not self.expert:
            options = {"Apocalypse (II)": 0, "Apocalypse (I)": 1}
            yield SetupDraw("stage", "His first stage", options, ("villain", "easier"), chosen=True)

    def setup_steps(self) -> Iterable[SetupStep]:
        if not self.expert and not self.chosen("stage"):
            yield SetupStep("easier", "Optional: for an easier game, start with Apocalypse (I)", "", "aoa-difficulty")

    @property
    def target_threat(self) -> int:
        return self.stage.health(self.players)

    def prelates(self) -> Sequence[str]:
        return PRELATES

    def _next_prelate(self) -> None:
        order = self.drawn("prelates", map(PRELATES.index, self.prelates()))
        codes = [PRELATES[place] for place in order]
        code = self.draw_card("The next Prelate", [each for each in codes if not self.count(f"met:{each}")] or codes)
        self.set_count(f"met:{code}", 1)
        self.play.instruct(f"Reveal the Prelate {encounter_card(code).name}", self.rule)
        self.bring(code)

    def open(self) -> None:
        super().open()
        self._next_prelate()

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code in _CITADEL:
            self._next_prelate()
        if code == _CITADEL[-1] and self.board.villain.left < (self.maximum(None) or 0):
            self.heal(5 * self.players)

    def scheme_filled(self) -> None:
        self.empty_scheme("Apocalypse grows stronger")
        self.reveal_villain(self.board.villain_stage + 1)

    def when_full(self) -> str:
        return "triggers" if self.board.villain_stage + 1 < len(self.stages) else "loses"

    def villain_beaten(self) -> None:
        if not self.has(UNWORTHY):
            self.strip_villain()
            self.get_up()
            amount = self.stage.hit_points or 0
            self.play.instruct(f"Discard his attachments, and take off {amount} threat", self.rule)
            self.add_threat(-amount, "Apocalypse rose again", self.rule)

    def shielded(self, target: Target) -> str:
        prelates = self.with_code(*PRELATES)
        if target is None and prelates and self.has(UNWORTHY):
            return self.shielded_by(prelates[0])
        return super().shielded(target)


class DarkBeast(PrintedScene):
    """The players draw each Setting from the cards that they set aside, and say which it was."""

    @property
    def _setting(self) -> CardInPlay | None:
        return next(iter(self.with_code(*SETTINGS)), None)

    def _settings(self) -> Actions:
        return {
            f"setting:{code}": SceneAction(encounter_card(code).name, partial(self._arrive, code))
            for code in SETTINGS
            if not self.has(code)
        }

    def _arrive(self, code: str) -> None:
        self.play.withdraw("setting")
        self.bring(code)

    def actions(self) -> Actions:
        return self._settings()

    def unknown_setup(self) -> str:
        return "" if self._setting else super().unknown_setup()

    def villain_revealed(self) -> None:
        super().villain_revealed()
        self.offer("Which Setting came?", list(self._settings()), key="setting")

    def before_activation(self, enemy: str | None, seat: int) -> str:
        if enemy is None and self.attacks(enemy, seat) and (card := self._setting):
            return f"First, for {card.name}: {SETTINGS[card.code or ''].special}."
        return super().before_activation(enemy, seat)


class EnSabahNur(PrintedScene):
    """Each villain card is three stages in a row, one for each form."""

    sides = _FORMS

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("power", "Power counters"),)

    def threat_placed(self) -> None:
        self.bump("power", 1)
        self.wrapped("power", 4, "Discard encounter cards down to the first Superpower, and reveal it")

    def scheme_revealed(self) -> str:
        self.set_count("power", 0)
        return super().scheme_revealed()

    def _change_form(self, place: int) -> None:
        self.change(villain_stage=place)
        self.mark(None, "stalwart", "stalwart" in self.stage.keywords)
        level, form = self.stage.level, self.stage.stage.split(", ")[1]
        self.play.instruct(f"Turn Apocalypse to his {form} form", self.rule)
        if form == "Biomorph":
            self.deal_indirect(level, form, self.rule)
        elif form == "Cyberpath":
            self.threat_everywhere(level, form)
        else:
            self.shake_off(None)
            self.heal(level)

    def _take_form(self, form: int) -> bool:
        """False if he is in that form already."""
        place = self.board.villain_stage // _FORMS * _FORMS + form
        if changes := place != self.board.villain_stage:
            self._change_form(place)
        return changes

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code == _STRENGTH:
            self._take_form(_GIANT)

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code not in _FORM_WHEN_DEFEATED:
            return
        name = encounter_card(code).name
        if self._take_form(_FORM_WHEN_DEFEATED[code]):
            self.mark(None, "tough", True)
            self.play.instruct("Give Apocalypse a tough status card", self.rule, f"For {name}.")
        else:
            self.play.instruct(f"Apocalypse activates against whoever defeated {name}", self.rule)

    def actions(self) -> Actions:
        first = self.board.villain_stage // _FORMS * _FORMS
        others = (place for place in range(first, first + _FORMS) if place != self.board.villain_stage)
        return {
            f"form:{each % _FORMS + 1}": SceneAction(
                f"{self.stages[each].stage.split(', ')[1]} form", partial(self._change_form, each)
            )
            for each in others
        }
