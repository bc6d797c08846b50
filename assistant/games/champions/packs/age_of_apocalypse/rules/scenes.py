"""What the scenarios of Age of Apocalypse do beyond their facts."""

from collections.abc import Iterable, Sequence
from functools import partial

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupDraw, SetupStep
from assistant.games.champions.rules.facts import encounter_card

GENE_POOL, UNWORTHY = "45071", "45105b"
HORSEMEN_SCHEMES = ("45086", "45087", "45088", "45089")
PRELATES = ("45179b", "45180b", "45181b", "45182b", "45183b")
_CITADEL = ("45104a", "45104b", "45105a")
_FORMS = 3


class Unus(PrintedScene):
    @property
    def _pool(self) -> int:
        return sum(card.left for card in self.with_code(GENE_POOL))

    def threat_placed(self) -> None:
        for card in self.with_code(GENE_POOL):
            self.shift(card, 1, self.scheme.name)

    def granted(self, target: Target) -> dict[str, str]:
        steps = {"retaliate 1": 3, "stalwart": 6} if target is None else {}
        return super().granted(target) | {word: "Gene Pool" for word, least in steps.items() if self._pool >= least}

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        if "stalwart" in self.granted(None):
            self.shake_off(None)

    def icons(self, icon: str) -> int:
        return super().icons(icon) + (icon == "amplify" and self._pool >= 9)


class FourHorsemen(Several):
    draws = True
    stays_at_zero = True

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("row", "The Horsemen, from the left", range(len(self.stages)), len(self.stages))
        if self.players < len(HORSEMEN_SCHEMES):
            yield self.card_draw("schemes", "The side schemes", dict(enumerate(HORSEMEN_SCHEMES)), self.players)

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

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if self.board.villain.left:
            super().villain_activated(seat, attacked, amount)
        self.make_active(self._after(1))
        self.announce_active()

    def coming(self, turns: int) -> str | None:
        card = self.villain_card(self._after(turns))
        return card.id if card else None


class Apocalypse(PrintedScene):
    names_later_stages = False
    draws = True

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.card_draw("prelates", "The first Prelate", {PRELATES.index(code): code for code in self.prelates()})

    @property
    def target_threat(self) -> int:
        return self.stage.health(self.players)

    def prelates(self) -> Sequence[str]:
        return PRELATES

    def _next_prelate(self) -> None:
        order = self.drawn("prelates", map(PRELATES.index, self.prelates()))
        code = PRELATES[order[self.count("prelates") % len(order)]]
        self.set_count("prelates", self.count("prelates") + 1)
        self.play.instruct(f"Reveal the Prelate {encounter_card(code).name}", self.rule)
        self.bring(code)

    def open(self) -> None:
        super().open()
        self._next_prelate()

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code in _CITADEL:
            self._next_prelate()
        if code == _CITADEL[-1]:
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

    def actions(self) -> Actions:
        first = self.board.villain_stage // _FORMS * _FORMS
        others = (place for place in range(first, first + _FORMS) if place != self.board.villain_stage)
        return {
            f"form:{each % _FORMS + 1}": SceneAction(
                f"{self.stages[each].stage.split(', ')[1]} form", partial(self._change_form, each)
            )
            for each in others
        }
