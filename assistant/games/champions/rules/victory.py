"""Winning a scenario: what every campaign asks, and the hit points that an expert one carries on."""

from collections.abc import Sequence

from pydantic import Field

from assistant.core.model import Count, Model, Move, Name
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, listed, repeated
from assistant.games.champions.rules.decks import titles_of
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.scenario import finished
from assistant.games.champions.rules.state import GameState, Held, PlayerName, S

_HIT_POINTS = Question("hit_points", "hit_points", "Hit points left", rule="persistent-damage")


class Collected(Model):
    card: Name
    owner: PlayerName | None = Field(default=None, title="Owner, unless it is an encounter card")


class WinGame(Move):
    """A campaign extends this with a field for each of its questions."""

    do = "win"
    hit_points: dict[PlayerName, Count] = Field(default_factory=dict, title="Hit points left")
    eliminated: tuple[PlayerName, ...] = Field(default=(), title="Eliminated players")


def victory_questions(campaign: GameState) -> list[Question]:
    if campaign.standalone:
        return []
    questions = list(rules_of(campaign).questions(campaign))
    if campaign.expert_campaign and campaign.scenario.number < len(campaign.scenarios):
        questions.append(_HIT_POINTS)
    return questions


def asked(campaign: GameState) -> tuple[str, ...]:
    """The arguments of `win` that this scenario uses."""
    return tuple(key for question in victory_questions(campaign) for key in question.keys)


def total(earned: Sequence[tuple[str, int]]) -> int:
    return sum(units for _, units in earned)


def as_sum(earned: Sequence[tuple[str, int]], words: tuple[str, str] = ("unit", "units")) -> str:
    return f"{' + '.join(f'{units} for {why}' for why, units in earned)} = {counted(total(earned), *words)}"


def held(campaign: GameState, cards: Sequence[Collected]) -> tuple[Held, ...]:
    """Each title is spelled as in its owner's deck, if it is there."""
    return tuple(_held(campaign, each) for each in cards)


def _held(campaign: GameState, card: Collected) -> Held:
    if not card.owner:
        return Held(card=card.card)
    for seat in range(len(campaign.players), len(campaign.own_seats)):
        if find(card.owner, [campaign.name_at(seat) or ""]):  # The log keeps the cards of a player who is away.
            return Held(card=card.card, owner=seat)
    seat = campaign.seat(card.owner)
    return Held(card=find(card.card, titles_of(campaign, seat)) or card.card, owner=seat)


def win(campaign: S, move: WinGame, play: Play) -> S:
    attempt, questions = campaign.in_play(), asked(campaign)
    out = {campaign.seat(player) for player in move.eliminated}
    if len(out) == len(campaign.players):
        raise Refusal("With every player eliminated, the scenario is lost.", "elimination")
    unpaid = out if campaign.expert_campaign else set()
    play.new_turn()
    campaign, earned = rules_of(campaign).won(campaign, move, unpaid, play)
    if "hit_points" in questions:
        campaign = _carried(campaign, move, unpaid, play)
    fields = type(move).model_fields
    spare = (key for key in fields if key not in (*questions, "force", "eliminated") and getattr(move, key))
    if topics := listed(f"“{fields[key].title or key}”" for key in spare):
        play.note(f"Left out, since this game does not ask about it: {topics}.", "campaign")
    attempt = attempt.but(won=True, earned=earned, unpaid=tuple(sorted(unpaid)), eliminated=tuple(sorted(out)))
    return finished(campaign, attempt)


def _carried(campaign: S, move: WinGame, eliminated: set[int], play: Play) -> S:
    given = {campaign.seat(name): number for name, number in move.hit_points.items()}
    if len(given) < len(move.hit_points):
        raise Refusal(f"{repeated(move.hit_points)}’s hit points are given twice.")
    survivors = {seat: player for seat, player in enumerate(campaign.players) if seat not in eliminated}
    if missing := [player.name for seat, player in survivors.items() if seat not in given]:
        raise Refusal(f"Enter the hit points left for {listed(missing)}.", "persistent-damage")
    for seat, player in survivors.items():
        if given[seat] == 0:
            raise Refusal(f"At 0 hit points {player.name} is out. Mark them as eliminated.", "elimination")
        if given[seat] > player.printed_hit_points:
            capped = f"{player.name}’s {given[seat]} hit points are logged as the printed {player.printed_hit_points}."
            play.note(capped, "persistent-damage")
    for seat, player in enumerate(campaign.players):
        hurt = seat in survivors and given[seat] < player.printed_hit_points
        campaign = campaign.with_player(seat, carried=given[seat] if hurt else None)
    paying = sorted(eliminated) if rules_of(campaign).pays_to_rejoin() else []
    carrying = (player for seat, player in enumerate(campaign.players) if seat not in paying)
    starts = listed(f"{player.name} {player.hit_points}" for player in carrying)
    price = f" {listed(map(campaign.name_at, paying))} must pay to heal at the next set-up." if paying else ""
    play.note(f"Hit points carried: {starts}.{price}", "persistent-damage")
    return campaign


answer_moved_names(__name__)
