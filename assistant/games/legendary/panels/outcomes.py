"""The big moments: the unveiling, and the result with its scores."""

from functools import partial

from assistant.core.words import counted, listed
from assistant.games.legendary.panels.base import LegendaryPanel, rematch_move
from assistant.games.legendary.panels.scheme import losing
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.ending import headline
from assistant.games.legendary.rules.view import View
from assistant.ui.kit import Outcome, Prize, Recap
from assistant.ui.page import Offer
from assistant.ui.result import result_offers


def unveiling(view: View) -> Outcome:
    scheme = view.scheme
    prizes = [Prize(scheme.stack, f"{scheme.stacked} stacked", "scheme")]
    if scheme.extra:
        prizes.append(Prize("Joins the game", scheme.extra, "keyword"))
    text = f"Each Twist: {scheme.twist}\n{losing(scheme)}"
    return Outcome(scheme.name, "reveal", f"Twist {scheme.twists} unveils the Scheme", text=text, prizes=prizes)


def _standings(view: View) -> list[Recap]:
    ranked = sorted(view.scores.items(), key=lambda pair: -pair[1].vp)
    return [
        Recap(player, f"{score.vp} VP", "" if score.by_hand else score.sum, "won" if player in view.winners else "draw")
        for player, score in ranked
    ]


def result(panel: LegendaryPanel) -> Outcome:
    view = panel.view
    assert view.result
    setup, prizes = view.setup, []
    name = f"{'Epic ' if setup.epic else ''}{cards.short(setup.mastermind)}"
    # A loss has no winner, and a pile that was not counted has no score.
    scored = panel.piles_counted and view.result != "lost"
    if scored and view.solo_score and view.result == "won":
        prizes.append(Prize("Solo score", f"{view.solo_score.score}: {view.solo_score.sum}".replace("-", "−")))
    elif scored and len(setup.players) > 1 and any(each.vp for each in view.scores.values()):
        prizes.append(Prize("Most VP", listed(view.winners)))
    if view.tactics_won is not None:
        prizes.append(Prize(f"{name}'s Tactics", f"{view.tactics_won} taken", "villain"))
    played = f"{counted(view.scheme.twists, 'Twist')}, {counted(view.strikes, setup.word('Master Strike'))}"
    prizes.append(Prize("Played", played, "scheme"))
    return Outcome(
        f"{name} falls" if view.ending == "masterminds" else headline(view.setup, view.result),
        view.result,
        f"{view.scheme.name} · {counted(view.round, 'round')}",
        [panel.person(player) for player in setup.players],
        "" if view.ending in ("masterminds", "recorded") else view.reason,
        prizes,
        _standings(view) if panel.piles_counted else (),
    )


def offers(panel: LegendaryPanel) -> list[Offer]:
    """What follows a game that is over."""
    scores = partial(panel.shell.go, "score")
    rematch = partial(panel.shell.create, "legendary", rematch_move(panel.view, city=panel.mirror))
    if panel.piles_counted or panel.view.result == "lost":
        return [Offer("See the scores", scores), *result_offers(panel.shell, result(panel), rematch=rematch)]
    return result_offers(panel.shell, result(panel), rematch=rematch, onward=Offer("Count the Victory Piles", scores))
