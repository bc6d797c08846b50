"""Gaining evidence, and the accusation."""

from typing import Annotated, cast

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, named
from assistant.games.champions.packs.agents_of_shield.rules import envelopes
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import BY_TITLE, MEMBERS, Member
from assistant.games.champions.packs.agents_of_shield.rules.cards import COMBINATIONS, EVIDENCE, KINDS, Cards
from assistant.games.champions.packs.agents_of_shield.rules.state import AgentsOfShield
from assistant.games.champions.packs.agents_of_shield.rules.zemo import BaronZemo
from assistant.games.champions.rules.board.scenarios import changed_board, scene_of
from assistant.games.champions.rules.board.scene import Scene

MemberName = Annotated[Name, Ref("board member")]
_ROWS = tuple(COMBINATIONS)


class GainEvidence(Move):
    do = "evidence"
    card: Annotated[Name, Ref("evidence")] | None = Field(default=None, title="Card, unless the app draws")
    member: MemberName | None = Field(default=None, title="Member who gets 2 secrets for it")


class Accuse(Move):
    do = "accuse"
    means: Annotated[Name, Ref("means")]
    motive: Annotated[Name, Ref("motive")]
    opportunity: Annotated[Name, Ref("opportunity")]


class Unmask(Move):
    """Opens the A.I.M. envelope. It names the three cards, unless the app draws."""

    do = "unmask"
    means: Annotated[Name, Ref("means")] | None = None
    motive: Annotated[Name, Ref("motive")] | None = None
    opportunity: Annotated[Name, Ref("opportunity")] | None = None


def _recorded(state: AgentsOfShield, counter: str) -> Cards:
    """A combination is kept on the board, as its place in the grid counted from 1, and so ends with the game."""
    place = state.board.counters.get(counter, 0) if state.board else 0
    return _ROWS[place - 1] if place else ()


def guess(state: AgentsOfShield) -> Cards:
    return _recorded(state, "guess")


def revealed(state: AgentsOfShield) -> Cards:
    return _recorded(state, "envelope")


def cleared(state: AgentsOfShield) -> list[Member]:
    """Those who can pay for evidence in the game against Zemo."""
    return cast("BaronZemo", scene_of(state)).cleared()


def deduction(state: AgentsOfShield) -> str:
    suspects = {COMBINATIONS[cards].title for cards in state.possible}
    left = f"{counted(len(state.possible), 'combination')} left"
    return (
        f"{left}: the mole is the {suspects.pop()}" if len(suspects) == 1 else f"{left}, and {len(suspects)} suspects"
    )


def _card(state: AgentsOfShield, given: str | None, play: Play) -> str:
    if len(state.possible) == 1:
        raise Refusal("The S.H.I.E.L.D. envelope is empty.", "shield-evidence")
    if given is None:
        if not state.app_draws:
            raise Refusal("Say which card you drew from the S.H.I.E.L.D. envelope.", "shield-evidence")
        return envelopes.draw_evidence(state, play.dice)
    title = named(given, EVIDENCE, "evidence card")
    if title in state.found:
        raise Refusal(f"You have {title} already.", "shield-evidence")
    if any(state.unseen(kind) == (title,) for kind in KINDS):
        raise Refusal(f"{title} is the last of its kind, and so is in the A.I.M. envelope.", "shield-evidence")
    return title


def gain(state: AgentsOfShield, move: GainEvidence, play: Play) -> AgentsOfShield:
    if guess(state):
        raise Refusal("The accusation is made: no more evidence can be gained.", "shield-accusation")
    title = _card(state, move.card, play)
    member = None
    if move.member:
        member = BY_TITLE[named(move.member, BY_TITLE, "board member")]
        if not state.facing_zemo:
            raise Refusal("Secrets buy evidence only in the game against Baron Zemo.", "shield-accusation")
        if member not in cleared(state):
            play.forbid(f"The {member.title} has secrets, or has turned.", "shield-accusation")
    if state.facing_zemo and (move.member or not state.owed):
        state = state.added("uncovered", title)
    else:
        if not state.owed:
            play.forbid("No evidence is owed: it takes a win with a board member free of secrets.", "shield-evidence")
        state = state.added("evidence", title).written("owed", max(state.number("owed") - 1, 0))
        state = state.but(latest=(*state.latest, ("Evidence drawn", title)))
    if move.card is None:
        play.label = "Drew an evidence card"  # Redo shows the label while the card is hidden again.
    play.note(f"Gained {title}. {deduction(state)}.", "shield-evidence")
    if member:  # After the note, since the first note names the move in the Log.
        state = changed_board(state, play, lambda scene: cast("BaronZemo", scene).bump(member.counter, 2))
    return state


