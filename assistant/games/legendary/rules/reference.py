"""Every named card, for search."""

from collections.abc import Iterator, Sequence
from functools import cache

from assistant.core.content import NEWEST
from assistant.core.glossary import Article
from assistant.core.listing import Reference
from assistant.core.words import listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.collection import Card
from assistant.games.legendary.rules.needs import wording
from assistant.games.legendary.rules.words import plays_villains, word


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


def _where(card: Card) -> str:
    return listed(filter(None, (card.box, card.also_in)))


def _held(card: cards.HeroCard) -> str:
    facts = (f"cost {card.cost}", card.hero_class, card.second_class, "Transformed" if card.transformed else "")
    return f"{card.copies} × {card.name} ({', '.join(filter(None, facts))})"


def _heroes() -> Iterator[Article]:
    """The Hero cards of later boxes are found in their Hero's entry, so that they do not crowd out the rules."""
    in_full = box_names()
    for hero in cards.heroes(NEWEST).values():
        keywords = dict.fromkeys(keyword for card in hero.cards for keyword in card.keywords)
        yield _card(
            "Heroes",
            hero.name,
            f"{'An Ally' if plays_villains(hero.box) else 'A Hero'} in {_where(hero)}.",
            ("Team", hero.team),
            ("Cards", listed(map(_held, hero.cards))),
            ("Keywords", "" if hero.box in in_full else listed(keywords)),
        )
        if hero.box in in_full:
            yield from (_hero_card("Hero cards", f"A card of {hero.name}", card) for card in hero.cards)
    for card in cards.sidekicks(NEWEST).values():
        yield _hero_card("Sidekicks", f"A Sidekick in {card.box}", card)
    yield from (_hero_card("Hero cards", "A grey Hero", card) for card in cards.grey_heroes(NEWEST).values())
    for each in cards.bystanders_in(NEWEST):
        about = f"A Special Bystander in {each.box}{'' if each.hero else ', worth 1 VP'}."
        yield _card("Bystanders", each.name, about, ("When rescued", each.rescue))


def _attack(number: int | None, varies: bool = False) -> str:
    if not number:
        return "Attack varies"
    return f"Attack {number} (it can change)" if varies else f"Attack {number}"


def _villain(card: cards.Villain, group: cards.Group | None) -> Article:
    what = "Another card turned into a Villain"
    if group:
        what = f"A {word('Henchman', group.box)}" if group.henchmen else f"One of {group.name}"
        what += f", in {_where(group)}"
    numbers = {"weapon": f"A Weapon of +{card.attack} Attack", "trap": "A Trap", "scheme": "An Ambush Scheme"}
    vp = f", {card.vp} VP{' or more' if card.vp_varies else ''}" if card.vp else ""
    return _card(
        "Villains",
        card.name,
        f"{what}. {numbers.get(card.kind) or _attack(card.attack, card.varies)}{vp}.",
        ("Keywords", listed(card.keywords)),
        ("", card.special),
        ("Prey", card.prey and f"on the {card.prey}."),
        ("Ambush", card.ambush),
        ("Finish the Prey", card.finish),
        ("Fight", card.fight),
        ("Escape", card.escape),
        ("Read on the card", listed(word(each.title(), card.box) for each in card.has)),
    )


def _villains() -> Iterator[Article]:
    homes = {card.name: group for group in cards.groups(NEWEST).values() for card in group.cards}
    for group in cards.groups(NEWEST).values():
        if len(group.cards) > 1:
            kind = word("Henchman Group" if group.henchmen else "Villain Group", group.box)
            held = listed(f"{card.copies} × {card.name}" for card in group.cards)
            yield _card("Villain Groups", group.name, f"{kind} in {_where(group)}.", ("Cards", held))
    for card in cards.villains(NEWEST).values():
        if card.name in homes or card.becomes:
            yield _villain(card, homes.get(card.name))


