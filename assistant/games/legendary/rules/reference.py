"""Every named card, for search."""

from collections.abc import Iterator, Sequence
from functools import cache

from assistant.core.content import NEWEST
from assistant.core.glossary import Article
from assistant.core.listing import Reference
from assistant.core.words import listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names


def _card(section: str, name: str, facts: str, *lines: tuple[str, str], also: Sequence[str] = ()) -> Article:
    text = "\n\n".join([facts, *(f"{when}: {what}" if when else what for when, what in lines if what)])
    return Article(f"card:{section}:{name}", name, text, "card", section, also)


def _hero_card(section: str, owner: str, card: cards.HeroCard) -> Article:
    needs = f", after another {card.clone_needs} Hero" if card.clone_needs else ""
    return _card(
        section,
        card.name,
        f"{owner}. Cost {card.cost}{f', {card.hero_class}' if card.hero_class else ''}.",
        ("", card.reminder),
        ("Keywords", listed(card.keywords)),
        ("Tactical Formation", listed(card.formations)),
        ("Clone", card.clone_when and f"when {card.clone_when}{needs}."),
    )


def _heroes() -> Iterator[Article]:
    for hero in cards.heroes().values():
        held = listed(f"{card.copies} × {card.name} (cost {card.cost})" for card in hero.cards)
        yield _card("Heroes", hero.name, f"A Hero in {hero.box}.", ("Team", hero.team), ("Cards", held))
        yield from (_hero_card("Hero cards", f"A card of {hero.name}", card) for card in hero.cards)
    yield from (_hero_card("Sidekicks", "A Sidekick", card) for card in cards.sidekicks().values())
    yield from (_hero_card("Hero cards", "A grey Hero", card) for card in cards.grey_heroes().values())
    for name, rescue in cards.special_bystanders().items():
        yield _card("Bystanders", name, "A Special Bystander, worth 1 VP.", ("When rescued", rescue))


def _villains() -> Iterator[Article]:
    homes = {card.name: group for group in cards.groups().values() for card in group.cards}
    for group in cards.groups().values():
        if not group.henchmen:
            held = listed(f"{card.copies} × {card.name}" for card in group.cards)
            yield _card("Villain Groups", group.name, f"A Villain Group in {group.box}.", ("Cards", held))
    for card in cards.villains().values():
        home = homes.get(card.name)
        if not (home or card.becomes):
            continue
        what = (
            "Another card turned into a Villain"
            if not home
            else "A Henchman"
            if home.henchmen
            else f"One of the {home.name}"
        )
        yield _card(
            "Villains",
            card.name,
            f"{what}. Attack {card.attack or 'varies'}{f', {card.vp} VP' if card.vp else ''}.",
            ("Keywords", listed(card.keywords)),
            ("", card.special),
            ("Prey", card.prey and f"on the {card.prey}."),
            ("Ambush", card.ambush),
            ("Finish the Prey", card.finish),
            ("Fight", card.fight),
            ("Escape", card.escape),
        )


def _masterminds() -> Iterator[Article]:
    for card in cards.masterminds().values():
        epic = f" (Epic {card.epic_attack})" if card.epic_attack else ""
        yield _card(
            "Masterminds",
            card.name,
            f"A Mastermind in {card.box}. Attack {card.attack}{epic}; {card.vp} VP for each Tactic.",
            ("Always Leads", listed(filter(None, (card.leads, listed(card.leads_henchmen, "or"))))),
            ("", card.special),
            ("Shatter", f"pay {card.shatter_cost} Recruit, as often as you like." * bool(card.shatter_cost)),
            ("Master Strike", card.strike),
            ("Epic Master Strike", card.epic_strike),
            ("Prey", card.prey and f"on the {card.prey}."),
            ("Finish the Prey", card.finish),
        )
        for tactic in card.tactics:
            about = f"A Tactic of {card.name}.{f' Ascends with {tactic.attack} Attack.' if tactic.attack else ''}"
            yield _card("Tactics", tactic.name, about, ("Fight", tactic.fight), ("Master Strike", tactic.strike))
        if minion := card.minion:
            about = f"A Mastermind made by {card.name}. Attack {minion.attack} (Epic {minion.epic_attack})."
            yield _card("Masterminds", minion.name, about, ("Master Strike", minion.strike))


def _schemes() -> Iterator[Article]:
    for card in cards.schemes().values():
        kind = {"veiled": "A Veiled", "unveiled": "An Unveiled"}.get(card.side, "A")
        losses = [f"{card.goal} reach {card.limit}"] * bool(card.limit) + [
            f"the {deck.title()} cards run out" for deck in card.decks
        ]
        yield _card(
            "Schemes",
            card.name,
            f"{kind} Scheme in {card.box}{f', with {card.twists} Twists' if card.twists else ''}.",
            ("", card.special),
            ("Twist", card.twist),
            ("Transforms", f"on Twist {card.unveils_at}. Its reverse is “{card.reverse}”." * bool(card.unveils_at)),
            ("Evil Wins", (losses and f"when {listed(losses, 'or')}.") or ""),
            also=card.aliases,
        )


@cache
def _cards() -> tuple[Article, ...]:
    return (*_masterminds(), *_schemes(), *_villains(), *_heroes())


REFERENCE = Reference(cards=_cards, boxes=lambda: box_names(NEWEST))
