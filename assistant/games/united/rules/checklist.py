"""The steps that put a game on the table."""

from assistant.core.words import counted, listed
from assistant.games.united.rules.catalogue import short, threat_cards
from assistant.games.united.rules.health import full_health
from assistant.games.united.rules.heroes import X_MAN
from assistant.games.united.rules.state import RING, Battle
from assistant.games.united.rules.villains import villain_of
from assistant.games.united.rules.villains.base import Step


def _dashboard(battle: Battle) -> list[Step]:
    name, full = short(battle.villain), full_health(battle)
    each = " each" if len(battle.figures) > 1 else ""
    steps = [Step(f"Give {name} {full or 'the printed'} health{each}; shuffle the Master Plan deck.", "setup")]
    if battle.beneath:
        under = listed(map(short, battle.beneath))
        steps.append(Step(f"Under that dashboard, top to bottom, with only the BAM! showing: {under}.", "stacked-bam"))
    return steps


def _threats(battle: Battle) -> list[Step]:
    forces, rule = len(battle.beneath), "phoenix-force-threats"
    if not battle.own_deal and forces:
        return [Step(f"Lay the Threats as dealt here; draw the {forces} Phoenix Force at random from all six.", rule)]
    if not forces:
        dealt = threat_cards(battle.villain) and not battle.own_deal
        return [
            Step("Lay the Threats as dealt here." if dealt else "Deal a random Threat to each Location.", "threats")
        ]
    return [
        Step(f"Swap {counted(forces, 'random Threat')} for {forces} of the six Phoenix Force; shuffle and deal.", rule),
        Step("A Phoenix Force on the heroes' start trades with the first regular Threat clockwise.", rule),
    ]


def _mode(battle: Battle) -> list[Step]:
    if battle.versus:
        sequence = "Accelerated Villain" if battle.accelerated else "usual"
        return [Step(f"Set up Team vs Team from its own box, with the {sequence} turn sequence.", "team-vs-team")]
    if battle.mode != "super-villain":
        return []
    rival = battle.super_villain or "The villain"
    tokens = "the Action tokens shown on the dashboard's back"
    if battle.action_tokens is not None:
        tokens = counted(battle.action_tokens, "Action token")
    return [
        Step(f"The heroes share out {tokens}; each keeps 1 of 2 Super Hero cards.", "super-villain"),
        Step(f"{rival} keeps 3 of 4 Super Villain cards, and takes 2 Master Plan cards.", "super-villain"),
    ]


def checklist(battle: Battle) -> list[Step]:
    villain = villain_of(battle)
    steps = [Step("Lay the six Locations in a ring, with their Civilians and Thugs.", "locations"), *_dashboard(battle)]
    if battle.number > 1:
        steps.insert(0, Step("Clear the last game away, with every Crisis and Action token.", "between-games"))
    steps += villain.setup_steps(battle)
    if not (battle.versus and villain.figure_names):
        steps += _threats(battle)
    if not battle.versus:
        start, lair = (battle.locations[place % RING].name for place in (battle.start, battle.start + 3))
        chosen = " (or where the heroes choose)" if battle.mode == "super-villain" else ""
        steps.append(Step(f"The villain starts at {lair}{chosen}; the heroes at {start}, with 3 cards each.", "setup"))
    steps += _mode(battle)
    if battle.training:
        steps.append(Step("Shuffle the 16 Advanced Training cards into a facedown deck.", "camp-hammond"))
    if any(hero.name == X_MAN for hero in battle.heroes):
        text = "X-Man picks his first 3 cards from all 16 (Equipment too, if allowed), and shuffles the rest."
        steps.append(Step(text, "x-man"))
    return steps
