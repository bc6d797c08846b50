"""The Market."""

from pydantic import Field

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import MarketCard, market, market_card
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign, MarketTitle
from assistant.games.champions.rules.state import PlayerName


class Buy(Move):
    do = "buy"
    player: PlayerName
    card: MarketTitle


class Assign(Move):
    """Corrects the log: gives a card to a player for nothing, or with no player puts it back."""

    do = "assign"
    card: MarketTitle
    player: PlayerName | None = None
    refund: bool = Field(default=False, title="Give its owner the units back")


def closed(campaign: Campaign) -> str:
    """Why nothing can be bought now; empty while The Market is open."""
    if campaign.standalone:
        return "The Market belongs to the campaign: a single scenario is played without it."
    if campaign.status == "playing":
        return "The Market is closed until this scenario ends."
    return "" if campaign.status == "between" else "The campaign is over, and The Market has closed."


def for_sale(campaign: Campaign) -> list[MarketCard]:
    return [] if closed(campaign) else [card for code, card in market().items() if not campaign.owner_of(code)]


def buy(campaign: Campaign, move: Buy, play: Play) -> Campaign:
    seat, card = campaign.seat(move.player), market_card(move.card)
    buyer = campaign.players[seat]
    if campaign.standalone:
        raise Refusal(closed(campaign), "campaign-cards")
    if owner := campaign.owner_of(card.code):
        raise Refusal(f"{owner.name} already has {card.name}; the group shares one copy.", "market")
    if card.units > buyer.units:
        play.forbid(f"{card.name} costs {card.units}; {buyer.name} has {buyer.units}.", "market")
    if reason := closed(campaign):
        play.forbid(reason, "market")
    paid = min(card.units, buyer.units)
    left = buyer.units - paid
    play.label = f"{buyer.name} buys {card.name}"
    play.note(f"{play.label}: {buyer.units} − {paid} = {counted(left, 'unit')} left.", "market")
    if not left and buyer.hit_points < buyer.printed_hit_points and campaign.status == "between":
        play.note(f"That leaves no unit to heal from {buyer.hit_points} at set-up.", "paid-heal")
    return campaign.with_player(seat, units=left, market=(*buyer.market, card.code))


def assign(campaign: Campaign, move: Assign, play: Play) -> Campaign:
    card = market_card(move.card)
    seat = campaign.seat(move.player) if move.player else None
    owner = campaign.owner_of(card.code)
    if campaign.standalone:
        raise Refusal(closed(campaign), "campaign-cards")
    if (owner.name if owner else None) == campaign.name_at(seat):
        raise Refusal(f"{owner.name} already has {card.name}." if owner else f"Nobody has {card.name}.", "market")
    if owner:
        refund = card.units if move.refund else 0
        rest = tuple(code for code in owner.market if code != card.code)
        campaign = campaign.with_player(campaign.seat(owner.name), market=rest, units=owner.units + refund)
        play.note(f"{owner.name} gives up {card.name}: {counted(refund, 'unit')} back.", "correction")
    if seat is not None:
        play.note(f"{campaign.name_at(seat)} gets {card.name}: a correction, so no units are spent.", "correction")
        campaign = campaign.with_player(seat, market=(*campaign.players[seat].market, card.code))
    return campaign
