"""The steps that put a game on the table: nine fit a small screen, and Challenges may add to them."""

from assistant.core.words import counted, listed
from assistant.games.united.rules import catalogue, challenges, placing, solo
from assistant.games.united.rules.battle import RING, Battle, opposite
from assistant.games.united.rules.catalogue import called, short
from assistant.games.united.rules.health import full_health
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.locations import card_of
from assistant.games.united.rules.printed import MISSION_SIZES, named_threats
from assistant.games.united.rules.views import Step
from assistant.games.united.rules.villains import villain_of


def _locations(battle: Battle) -> Step:
    if battle.number > 1:
        return Step("Lay out or reset the six Locations", "No Crisis or Action token carries over.", "between-games")
    villain = villain_of(battle)
    # A special mission has a step of its own, and Team vs Team has its own cards.
    usual = not battle.versus and {each.title for each in villain.missions(battle)} == MISSION_SIZES.keys()
    text = "Lay out the three missions, and six Locations in a ring" if usual else "Lay the six Locations in a ring"
    names = [each.name for each in battle.locations]
    required = placing.required(catalogue.dashboard(battle.villain, battle.content))
    if missing := [name for name in required if name not in names]:
        return Step(text, f"This villain asks for {listed(missing)}.", "dashboards")
    cards = [card for name in names if (card := card_of(name, battle.content))]
    if len(cards) == RING:
        civilians, thugs = sum(card.civilians for card in cards), sum(card.thugs for card in cards)
        tokens = f"Fill the slots as shown: {counted(civilians, 'Civilian')} and {counted(thugs, 'Thug')}."
        return Step(text, tokens, "locations")
    return Step(text, "Fill their marked slots with Civilians and Thugs.", "locations")


def _dashboard(battle: Battle) -> Step:
    if not villain_of(battle).has_health:
        return Step(f"Shuffle the Master Plan: {battle.master_plan + 1} cards", "This villain has no health.", "setup")
    healths = [full_health(battle, figure) for figure in range(len(battle.figures))]
    if len(set(healths)) > 1:
        shares = listed(
            f"{name} {health}" for name, health in zip(villain_of(battle).figure_names, healths, strict=True)
        )
        return Step(f"Health: {shares}; shuffle the Master Plan", "", "setup")
    each = " each" if len(battle.figures) > 1 else ""
    text = f"Give {called(battle.villain)} {full_health(battle) or 'the printed'} health{each}; shuffle the Master Plan"
    if not battle.beneath:
        return Step(text, "", "setup")
    return Step(text, f"Beneath, BAM! showing: {listed(map(short, battle.beneath))}.", "stacked-bam")


def _threats(battle: Battle) -> Step:
    villain = villain_of(battle)
    if own := villain.threats_step(battle):
        return own
    if villain.threat_places is not None or villain.facedown_threats:
        return Step("Lay the Threats as shown here", "Some may be facedown, or left out.", "threats")
    if battle.own_deal or not named_threats(battle):
        return Step("Deal a random Threat to each Location", "", "threats")
    rest = "Deal those with no name yet at random." if named_threats(battle) < villain.threat_count else ""
    if any(each.henchman for each in catalogue.threat_cards(battle.villain, battle.content)):
        rest = "Give each Henchman its health."
    return Step("Lay the Threats as shown here", rest, "threats")


def _figures(battle: Battle) -> Step:
    start, lair = battle.locations[battle.start].name, battle.locations[opposite(battle.start)].name
    hand = "" if battle.solo else ", with 3 cards"
    if len(battle.figures) > 1:
        return Step(f"Heroes start at {start}{hand}", "Unless the dashboard says otherwise.", "setup")
    if battle.mode == "super-villain":
        return Step("Heroes choose where the villain starts", f"Tap it. They start opposite{hand}.", "super-villain")
    return Step(f"The villain starts at {lair}", f"Heroes start opposite ({start}){hand}.", "setup")


def _super_villain(battle: Battle) -> Step:
    count = battle.action_tokens
    tokens = "the Action tokens" if count is None else counted(count, "Action token")
    known = catalogue.dashboard(battle.villain, battle.content)
    if count is None and known.get("super_villain"):
        tokens = listed(f"{number} {kind}" for kind, number in known["super_villain"].items())
    heroes = f"Take {tokens}; keep 3 of 6" if battle.solo else f"Heroes share {tokens}; each keeps 1 of 2"
    rival = f"{battle.super_villain or 'The villain'} keeps 3 of 4 Super Villain cards, and takes 2 Master Plan cards."
    return Step(
        f"{heroes} Super Hero cards", f"{known.get('super_villain_setup', '')} {rival}".lstrip(), "super-villain"
    )


def checklist(battle: Battle) -> list[Step]:
    villain = villain_of(battle)
    steps = [_locations(battle), _dashboard(battle), *villain.setup_steps(battle)]
    if not (battle.versus and villain.figure_names):
        steps.append(_threats(battle))
    if battle.versus:
        sequence = f"Use the {'Accelerated Villain' if battle.accelerated else 'usual'} turn sequence."
        steps.append(Step("Set up Team vs Team from its own box", sequence, "team-vs-team"))
    else:
        steps.append(_figures(battle))
    steps += challenges.setup_steps(battle)
    if battle.solo:
        steps.append(solo.setup_step(battle))
    if battle.mode == "super-villain":
        steps.append(_super_villain(battle))
    return steps + [step for pack in packs() for step in pack.setup_steps(battle)]
