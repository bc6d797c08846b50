"""The bottom bar and the keys of a game in play. They are the same on each of its panels."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.games.united.panels import hero_menu, keys, menus, result
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.rules.bam import PlayBam
from assistant.games.united.rules.battle import VILLAIN
from assistant.games.united.rules.heroes import Knockout
from assistant.games.united.rules.turns import EndTurn
from assistant.ui.keys import CHOICES, END_TURN, RESULT
from assistant.ui.page import Offer, Option


def _bam(panel: BattlePanel) -> Offer:
    def set_off(figure: int | None = None) -> None:
        panel.play(PlayBam(whole=True, figure=figure))

    view = panel.view
    by_position = view.mirror and view.bam_steps[0].source != "unknown"
    run: Callable[[], object] = partial(panel.with_figure, "Whose BAM!?", set_off) if by_position else set_off
    if view.bam_figures:
        options = [Option(view.figures[number - 1].name, partial(set_off, number)) for number in view.bam_figures]
        run = partial(panel.shell.pad, panel.shell.footer, "Whose BAM!?", options)
    return Offer("BAM!", run, keys.BAM, primary=view.turn == VILLAIN and not view.bam_done)


def play_offers(panel: BattlePanel, answers: Sequence[Option] = ()) -> list[Offer]:
    """`answers` take the number keys, on a page that has no Do now area to give them to."""
    view = panel.view
    if view.status != "playing":
        return result.offers(panel)
    kinds = {"rescued", "defeated", "cleared", *(mission.takes for mission in view.teams[0].missions)}
    hidden = [Offer.by_key(key, partial(panel.place_token, kind)) for kind, key in keys.TOKENS.items() if kind in kinds]
    hidden += [
        Offer.by_key(keys.ATTACK, lambda: panel.with_figure("Damage to which?", panel.hit)),
        Offer.by_key(
            keys.KNOCKOUT, lambda: panel.with_hero("Who is KO'd?", lambda hero: panel.play(Knockout(hero=hero)))
        ),
        Offer.by_key(keys.HERO, lambda: panel.with_hero("Whose tokens?", partial(hero_menu.show, panel))),
        Offer.by_key(keys.MOVE, lambda: menus.move(panel)),
        Offer.by_key(keys.THREATS, lambda: menus.locations(panel)),
        Offer.by_key(keys.TURN_ORDER, lambda: menus.turn_order(panel)),
        *(offer for each in pack_screens() for offer in each.offers(panel)),
    ]
    hidden += [Offer(each.text, each.run, key, in_bar=False) for each, key in zip(answers, CHOICES, strict=False)]
    bam = _bam(panel)
    return [
        *hidden,
        Offer("Result", lambda: menus.result(panel), RESULT),
        Offer("Overflow", panel.overflow, keys.OVERFLOW),
        bam,
        Offer(
            f"Next: {panel.called(view.coming[0])}" if view.solo and view.hero_turns_left else "End turn",
            lambda: panel.play(EndTurn()),
            END_TURN,
            primary=not bam.primary,
        ),
    ]
