"""Legendary in History."""

from collections.abc import Sequence

from pydantic import ValidationError

from assistant.core.chronicle import HERO, OPPONENT, Chronicle, Named, options_of
from assistant.core.content import NEWEST
from assistant.core.game import Finished, Plain
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names, with_bases
from assistant.games.legendary.rules.collection import card_of, in_boxes

_PARTS = {
    HERO: "heroes",
    OPPONENT: "mastermind",
    "scheme": "scheme",
    "villain-groups": "villain_groups",
    "henchmen": "henchmen",
}


def _names() -> dict[str, list[Named]]:
    return {
        kind: [
            Named(
                card.name,
                (card.box, card.also_in),
                (card.printed, cards.short(card.name)),
                ("Epic",) if isinstance(card, cards.Mastermind) and not card.has_epic else (),
            )
            for card in in_boxes(part, box_names(NEWEST), NEWEST)
        ]
        for kind, part in _PARTS.items()
    }


def _boxes_in(game: Finished) -> list[str]:
    """For a group that has not said what it owns: every box would mean every box's Bystanders, Sidekicks and Wounds."""
    named = {kind: game.named(kind) for kind in _PARTS} | {HERO: list(game.heroes), OPPONENT: [game.opponent]}
    used = {card_of(part, name, NEWEST).box for kind, part in _PARTS.items() for name in named[kind]}
    return with_bases(used, NEWEST) or list(box_names()[:1])


def _sets_up(line: Plain) -> bool:
    from assistant.games.legendary.rules.drafting import lineup
    from assistant.games.legendary.rules.moves import NewGame

    # The numbers of a typed Mastermind or Scheme are not known here, and decide nothing about boxes.
    trial = {key: value for key, value in line.items() if key not in ("do", "game")}
    try:
        lineup(NewGame.model_validate(trial | {"content": NEWEST, "mastermind_attack": 1, "scheme_twists": 1}), {})
    except (Refusal, ValidationError):
        return False
    return True


def _with_needed(line: Plain, boxes: list[str]) -> list[str]:
    """These boxes, and the earliest others without which the game cannot be set up."""
    kept = list(box_names(NEWEST))
    if _sets_up(line | {"boxes": boxes}) or not _sets_up(line | {"boxes": kept}):
        return boxes
    for box in reversed(box_names(NEWEST)):
        fewer = [each for each in kept if each != box]
        if box not in boxes and _sets_up(line | {"boxes": fewer}):
            kept = fewer
    return with_bases(kept, NEWEST)


def _again(game: Finished, boxes: Sequence[str]) -> list[Plain]:
    line: Plain = {
        "do": "new",
        "game": "legendary",
        "players": [seat.player for seat in game.seats],
        "mastermind": game.opponent,
        "epic": game.difficulty == "Epic",
        "scheme": next(iter(game.named("scheme")), None),
        "heroes": list(game.heroes),
        "villain_groups": game.named("villain-groups"),
        "henchmen": game.named("henchmen"),
        "extras": game.named("extra-cards"),
        "city": False,
    }
    if options := options_of(game):
        return [line | options]
    if len(game.seats) == 1 and any(cards.scheme(name, NEWEST).not_original_solo for name in game.named("scheme")):
        line["solo_mode"] = "advanced"
    return [line | {"boxes": list(boxes) or _with_needed(line, _boxes_in(game))}]


CHRONICLE = Chronicle(
    bgg_id=129437,
    bgg_name="Legendary: A Marvel Deck Building Game",
    logged_as=r"legendary\b(?! encounters).*\bmarvel\b|marvel legendary\b",
    names=_names,
    difficulties={"Standard": "S", "Epic": "E"},
    again=_again,
    seats=range(1, 6),
    scored=True,
)
