"""The page that a game of the campaign ends on: what it unlocks, what comes next, and the story so far."""

from collections.abc import Sequence

from assistant.core.words import counted, listed
from assistant.games.united.packs.phoenix_five.campaign import FIVE
from assistant.games.united.packs.phoenix_five.view import CampaignView
from assistant.games.united.panels.result import falls
from assistant.games.united.rules.catalogue import as_printed
from assistant.ui.kit import Outcome, Person, Prize, Recap
from assistant.ui.kit.poster import Mood
from assistant.ui.when import day


def _headline(view: CampaignView) -> str:
    game = view.games[-1]
    if game.result == "lost":
        over = view.status == "lost" and view.mode == "super-villain" and not view.standalone
        return f"{view.super_villain or 'The villain'} takes the campaign" if over else f"{game.villain} wins"
    return "The campaign is won" if view.status == "won" and not view.standalone else falls(game.villain)


def _prizes(view: CampaignView) -> list[Prize]:
    game, prizes = view.games[-1], list[Prize]()
    if view.standalone:
        return [Prize("Beneath", listed(view.defeated[1::-1]), "villain")]
    if view.status != "between":
        return [Prize("Final score", view.standing, "good" if view.status == "won" else "villain")]
    if game.result == "won":
        bam = next(step.text for step in view.stack if step.villain == game.villain)
        prizes += [Prize("Unlocked", f"{game.villain} may join the team"), Prize("Joins the stack", bam, "villain")]
    if left := [choice for choice in view.choices if not choice.defeated]:
        health = listed(sorted({choice.health for choice in left}), "or")
        forces = counted(left[0].phoenix_force, "Phoenix Force Threat")
        prizes.append(Prize("Next villain", f"{health} health, {forces}", "scheme"))
    if view.mode == "super-villain":
        prizes.append(Prize(view.standing, f"{counted(view.action_tokens, 'Action token')} next", "minion"))
    return prizes


def _recap(view: CampaignView, ended: Sequence[str]) -> list[Recap]:
    if view.standalone:
        return []
    days = ["on paper" for game in view.games if game.copied] + [day(time) for time in ended]
    games = [
        Recap(
            f"Game {number}",
            game.villain,
            f"{game.result.capitalize()} · {when}",
            "won" if game.result == "won" else "lost",
        )
        for number, (game, when) in enumerate(zip(view.games, days, strict=True), 1)
    ]
    left = view.locked_heroes
    for number in range(len(games) + 1, len(FIVE) + 1):
        if view.status != "between":
            games.append(Recap(f"Game {number}", "Not played"))
        elif number == len(view.games) + 1:
            games.append(
                Recap(f"Game {number}", listed(left, "or") if len(left) < 3 else f"One of the {len(left)} left")
            )
        else:
            games.append(Recap(f"Game {number}", "Still to come"))
    return games


def outcome(view: CampaignView, ended: Sequence[str]) -> Outcome:
    """The latest game's result. `ended` has the time at which each game played here ended."""
    game = view.games[-1]
    which = "Standalone game" if view.standalone else f"Game {len(view.games)} of {len(FIVE)}"
    kicker = f"{which} · {counted(game.rounds, 'round')}" if game.rounds else which
    seats = enumerate(zip(game.heroes, game.players, strict=False))
    at_the_table = (game.villain, *game.heroes)
    people = [Person(as_printed("heroes", hero, at_the_table), seat, player) for seat, (hero, player) in seats]
    mood: Mood = "won" if game.result == "won" else "lost"
    text = "" if mood == "won" else game.ending
    return Outcome(_headline(view), mood, kicker, people, text, _prizes(view), _recap(view, ended))
