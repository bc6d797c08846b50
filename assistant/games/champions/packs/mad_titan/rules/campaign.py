"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from assistant.games.champions.packs.mad_titan.rules import setup, victory
from assistant.games.champions.packs.mad_titan.rules.state import POOL, MadTitan
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Action, Question, SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.logbook.declared import LogValue, Shelf, Tile, action
from assistant.games.champions.rules.logbook.log import EditEntry
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.state import Attempt

_GOALS = (
    "Secure the Landing Pad to earn Cosmo, and keep the main scheme on its first stage.",
    "Save the Shawarma Place, defeat Black Swan, and keep Avengers Tower from turning over.",
    "Hack Sanctuary’s Computer, defeat what is on its back, and keep the main scheme on its first stage.",
    "Find the Norn Stones, and then Retrieve Odin’s Armor.",
)


def _correction(key: str, value: LogValue, *, there: bool) -> tuple[Action, ...]:
    return (action("Cross it out" if there else "Write it in", EditEntry(entry=key, value=value), "Corrects the log"),)


def _pool_tile(state: MadTitan, title: str) -> Tile:
    card, pool = POOL[title], state.picks("pool")
    if title in pool:
        rest = _correction("pool", tuple(each for each in pool if each != title), there=True)
        tone = "good" if card.helps else "villain"
        return Tile(title, card.effect, "In the pool", lit=True, tone=tone, actions=rest, asks=True)
    more = _correction("pool", (*pool, title), there=False)
    if state.wins < card.after:
        return Tile(title, f"{card.how}. {card.effect}.", f"Scenario {card.after}", actions=more, asks=True)
    tag = "Missed" if card.helps else "Avoided"
    return Tile(title, card.how, tag, actions=more, why_not=f"{title} is not in the pool.", asks=True)


def _mark_tile(state: MadTitan, key: str, after: int, effect: str) -> Tile:
    title, marked = state.entry(key).title, state.ticked(key)
    avoided = not marked and state.wins >= after
    tag = "Logged" if marked else "Avoided" if avoided else f"Scenario {after}"
    flip = _correction(key, not marked, there=marked)
    why_not = "It did not happen." if avoided else ""
    return Tile(title, effect, tag, lit=marked, tone="villain", actions=flip, why_not=why_not, asks=True)


class MadTitansShadow(LogbookRules[MadTitan]):
    title = "The Mad Titan’s Shadow"
    home = "mad-titan"
    shop = ("campaign-mad-titan", "Pool")
    heal_cost = "an acceleration token"
    heal_rule = "titan-heal"
    lost_words = "Loki keeps the throne."

    def steps(self, state: MadTitan, attempt: Attempt) -> Iterable[SetupStep]:
        return setup.steps(state, [self.starting_hit_points(state, seat) for seat in state.seats])

    def encounter_cards(self, state: MadTitan, attempt: Attempt) -> Iterable[EncounterCard]:
        return setup.encounter_cards(state)

    def lay_out(self, state: MadTitan, scene: Scene) -> None:
        setup.lay_out(state, scene)

    def stakes(self, state: MadTitan) -> Sequence[str]:
        return _GOALS[state.scenario.number - 1 : state.scenario.number]

    def questions(self, state: MadTitan) -> Sequence[Question]:
        return victory.questions(state.scenario.number)

    def board_answers(self, state: MadTitan, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(scene)

    def logged(self, state: MadTitan, move: victory.Win, out: Collection[int]) -> MadTitan:
        return victory.logged(state, move)

    def shelves(self, state: MadTitan) -> Sequence[Shelf]:
        def tiles(helps: bool) -> tuple[Tile, ...]:
            return tuple(_pool_tile(state, title) for title, card in POOL.items() if card.helps == helps)

        marks = (
            _mark_tile(state, "tower", 2, "Everyone starts against Thanos with 3 damage"),
            _mark_tile(state, "stones", 3, "Half of each deck is discarded as scenarios 4 and 5 start"),
        )
        return (
            Shelf("For you", tiles(helps=True), "titan-pool", "Help to earn"),
            Shelf("Against you", tiles(helps=False), "titan-pool", "Trouble to avoid"),
            Shelf("Lasting harm", marks, "titan-stones", "Also in the log"),
        )


RULES = MadTitansShadow()
