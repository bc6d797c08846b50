"""The bottom bar and the keys of a game in play. They are the same on each of its panels."""

from collections.abc import Sequence
from functools import partial

from assistant.games.united.packs.secret_invasion.panels import training
from assistant.games.united.panels import hero_menu, keys, menus
from assistant.games.united.panels.base import BOXES, BattlePanel
from assistant.games.united.rules.bam import PlayBam
from assistant.games.united.rules.battle import VILLAIN
from assistant.games.united.rules.catalogue import boxes
from assistant.games.united.rules.heroes import Knockout
from assistant.games.united.rules.turns import EndTurn
from assistant.ui.keys import CHOICES, END_TURN, RESULT
from assistant.ui.page import Offer, Option


def _bam(panel: BattlePanel) -> Offer:
    view, steps = panel.view, len(panel.view.bam_steps)
    if view.bam is None:
        due = view.turn == VILLAIN and panel.table.head.move["do"] != PlayBam.do
        return Offer("BAM!", lambda: panel.play(PlayBam()), keys.BAM, primary=due)
    more = view.bam.step < steps
    text = f"Next: {view.bam_steps[view.bam.step].villain}" if more else "BAM! done"
    return Offer(text, lambda: panel.play(PlayBam()), keys.BAM, primary=more)


def play_offers(panel: BattlePanel, answers: Sequence[Option] = ()) -> list[Offer]:
    """`answers` are those of the open question, which take the number keys."""
    view = panel.view
    if view.status != "playing":
        form = next(
            (form for form, box in BOXES.items() if view.villain_id in boxes()[box]["villains"]), "secret-invasion"
        )
        return [Offer("New game", partial(panel.shell.start, "united", form), primary=True)]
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
    ]
    if view.training.in_play:
        hidden += [
            Offer.by_key(keys.TRAIN, lambda: training.train(panel)),
            Offer.by_key(keys.USE, lambda: training.use_any(panel)),
        ]
    hidden += [Offer(each.text, each.run, key, in_bar=False) for each, key in zip(answers, CHOICES, strict=False)]
    bam = _bam(panel)
    return [
        *hidden,
        Offer("Result", lambda: menus.result(panel), RESULT),
        Offer("Overflow", panel.overflow, keys.OVERFLOW),
        bam,
        Offer("End turn", lambda: panel.play(EndTurn()), END_TURN, primary=not bam.primary),
    ]
