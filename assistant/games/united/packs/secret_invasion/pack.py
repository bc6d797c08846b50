"""What Secret Invasion adds to any game."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

from assistant.core.game import on, registered
from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.packs.secret_invasion import skrulls, training
from assistant.games.united.packs.secret_invasion.state import InvasionBattle, InvasionView, Trainee, TrainingView
from assistant.games.united.packs.secret_invasion.training import CAMP_HAMMOND, NONE_LEFT, TRAINING_CARDS, training_name
from assistant.games.united.packs.secret_invasion.veranke import Veranke
from assistant.games.united.rules.battle import Hero
from assistant.games.united.rules.health import figure_name
from assistant.games.united.rules.pack import OpenQuestion, Pack
from assistant.games.united.rules.printed import Gist
from assistant.games.united.rules.views import Step
from assistant.games.united.rules.villains import villain_of

_SHUFFLE = f"Shuffle the {len(TRAINING_CARDS)} Advanced Training cards"


def _training_view(battle: InvasionBattle) -> TrainingView:
    piles = battle.training
    deck, discard, offered = (piles.deck, piles.discard, piles.offered) if piles else ((), (), ())
    why = "" if deck or discard or offered else NONE_LEFT if piles else "Camp Hammond is not in this game."
    return TrainingView(
        in_play=piles is not None,
        deck=len(deck),
        discard=len(discard),
        offered=offered,
        offered_to=battle.heroes[piles.offered_to].name if piles and offered else None,
        held={hero.name: hero.training for hero in battle.heroes},
        deck_cards=tuple(sorted(deck)),
        discard_cards=discard,
        drawable=tuple(sorted(deck if len(deck) >= 2 else deck + discard)),
        names=tuple(training_name(battle, card) for card in TRAINING_CARDS),
        effects=tuple(battle.fact(f"training-effect/{card}", "") for card in TRAINING_CARDS),
        unavailable=why,
    )


class SecretInvasion(Pack[InvasionBattle]):
    villains = (("Skrulls", skrulls.Skrulls), ("Queen Veranke", Veranke))
    parts = (InvasionBattle, Trainee, InvasionView)
    rules = registered(
        on(training.Train, training.train),
        on(training.Keep, training.keep),
        on(training.UseTraining, training.use_training),
        on(skrulls.SaveSkrull, skrulls.save_skrull),
    )
    answers = MappingProxyType({training.Keep: "training", skrulls.SaveSkrull: "blow"})

    def screens(self) -> Any:
        from assistant.games.united.packs.secret_invasion.panels.screens import SCREENS

        return SCREENS

    def set_up(self, battle: InvasionBattle, play: Play) -> InvasionBattle:
        if all(location.name != CAMP_HAMMOND for location in battle.locations):
            return battle
        return battle.but(training=training.new_deck(battle, play))

    def setup_steps(self, battle: InvasionBattle) -> list[Step]:
        return [Step(_SHUFFLE, "", "camp-hammond")] if battle.training else []

    def holds(self, hero: Hero) -> list[str]:
        return [counted(len(hero.training), "training card")] if isinstance(hero, Trainee) and hero.training else []

    def location_swapped(self, battle: InvasionBattle, old: str, new: str, play: Play) -> InvasionBattle:
        if new == CAMP_HAMMOND and battle.training is None:
            play.instruct(_SHUFFLE, "camp-hammond", key="training-deck")
            return battle.but(training=training.new_deck(battle, play))
        if old == CAMP_HAMMOND and battle.training and len(battle.training.deck) == len(TRAINING_CARDS):
            play.withdraw("training-deck")
            return battle.but(training=None)
        return battle

    def turn_ends(self, battle: InvasionBattle, play: Play) -> InvasionBattle:
        return skrulls.let_fall(training.keep_last(battle, play), play).but(trained=(), hurt={})

    def knocked_out(self, battle: InvasionBattle, seat: int, play: Play) -> InvasionBattle:
        return training.discard_all(battle, seat, play)

    def game_ends(self, battle: InvasionBattle) -> InvasionBattle:
        return battle.but(blow=None)

    def questions(self, battle: InvasionBattle) -> Iterable[OpenQuestion]:
        if battle.blow:
            yield OpenQuestion("blow", 0, skrulls.question(battle, battle.blow))
        if battle.training and battle.training.offered:
            # The choice can wait, so it comes first only just after it was asked.
            rank = 10 if battle.asked == "training" else 60
            yield OpenQuestion("training", rank, training.question(battle, battle.training))

    def fact(self, key: str) -> tuple[str, Any] | None:
        topic, _, card = key.partition("/")
        if card not in map(str, TRAINING_CARDS):
            return None
        return {
            "training": (f"Advanced Training card {card}, name", Name),
            "training-effect": (f"Advanced Training card {card}, effect", Gist),
        }.get(topic)

    def unasked(self, battle: InvasionBattle | None, move: Move) -> Iterable[str]:
        if not isinstance(move, training.Train):
            return ()
        return ("drawn",) if move.kept else ("drawn", "kept")

    def view(self, battle: InvasionBattle) -> dict[str, Any]:
        return {
            "about_to_fall": figure_name(battle, battle.blow.figure) if battle.blow else None,
            "training": _training_view(battle),
            "crisis_for_health": villain_of(battle).health_becomes_crisis(battle),
        }
