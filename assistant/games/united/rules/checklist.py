"""The steps that put a game on the table: at most nine, so that they fit a small screen."""

from assistant.core.words import counted, listed
from assistant.games.united.rules.battle import RING, Battle
from assistant.games.united.rules.catalogue import called, short
from assistant.games.united.rules.health import full_health
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.printed import named_threats
from assistant.games.united.rules.views import Step
from assistant.games.united.rules.villains import villain_of


def _locations(battle: Battle) -> Step:
    if battle.number > 1:
        return Step("Lay out or reset the six Locations", "No Crisis or Action token carries over.", "between-games")
    return Step("Lay the six Locations in a ring", "Fill their marked slots with Civilians and Thugs.", "locations")


def _dashboard(battle: Battle) -> Step:
    each = " each" if len(battle.figures) > 1 else ""
    text = f"Give {called(battle.villain)} {full_health(battle) or 'the printed'} health{each}; shuffle the Master Plan"
    if not battle.beneath:
        return Step(text, "", "setup")
    return Step(text, f"Beneath, BAM! showing: {listed(map(short, battle.beneath))}.", "stacked-bam")


def _threats(battle: Battle) -> Step:
    villain = villain_of(battle)
    if own := villain.threats_step(battle):
        return own
    if battle.own_deal or not named_threats(battle):
        return Step("Deal a random Threat to each Location", "", "threats")
    rest = "Deal those with no name yet at random." if named_threats(battle) < villain.threat_count else ""
    return Step("Lay the Threats as shown here", rest, "threats")


def _figures(battle: Battle) -> Step:
    start, lair = (battle.locations[place % RING].name for place in (battle.start, battle.start + 3))
    if len(battle.figures) > 1:
        return Step(f"Heroes start at {start}, with 3 cards", "Unless the dashboard says otherwise.", "setup")
    if battle.mode == "super-villain":
        return Step(
            "Heroes choose where the villain starts", "Tap it. They start opposite, with 3 cards.", "super-villain"
        )
    return Step(f"The villain starts at {lair}", f"Heroes start opposite ({start}), with 3 cards.", "setup")


def _super_villain(battle: Battle) -> Step:
    count = battle.action_tokens
    tokens = "the Action tokens" if count is None else counted(count, "Action token")
    return Step(
        f"Heroes share {tokens}; each keeps 1 of 2 Super Hero cards",
        f"{battle.super_villain or 'The villain'} keeps 3 of 4 Super Villain cards, and takes 2 Master Plan cards.",
        "super-villain",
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
    if battle.mode == "super-villain":
        steps.append(_super_villain(battle))
    return steps + [step for pack in packs() for step in pack.setup_steps(battle)]
