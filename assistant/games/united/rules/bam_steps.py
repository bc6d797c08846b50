"""What resolving a BAM! a step at a time and resolving it all at once have in common."""

from assistant.core.play import Play
from assistant.games.united.rules import printed
from assistant.games.united.rules.battle import RING, Battle
from assistant.games.united.rules.consequences import carry_out
from assistant.games.united.rules.effects import TO_HEROES, Effect, all_said, verb, worded
from assistant.games.united.rules.villains import stack


def effect_at(battle: Battle, step: int) -> Effect | None:
    """What the app can resolve of this step; None if it can only read it out."""
    villain = stack(battle)[step]
    return villain.bam if printed.as_shipped(battle, villain.name, "bam") else None


def listed_effects(battle: Battle, step: int, figure: int) -> tuple[Effect, ...]:
    """The step's BAM! if it is a list of effects, built by the players or shipped. Such a BAM! is never walked."""
    villain = stack(battle)[step]
    shipped = villain.bam_effects(figure) if printed.as_shipped(battle, villain.name, "bam") else ()
    return printed.entered_effects(battle, villain.name) or shipped


def bam_rule(battle: Battle) -> str:
    return "stacked-bam" if battle.beneath else "bam"


def read_out(battle: Battle, step: int, play: Play, key: str = "") -> None:
    """Tells the players to resolve a step from its words."""
    villain, effect = stack(battle)[step], effect_at(battle, step)
    line = printed.line(battle, villain.name, "bam")
    if line.source == "unknown":
        how = "To see it here next time, tap “See the dashboard” under BAM!"
        play.instruct(f"Resolve {villain.bam_called} from the dashboard", "bam", how, key)
    elif effect and effect.gives in TO_HEROES:
        whose = f" ({villain.short})" if battle.beneath else ""
        play.instruct(f"{verb(effect.gives)} {line.text.rstrip('.')}{whose}", bam_rule(battle), key=key)
    else:
        play.instruct(f"Resolve {villain.bam_called} {line.text.rstrip('.')}", bam_rule(battle), key=key)


def threat_bams(battle: Battle, figure: int, play: Play) -> Battle:
    """After the dashboards come the Threats that have a BAM!, clockwise from the villain."""
    at = battle.figures[figure].at
    for place in ((at + steps) % RING for steps in range(RING)):
        location = battle.locations[place]
        card = printed.threat_card(battle, location.threat)
        if battle.result or location.threat.cleared:
            continue
        if card.effects and battle.mirror:
            battle = carry_out(battle, card.effects, place, f"{card.name}, at {location.name}.", "bam", play)
        elif card.effects:
            play.instruct(f"Then {card.name}, at {location.name}", "bam", all_said(card.effects, "there"))
        elif card.bam:
            if not battle.mirror:
                play.instruct(f"Then deal 1 damage to each hero at a Location with {card.name}", "bam")
                break
            if seats := battle.standing_at(place):
                play.instruct(f"Then deal {worded(battle, 'damage', seats)}", "bam", f"{card.name}, at {location.name}")
    return battle
