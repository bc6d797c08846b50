"""What the table is waiting for, as a heading, a few words and numbered answers."""

from functools import partial
from typing import NamedTuple

from assistant.core.words import counted
from assistant.games.united.packs.age_of_apocalypse.dna import ChooseDna
from assistant.games.united.packs.phoenix_five.crisis import RandomCard
from assistant.games.united.packs.secret_invasion.skrulls import SaveSkrull
from assistant.games.united.packs.secret_invasion.training import Keep
from assistant.games.united.panels import hero_menu, menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.rules.views import BattleView
from assistant.games.united.rules.whole_bam import ChooseHero
from assistant.ui.page import Option


class Question(NamedTuple):
    heading: str
    text: str
    answers: tuple[Option, ...] = ()
    detail: str = ""
    """Shown where there is room."""
    urgent: bool = True


def training_offer(panel: BattlePanel) -> Question | None:
    seen = panel.view.training
    if seen.offered_to is None:
        return None
    answers = tuple(
        panel.option(seen.names[card - 1], Keep(hero=seen.offered_to, card=card), seen.effects[card - 1])
        for card in seen.offered
    )
    text = f"{seen.offered_to} keeps {'one' if len(answers) == 2 else 'the last card'}"
    return Question("Camp Hammond", text, answers, "The other goes under the deck." * (len(answers) == 2))


def dna_choice(panel: BattlePanel) -> Question | None:
    track = panel.view.dna_track
    if not track or not track.choices:
        return None
    answers = tuple(
        panel.option(text, ChooseDna.model_validate({"slot": slot})) for slot, text in track.choices.items()
    )
    return Question(
        "Mutant DNA", "Which token goes?" if track.must_choose else "A token is off. The other one instead?", answers
    )


def _skrull(panel: BattlePanel) -> Question | None:
    if not (name := panel.view.about_to_fall):
        return None
    answers = panel.option("Spend 1 Crisis", SaveSkrull()), panel.option("Let it fall", SaveSkrull(spend=False))
    return Question("Super Villain", f"Save {name}?", answers, "A Crisis token cancels all of this damage.")


def _banished(panel: BattlePanel) -> Question | None:
    if not (hero := next((each.name for each in panel.view.seats if each.banished), None)):
        return None
    answer = Option("New hero…", partial(hero_menu.replace, panel, hero))
    return Question("Banished", f"{hero} leaves this game", (answer,), "The new hero lies down in the same Location.")


def _bam_step(panel: BattlePanel) -> Question | None:
    view = panel.view
    if view.bam is None:
        return None
    heroes, done = view.bam.choose_from, view.bam.hit
    if heroes and not view.mirror:
        # Several are tapped in a row, so those who have their token keep their place and their key.
        heroes = tuple(hero for hero in view.heroes if hero in heroes + done)
    answers = tuple(panel.option(hero, ChooseHero(hero=hero), "+1 Crisis" * (hero in done)) for hero in heroes)
    detail = "Tap each hero who gets a token." if answers and not view.mirror else ""
    if view.armour and view.bam_steps[view.bam.step - 1].gives_armour:
        detail = "It lasts until the villain's next turn. The app counts it for you."
    elif not answers and "damage" in view.bam.text:
        reached = [hero for hero in view.seats if hero.name in view.bam.hit or not (view.mirror or hero.down)]
        detail = next((hero.reminder for hero in reached if hero.reminder), "")
    steps = len(view.bam_steps)
    count = f" · {view.bam.step} of {steps}" if steps > 1 and not view.mirror else ""
    text = view.bam.text[:1].upper() + view.bam.text[1:]
    if view.mirror and len(answers) > 2 and " one of " in text:  # The buttons name them.
        text = text.partition(" one of ")[0] + " one of:"
    if view.bam_steps[view.bam.step - 1].source == "unknown":
        text, detail = "Resolve it from the dashboard", "Tap the BAM! strip to enter it once."
    return Question(view.bam.title + count, text, answers, detail)


def _random_card(panel: BattlePanel) -> Question:
    def more() -> None:
        panel.shell.ask_number("Cards in hand", 6, lambda hand: panel.play(RandomCard(hand=hand)), 1, 20)

    answers = (*(panel.option(str(hand), RandomCard(hand=hand)) for hand in range(1, 6)), Option("6+", more))
    return Question("Crisis: a random card", "How many cards in hand, after drawing?", answers)


def _picked_card(panel: BattlePanel) -> Question | None:
    if panel.table.head.move["do"] != RandomCard.do:
        return None
    return Question("Crisis: a random card", panel.table.notes[0].text.rstrip("."))


def _turn(panel: BattlePanel) -> Question:
    view, hero = panel.view, panel.turn_hero
    answers = (Option("Enter the health", partial(menus.printed_health, panel)),)
    ask = answers * (view.villain_health is None)
    if hero is None:
        steps = "Play a Master Plan card from top to bottom."
        return Question(f"Round {view.round}", "Villain's turn", ask, steps, urgent=False)
    soon = f"Villain in {view.until_villain} turns" if view.until_villain > 1 else "Villain is next"
    # Without the ring, a counter says when the villain comes.
    heading = soon if view.mirror else " · ".join(filter(None, (f"Round {view.round}", hero.player)))
    here = next(threat for threat in view.threats if threat.location == hero.location)
    threat = f"{here.name}: {here.text}" if view.mirror and here.text and not here.cleared else ""
    steps = "" if view.mirror else "Draw a card, play a card, take its actions, then the Location's effect."
    detail = "Get up, and draw up to 4 cards. " * view.getting_up + (threat or hero.reminder)
    return Question(heading, f"{panel.called(hero.name)}'s turn", ask, detail.strip() or steps, urgent=False)


def _over(view: BattleView) -> Question:
    if view.status == "won" and view.mode == "team-vs-team":
        return Question("Game over", view.ending, (), "Tap a team's damage to add any Overkill.")
    tally = f"{counted(view.missions_done, 'mission')} complete, {counted(view.knockouts, 'KO')}"
    if view.status == "won":
        return Question("Game over", "The heroes win!", (), tally)
    return Question("Game over", "The heroes lose", (), view.ending if ": " in view.ending else tally)


_ASKS = {
    "blow": _skrull,
    "dna": dna_choice,
    "banishment": _banished,
    "training": training_offer,
    "bam": _bam_step,
    "random-card": _random_card,
}


def current(panel: BattlePanel) -> Question:
    view = panel.view
    if view.status != "playing":
        return _over(view)
    ask = _ASKS.get(view.question)
    return _picked_card(panel) or (ask and ask(panel)) or _turn(panel)