def _mastermind(card: cards.Mastermind) -> Article:
    epic = f" (Epic {card.epic_attack})" if card.epic_attack else ""
    attack = "Its top Tactic is the Mastermind" if card.adapts else f"{_attack(card.attack)}{epic}"
    vp = f"; {card.vp} VP for each Tactic" if card.vp else ""
    leads = listed(filter(None, (card.leads_text or card.leads, listed(card.leads_henchmen, "or"))))
    return _card(
        "Masterminds",
        card.name,
        f"A {word('Mastermind', card.box)} in {_where(card)}. {attack}{vp}.",
        ("Always Leads", leads),
        ("", card.special),
        ("Epic", card.epic_special),
        ("Shatter", f"pay {card.shatter_cost} Recruit, as often as you like." if card.shatter_cost else ""),
        (word("Master Strike", card.box), card.strike),
        ("Epic Master Strike", "" if card.epic_strike == card.strike else card.epic_strike),
        ("Prey", card.prey and f"on the {card.prey}."),
        ("Finish the Prey", card.finish),
        ("Evil Wins", card.evil),
        ("Tactics", listed(tactic.name for tactic in card.tactics if not (tactic.fight or tactic.strike))),
        ("Sources", card.doubt),
    )


def _masterminds() -> Iterator[Article]:
    for card in cards.masterminds(NEWEST).values():
        yield _mastermind(card)
        for tactic in card.tactics:
            if tactic.fight or tactic.strike:
                attack = f"Attack {tactic.attack}" if card.adapts else f"Ascends with {tactic.attack} Attack"
                about = f"A Tactic of {card.name}.{f' {attack}.' if tactic.attack else ''}"
                lines = (("", tactic.special), ("Fight", tactic.fight), ("Master Strike", tactic.strike))
                yield _card("Tactics", tactic.name, about, *lines, ("Epic Master Strike", tactic.epic_strike))
        if minion := card.minion:
            about = f"A Mastermind made by {card.name}. Attack {minion.attack} (Epic {minion.epic_attack})."
            yield _card("Masterminds", minion.name, about, ("Master Strike", minion.strike))
        if back := card.reverse:
            about = f"The other side of {card.name}. Attack {back.attack}."
            yield _card("Transformed Masterminds", back.name, about, ("", back.special), ("Master Strike", back.strike))


def _limit(card: cards.Scheme) -> str:
    each = f"{card.limit_each} for each player" if card.limit_each else ""
    return " plus ".join(filter(None, (str(card.limit or ""), each)))


def _setup(card: cards.Scheme) -> str:
    needs = [wording(need) for need in card.changes.needs]
    if card.twists_by_players:
        needs.insert(0, f"{listed(card.twists_by_players, 'or')} Twists, for one to five players")
    return "; ".join(needs)


def _schemes() -> Iterator[Article]:
    for card in cards.schemes(NEWEST).values():
        kind = {"veiled": "A Veiled", "unveiled": "An Unveiled"}.get(card.side, "A")
        losses = [f"the {deck.title()} cards run out" for deck in card.decks]
        if _limit(card):
            losses.insert(0, f"{card.goal} reach {_limit(card)}")
        twists = f", with {card.twists} Twists" if card.twists and not card.twists_by_players else ""
        turns = f"on Twist {card.unveils_at}. Its reverse is “{card.reverse}”." if card.unveils_at else ""
        yield _card(
            "Schemes",
            card.name,
            f"{kind} {word('Scheme', card.box)} in {_where(card)}{twists}.",
            ("Takes", _setup(card)),
            ("", card.special),
            *((f"Twist {numbers.replace(',', ', ')}", line) for numbers, line in card.lines.items()),
            ("Other Twists" if card.lines else "Twist", "" if card.twist == cards.Scheme("").twist else card.twist),
            ("Transforms", turns),
            (word("Evil Wins", card.box), f"when {listed(losses, 'or')}." if losses else ""),
            ("Or" if losses else word("Evil Wins", card.box), card.evil),
            ("Sources", card.doubt),
            also=card.aliases,
        )


@cache
def _cards() -> tuple[Article, ...]:
    return (*_masterminds(), *_schemes(), *_villains(), *_heroes())


REFERENCE = Reference(cards=_cards, boxes=lambda: box_names(NEWEST))
