"""Filling a set-up around one Mastermind and one Scheme, and saying why if that cannot be done."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from assistant.core.words import counted, listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.changes import Need
from assistant.games.legendary.rules.choosing import EXTRAS, Chooser
from assistant.games.legendary.rules.collection import TITLES, Card, blank, card_of, in_boxes, spelled
from assistant.games.legendary.rules.lineup import Extra
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.needs import led, meets, needs_of, wording

FILLED = {"heroes": ("Hero", "Heroes"), "villain_groups": ("Villain Group", None), "henchmen": ("Henchman Group", None)}
_PICKED = {"heroes": "Heroes", "villain_groups": "groups", "henchmen": "Henchmen"}
_ORDER = ("one", "another")


class Wish(NamedTuple):
    """A request, with its cards looked up. Both mappings go by part, and pools then by name."""

    move: NewGame
    picks: Mapping[str, Sequence[Card]]
    pools: Mapping[str, Mapping[str, Card]]


class Plan:
    """The cards that one Mastermind and one Scheme ask for. It is cheap to make, so that every pair can be tried."""

    def __init__(
        self, wish: Wish, leader: cards.Mastermind, scheme: cards.Scheme, size: Mapping[str, int], chooser: Chooser
    ) -> None:
        self.chosen = {part: list(wish.picks[part]) for part in FILLED}
        self.extras: list[Extra] = []
        self.problems: list[tuple[str, str]] = []
        """Each with its rule. The players may set up in spite of these."""
        self.overridden = False
        """The Scheme leaves no place for a group that the Mastermind Always Leads."""
        self._wish, self._leader, self._scheme, self._size, self._chooser = wish, leader, scheme, size, chooser
        self._barred: dict[str, set[str]] = {part: set() for part in TITLES}
        self._barred["mastermind"].add(leader.name)
        self._wished = list(wish.move.extras)
        self._needs = needs_of(leader, scheme, wish.move.epic)
        self._leads = led(leader, solo=wish.move.solo_mode is not None)
        self._check_table()
        self._meet_needs()
        if scheme.changes.teams and all(hero.box for hero in self.chosen["heroes"]):
            self._form_teams()
        if scheme.changes.distinct_names:
            self._check_names()

    def _problem(self, text: str, rule: str = "scheme-set-up") -> None:
        self.problems.append((text, rule))

    def _check_table(self) -> None:
        move, scheme = self._wish.move, self._scheme
        if scheme.not_original_solo and move.solo_mode == "original":
            self._problem(f"The original solo mode does not use {scheme.name}.", "solo")
        if len(move.players) < scheme.changes.least_players:
            self._problem(f"{scheme.name} needs at least {scheme.changes.least_players} players.")
        if self._leader.adapts and scheme.changes.tactics_in_deck:
            self._problem(f"{scheme.name} needs a Mastermind card, and {self._leader.name} has only Tactics.")
        for part, words in FILLED.items():
            if self._room(part) < 0:
                picked = len(self.chosen[part])
                self._problem(f"This set-up takes {counted(self._size[part], *words)}, not {picked}.", "set-up")

    def _room(self, part: str) -> int:
        return self._size[part] - len(self.chosen[part])

    def _used(self, part: str) -> set[str]:
        return self._barred[part] | {card.name for card in self.chosen.get(part, ())}

    def _free(self, part: str) -> list[Card]:
        used = self._used(part)
        return [card for name, card in self._wish.pools[part].items() if name not in used]

    def _candidates(self, need: Need, asker: Card) -> list[Card]:
        """A card that was picked from a box that is not ticked brings what it needs from there."""
        used = self._used(need.part)
        for pool in (self._wish.pools[need.part].values(), in_boxes(need.part, (asker.box,), self._wish.move.content)):
            if found := [card for card in pool if card.name not in used and meets(card, need)]:
                return found
        return []

    def _meet_needs(self) -> None:
        inside = [(need, asker) for need, asker in self._needs if not need.role]
        aside = [(need, asker) for need, asker in self._needs if need.role]
        for need, asker in aside:
            if need.names or need.named or need.keyword:
                self._set_aside(need, asker)
        for need in self._leads:
            self._lead(need, [each for each, _ in inside if each.part == need.part])
        for need, asker in inside:
            self._include(need, asker, f"{asker.name} needs", "scheme-set-up")
        for need, asker in aside:
            if not (need.names or need.named or need.keyword):
                self._set_aside(need, asker)
        if self._wished:
            self._problem(f"Neither the Scheme nor the Mastermind has a use for {self._wished[0]} as an extra.")

    def _lead(self, need: Need, others: Sequence[Need]) -> None:
        """A Scheme's set-up comes before Always Leads."""
        crowded = len(others) >= self._size[need.part] and not any(set(need.names) & set(o.names) for o in others)
        if crowded or self._barred[need.part] >= set(need.names):
            self.overridden = True
        else:
            self._include(need, self._leader, f"{self._leader.name} Always Leads", "always-leads")

    def _include(self, need: Need, asker: Card, why: str, rule: str) -> None:
        part = need.part
        missing = need.number - sum(meets(card, need) for card in self.chosen[part])
        if missing < 0 and need.exactly:
            self._problem(f"{why} {wording(need)}, and more are picked.", rule)
        if missing > 0:
            found = self._narrowed(self._candidates(need, asker), need)
            if not need.optional and len(found) < missing:
                self._problem(f"{why} {wording(need)}, which your boxes lack.", rule)
            elif not need.optional and self._room(part) < missing:
                self._problem(f"{why} {wording(need)}, and the {_PICKED[part]} picked leave no room.", rule)
            purpose = f"{part} led" if rule == "always-leads" else f"{part} needed {wording(need)}"
            self.chosen[part] += self._chooser.take(purpose, part, found, max(0, min(missing, self._room(part))))
        if need.exactly:
            self._barred[part] |= {card.name for card in self._free(part) if not card.box or meets(card, need)}

    def _narrowed(self, found: list[Card], need: Need) -> list[Card]:
        """For Always Leads: a group that the Scheme needs anyway, or else the Mastermind's own before a namesake."""
        if need not in self._leads:
            return found
        shared = [card for card in found if any(not each.role and meets(card, each) for each, _ in self._needs)]
        return shared or [card for card in found if card.name in need.names] or found

    def _set_aside(self, need: Need, asker: Card) -> None:
        taken = self._wished_for(need)
        missing = need.number - len(taken)
        found = self._able(self._candidates(need, asker), need)
        if len(found) < missing:
            self._problem(f"{asker.name} sets aside {wording(need)}, and your boxes have too few to spare.")
        for card in (*taken, *self._chooser.take(f"extra {need.role}", EXTRAS, found, missing)):
            self._barred[need.part].add(card.name)
            self.extras.append(Extra(part=need.part, name=card.name, role=need.role))
            if need.leads and isinstance(card, cards.Mastermind) and card.leads:
                self._include(Need("villain_groups", (card.leads,)), card, f"{card.name} brings", "scheme-set-up")

    def _wished_for(self, need: Need) -> list[Card]:
        """The extras that the players named for this need. A typed card is taken on trust."""
        move, taken = self._wish.move, list[Card]()
        for wished in list(self._wished):
            parts = [each.part for each, _ in self._needs if each.role]
            known = {part: spelled(part, wished, move.boxes, move.content) for part in parts}
            name = known[need.part]
            card = card_of(need.part, name, move.content) if name else blank(need.part, wished)
            fits = meets(card, need) if name else not any(known.values())
            if fits and len(taken) < need.number and card.name not in self._used(need.part):
                self._wished.remove(wished)
                self._barred[need.part].add(card.name)
                taken.append(card)
        return taken

    def _able(self, found: list[Card], need: Need) -> list[Card]:
        """A further Mastermind needs a card and four Tactics, and a group of its own if it is to bring one."""
        if need.part != "mastermind":
            return found
        leaders = [card for card in found if isinstance(card, cards.Mastermind) and not card.adapts]
        if not need.leads:
            return list(leaders)
        groups = [
            *self.chosen["villain_groups"],
            *(self._free("villain_groups") if self._room("villain_groups") > 0 else ()),
        ]
        names = {group.printed or group.name for group in groups} - {name for led in self._leads for name in led.names}
        return [card for card in leaders if card.leads in names]

    def _team_choices(self) -> Iterator[tuple[Sequence[str], list[list[Card]], list[int]]]:
        """Each set of teams that can be completed: for each team and then for the rest, who is free and how many."""
        sizes, rest = self._scheme.changes.teams, self._size["heroes"] - sum(self._scheme.changes.teams)
        free: dict[str, list[Card]] = {}
        for hero in self._free("heroes"):
            if hero.box:
                free.setdefault(_team(hero), []).append(hero)
        have = [_team(hero) for hero in self.chosen["heroes"]]
        for teams in combinations(sorted({*free, *have} - {""}), len(sizes)):
            lacking = [size - have.count(team) for team, size in zip(teams, sizes, strict=True)]
            lacking.append(rest - sum(team not in teams for team in have))
            pools = [free.get(team, []) for team in teams]
            pools.append([hero for team in free if team not in teams for hero in free[team]] if rest else [])
            if all(0 <= count <= len(pool) for count, pool in zip(lacking, pools, strict=True)):
                yield teams, pools, lacking

    def _form_teams(self) -> None:
        changes = self._scheme.changes
        options = {" and ".join(teams): (pools, lacking) for teams, pools, lacking in self._team_choices()}
        if not options:
            wanted = listed(f"{size} Heroes of {word} team" for size, word in zip(changes.teams, _ORDER, strict=False))
            self._problem(f"{self._scheme.name} needs {wanted}, which your boxes and picks do not allow.")
            return
        pools, lacking = options[self._chooser.teams(options, changes.team)]
        for place, (pool, count) in enumerate(zip(pools, lacking, strict=True)):
            self.chosen["heroes"] += self._chooser.take(f"team {place}", "heroes", pool, count)

    def _check_names(self) -> None:
        names = [hero.printed or hero.name for hero in self.chosen["heroes"]]
        if twice := next((name for name in names if names.count(name) > 1), None):
            self._problem(f"{self._scheme.name} allows only one Hero called {twice}.")

    def shortage(self) -> str:
        """Says which part the boxes cannot fill, if any."""
        for part, words in FILLED.items():
            pool = self._wish.pools[part]
            held = len(self.chosen[part]) + len(pool) - len(pool.keys() & self._used(part))
            if held < self._size[part]:
                return (
                    f"This set-up needs {counted(self._size[part], *words)}, and your boxes hold {held}. "
                    "Add a box, or type in a card of another set."
                )
        return ""

    def filled(self, part: str) -> tuple[str, ...]:
        """The whole part. An extra Henchman Group comes last, since a solo game trims the first."""
        distinct = part == "heroes" and self._scheme.changes.distinct_names
        chosen = self.chosen[part]
        whole = chosen + self._chooser.fill(part, self._free(part), chosen, self._size[part], distinct)
        if part == "henchmen" and (self._scheme.changes.extra_role or any(need.extra for need, _ in self._needs)):
            whole.sort(key=lambda card: not any(meets(card, need) for need in self._leads))
            whole.sort(key=lambda card: any(need.extra and meets(card, need) for need, _ in self._needs))
        return tuple(card.name for card in whole)


def _team(card: Card) -> str:
    return card.team if isinstance(card, cards.Hero) else ""