def _check_open(state: AgentsOfShield) -> None:
    if not state.facing_zemo:
        raise Refusal("The accusation is made in the game against Baron Zemo.", "shield-accusation")
    if revealed(state):
        raise Refusal("The mole is unmasked already.", "shield-accusation")


def _cards(state: AgentsOfShield, move: Accuse | Unmask, play: Play) -> Cards:
    given = [title for title in (move.means, move.motive, move.opportunity) if title]
    if len(given) < len(KINDS):
        raise Refusal("Name the means, the motive and the opportunity that the envelope holds.", "shield-accusation")
    cards = tuple(named(title, KINDS[kind], kind.lower()) for title, kind in zip(given, KINDS, strict=True))
    if held := listed(title for title in cards if title in state.found):
        play.forbid(f"You hold {held}, which crosses that combination out.", "shield-accusation")
    return cards


def accuse(state: AgentsOfShield, move: Accuse, play: Play) -> AgentsOfShield:
    """It reveals nothing, so that it can be previewed and taken back."""
    _check_open(state)
    if guess(state):
        raise Refusal("The accusation is made. Open the A.I.M. envelope.", "shield-accusation")
    cards = _cards(state, move, play)
    play.note(f"Accused the {COMBINATIONS[cards].title}: {listed(cards)}.", "shield-accusation")
    play.withdraw("buy")
    detail = "Do it on the Evidence page." if state.app_draws else "Tap one of its cards on the Evidence page."
    play.instruct(
        "Turn to The Accusation, and open the A.I.M. envelope",
        "shield-accusation",
        f"This reveals the mole. {detail}",
        "envelope",
    )
    return changed_board(state, play, lambda scene: scene.set_count("guess", _ROWS.index(cards) + 1))


def unmask(state: AgentsOfShield, move: Unmask, play: Play) -> AgentsOfShield:
    _check_open(state)
    if not guess(state):
        raise Refusal("Make the accusation before you open the A.I.M. envelope.", "shield-accusation")
    by_app = state.app_draws and not (move.means or move.motive or move.opportunity)
    cards = envelopes.open_aim(state, play.dice) if by_app else _cards(state, move, play)
    play.label = "Opened the A.I.M. envelope"  # Redo shows the label while the mole is hidden again.
    play.withdraw("envelope")
    return _judged(state, cards, play)


def _judged(state: AgentsOfShield, cards: Cards, play: Play) -> AgentsOfShield:
    accused, mole = COMBINATIONS[guess(state)], COMBINATIONS[cards]
    wrong = len(set(guess(state)) - set(cards)) + (accused != mole)
    play.note(f"The mole is the {mole.title}: {listed(cards)}.", "shield-accusation")
    if wrong:
        more = f" The {accused.title}, wrongly accused, gets 3 more." if accused != mole else ""
        text = f"Give each board member {counted(wrong, 'secret')}"
        play.instruct(text, "shield-accusation", f"One for each wrong guess.{more}")
    else:
        play.note("Your accusation was right in every point.", "shield-accusation")

    def resolve(board: Scene) -> None:
        scene = cast("BaronZemo", board)
        scene.set_count("envelope", _ROWS.index(cards) + 1)
        for member in MEMBERS if wrong else ():
            scene.bump(member.counter, wrong)
        if accused != mole:
            scene.bump(accused.counter, 3)
        scene.unmask(mole)

    return changed_board(state, play, resolve).written("mole", mole.title)
