"""The Evidence page, which does the deduction."""

from collections.abc import Iterator

from assistant.core.corrections import Correct
from assistant.core.words import counted, listed
from assistant.games.champions.packs.agents_of_shield.rules import evidence
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import MEMBERS, Member, turns_at
from assistant.games.champions.packs.agents_of_shield.rules.cards import COMBINATIONS, EVIDENCE, KINDS, Cards
from assistant.games.champions.packs.agents_of_shield.rules.state import AgentsOfShield
from assistant.games.champions.rules.board.counters import AddCounters
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.declared import Action
from assistant.games.champions.rules.logbook.declared import Shelf, Tile, action

_MOST_SECRETS_OFFERED = 8


def _sealed(state: AgentsOfShield) -> bool:
    """True between the accusation and the opening of the A.I.M. envelope."""
    return bool(evidence.guess(state)) and not evidence.revealed(state)


def _gains(state: AgentsOfShield, card: str | None) -> tuple[Action, ...]:
    if evidence.guess(state) or len(state.possible) == 1:
        return ()
    if state.owed:
        return (action("We drew this", evidence.GainEvidence(card=card)),)
    if not state.facing_zemo:
        return ()
    paid = (
        action(f"Put 2 secrets on {each.word}", evidence.GainEvidence(card=card, member=each.title))
        for each in evidence.cleared(state)
    )
    return (*paid, action("Its secrets are placed already", evidence.GainEvidence(card=card)))


def _card(state: AgentsOfShield, kind: str, title: str) -> Tile:
    if title in state.found:
        text = f"Set-up: fetch {EVIDENCE[title]} cards" if title in state.picks("evidence") else "Not the mole’s"
        return Tile(title, text, "Found", lit=True)
    if _sealed(state) and not state.app_draws:
        held = tuple(_naming(state, cards) for cards in state.possible if title in cards)
        certain = state.unseen(kind) == (title,)
        tag = "The mole’s" if certain else ""
        return Tile(title, "Tap it if the A.I.M. envelope held it", tag, certain, "villain", actions=held, asks=True)
    if state.unseen(kind) == (title,) or title in evidence.revealed(state):
        return Tile(title, "In the A.I.M. envelope", "The mole’s", lit=True, tone="villain")
    if evidence.revealed(state):
        return Tile(title, why_not=f"{title} was not the mole’s.")
    actions = () if state.app_draws else _gains(state, title)
    text = "Tap it if you drew it" if actions else "Not seen yet"
    return Tile(title, text, actions=actions, asks=not state.owed)


def _naming(state: AgentsOfShield, cards: Cards) -> Action:
    move = evidence.Unmask if evidence.guess(state) else evidence.Accuse
    return action(", ".join(cards), move(means=cards[0], motive=cards[1], opportunity=cards[2]))


def _standing(state: AgentsOfShield, member: Member) -> str:
    if state.attempt:
        scene = scene_of(state)
        secrets, turned = scene.count(member.counter), scene.has(member.aid)
    else:
        secrets, turned = state.secrets(member), member.title in state.picks("turned")
    return counted(secrets, "secret") + (", and has turned" if turned else "")


def _recounts(state: AgentsOfShield, member: Member) -> tuple[Action, ...]:
    """For a group that has not kept the secrets on the board: the penalties and the threat start from them."""
    scene = scene_of(state)
    now, limit = scene.count(member.counter), turns_at(scene.expert)
    if scene.has(member.aid):
        totals = (each for each in range(_MOST_SECRETS_OFFERED + 1) if each != now)
        return tuple(action(counted(each, "secret"), Correct(key=member.counter, to=each)) for each in totals)
    return tuple(
        action(
            counted(each, "secret") + (", and has turned" if each == limit else ""),
            AddCounters(counter=member.counter, amount=each - now),
        )
        for each in range(limit + 1)
        if each != now
    )


def _envelope(state: AgentsOfShield) -> Tile:
    guess = evidence.guess(state)
    text = f"You accuse the {COMBINATIONS[guess].title}: {listed(guess)}. Undo can still change that."
    reveal = action("Reveal the mole", evidence.Unmask(), "What you see cannot be unseen")
    return Tile(
        "Open the A.I.M. envelope", text, "This reveals the mole", True, "villain", actions=(reveal,), asks=True
    )


def _suspect(state: AgentsOfShield, member: Member) -> Tile:
    possible = [evidence.revealed(state)] if evidence.revealed(state) else state.possible
    own = [cards for cards in possible if COMBINATIONS[cards] == member]
    mole, text = state.pick("mole"), _standing(state, member)
    actions = tuple(_naming(state, cards) for cards in own if state.facing_zemo and not evidence.guess(state))
    if _sealed(state):
        text, actions = f"{text}. Tap to correct", _recounts(state, member)
    if not own or mole not in ("", member.title):
        why_not = "" if _sealed(state) else "The evidence points elsewhere."
        return Tile(member.title, text, "Not the mole", actions=actions if _sealed(state) else (), why_not=why_not)
    certain = bool(mole) or len(own) == len(possible)
    tag = "The mole" if certain else f"{len(own)} in {len(possible)}"
    return Tile(member.title, text, tag, certain, "villain", actions=actions, asks=True)


def _hint(state: AgentsOfShield) -> str:
    if state.pick("mole"):
        return "Unmasked"
    if evidence.guess(state):
        return "Check their secrets"
    return "Tap to accuse" if state.facing_zemo else "Who is the mole?"


def shelves(state: AgentsOfShield) -> Iterator[Shelf]:
    if state.app_draws and _sealed(state):
        yield Shelf("The accusation", (_envelope(state),), "shield-accusation", columns=1)
    if state.app_draws and (actions := _gains(state, None)):
        tile = Tile("Draw an evidence card", actions=actions, asks=not state.owed)
        yield Shelf("S.H.I.E.L.D. envelope", (tile,), "shield-evidence", columns=1)
    for kind, titles in KINDS.items():
        yield Shelf(kind, tuple(_card(state, kind, title) for title in titles), "shield-evidence", columns=3)
    yield Shelf("The board", tuple(_suspect(state, each) for each in MEMBERS), "shield-accusation", _hint(state), 3)
