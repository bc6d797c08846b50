"""Short scripts that use only the fixed names of script mode, with the fewest arguments."""

import pytest

from assistant.core.refusal import Refusal
from tests.games.legendary.playing import DRAIN, HIRE, NEW, RAID

LADY, CLAWS = "Lady Deathstrike", "Stretching Adamantium Claws"
END, TWIST, UNDO, REDO = ({"do": move} for move in ("end_turn", "twist", "undo", "redo"))
RECRUIT, GAIN = {"do": "recruit_sidekick"}, {"do": "gain_sidekick"}
REFUSED = object()


def new(**changes):
    return {"do": "new", **NEW, **changes}


def enter(villain, attack=None, **more):
    return {"do": "enter", "villain": villain, **({} if attack is None else {"attack": attack}), **more}


def on(move, enemy, **more):
    return {"do": move, "enemy": enemy, **more}


def have(*cards):
    return {"do": "have", "cards": [dict(zip(("hero", "cost", "attack", "played"), c, strict=True)) for c in cards]}


def ask(**question):
    return {"do": "ask", **question}


FULL = [enter(name, 3) for name in "ABCDE"]
HUNT = enter("Bonebreaker", prey_on="Bo")
CHECKS = {
    "a push stops at the gap": ([*FULL, on("fight", "C"), enter("F", 1)], "names", list("FEDBA")),
    "a sixth Villain": ([*FULL, enter("F", 1)], "escaped", 1),
    "Prey pushes first": ([*FULL, HUNT], "escaped", 1),
    "a hunter's return pushes": ([HUNT, *FULL, END, END], "escaped", 1),
    "Prey outlasts other turns": ([HUNT, END], "preying.Bo", ["Bonebreaker"]),
    "Prey on the current player": ([enter("bonebreaker", prey_on="ANA"), END], "city.0.name", "Bonebreaker"),
    "two return in order": ([HUNT, enter("Skullbuster", prey_on="Bo"), END, END], "city.1.name", "Bonebreaker"),
    "anyone fights a hunter": ([HUNT, on("fight", "Bonebreaker")], "preying", {"Ana": [], "Bo": []}),
    "an unknown hunter": ([enter("Kraven", 4, prey_on="Bo"), END, END], "city.0.attack", 4),
    "a hunter keeps its boost": ([HUNT, on("boost", "Bonebreaker", amount=2), END, END], "city.0.attack", 7),
    "a hunter's Shatter ends": ([HUNT, END, on("shatter", "Bonebreaker"), END], "city.0.attack", 5),
    "an unknown victim": ([], enter("Bonebreaker", prey_on="Zed"), REFUSED),
    "an open question blocks nothing": ([enter("Bonebreaker"), TWIST, RECRUIT, END], "turn", "Bo"),
    "any Predator X": ([enter("Predator X", prey_on="Bo"), END], "preying.Bo", ["Predator X"]),
    "she Preys": ([enter(LADY, prey_on="Bo")], "preying.Bo", [LADY]),
    "she returns": ([enter(LADY, prey_on="Ana"), END], "names", [None] * 5),
    "she is fought": ([enter(LADY, prey_on="Bo"), on("fight", LADY, tactic=CLAWS)], "mastermind.tactics_left", 3),
    "an unknown card needs its Attack": ([], enter("Nobody"), REFUSED),
    "twins need an id": ([enter("Sentinel")] * 2, on("fight", "Sentinel"), REFUSED),
    "no such enemy": ([], on("shatter", "Gorgon"), REFUSED),
    "boost, Shatter": ([enter("P", 5), on("boost", "p", amount=2), on("shatter", "P")], "city.0.attack", 4),
    "Shatter, boost": ([enter("P", 5), on("shatter", "P"), on("boost", "P", amount=2)], "city.0.attack", 5),
    "Shatter stops at 1": ([new(mastermind="exodus"), *[on("shatter", "Exodus")] * 7], "mastermind.attack", 1),
    "Attack stops at 0": ([enter("P", 2), on("boost", "P", amount=-5), on("shatter", "P")], "city.0.attack", 0),
    "a Shatter follows a push": ([enter("P", 9), on("shatter", "P"), enter("Q", 1)], "city.1.attack", 5),
    "an unused Shatter": ([on("shatter", LADY), END], "mastermind.attack", 8),
    "another's fight": ([on("shatter", LADY), enter("P", 1), on("fight", "P")], "mastermind.attack", 4),
    "a boost outlasts a fight": ([on("boost", LADY, amount=1), on("fight", LADY)], "mastermind.attack", 9),
    "four fights": ([on("fight", LADY)] * 4, "status", "won"),
    "she heals": ([on("fight", LADY, tactic="cybernetic healing factor")], "mastermind.tactics_left", 4),
    "a Tactic twice": ([on("fight", LADY, tactic=CLAWS)], on("fight", LADY, tactic=CLAWS), REFUSED),
    "Bastion's Tactics live on": ([new(mastermind="Bastion"), *[on("fight", "Bastion")] * 4], "status", "playing"),
    "Raid, Twist 3": ([new(scheme=RAID), *[TWIST] * 3], "scheme.veiled", True),
    "Raid, Twist 4": ([new(scheme=RAID), *[TWIST] * 4], "scheme.veiled", False),
    "Hire, Twist 5": ([new(scheme=HIRE), *[TWIST] * 5], "scheme.veiled", False),
    "Drain, Twist 6": ([new(scheme=DRAIN), *[TWIST] * 6], "scheme.veiled", True),
    "Drain kidnaps two": ([new(scheme=DRAIN), TWIST, TWIST], "sidekicks", 12),
    "the unveiling is undone": ([*[TWIST] * 6, UNDO], "scheme.name", NEW["scheme"]),
    "Twists count on": ([*[TWIST] * 6, UNDO, REDO, TWIST], "scheme.twists", 7),
    "no Unveiled start": ([], new(scheme="...Control the Mutant Messiah"), REFUSED),
    "six players": ([], new(players=list("ABCDEF")), REFUSED),
    "the last portal": ([new(scheme="Portals to the Dark Dimension"), *[TWIST] * 7], "status", "lost"),
    "a gain is no recruit": ([GAIN, RECRUIT, GAIN], "sidekicks", 11),
    "a forced recruit": ([RECRUIT, {**RECRUIT, "force": True}], "sidekicks", 12),
    "a solo recruit each turn": ([new(players=["Ana"]), RECRUIT, END, RECRUIT], "sidekicks", 12),
    "an empty stack gives nothing": ([GAIN] * 15, "sidekicks", 0),
    "an empty stack sells nothing": ([GAIN] * 14, RECRUIT, REFUSED),
    "a Core Set Mastermind": ([new(mastermind="Loki", scheme="The Legacy Virus")], "sidekicks", 14),
    "a Hero for each digit": ([have(("M", 4, 0, True), ("M", 5, 0, True))], ask(formation="445"), False),
    "exact costs": ([have(("M", 5, 0, True), ("M", 5, 0, True))], ask(formation="44"), False),
    "a Sidekick in hand": ([have(("Skids", 2, 0, False), ("M", 2, 0, True))], ask(formation="22"), True),
    "a played Sidekick": ([have(("skids", 2, 0, True), ("M", 2, 0, True))], ask(formation="22"), False),
    "a Sidekick's Attack": ([have(("Darwin", 2, 2, True), ("Prodigy", 2, 1, True))], ask(duel=2), ["Darwin"]),
    "names in any case": ([have(("Siryn", 2, 1, True), ("SIRYN", 4, 2, True))], ask(duel=3), ["Siryn"]),
    "Shards are no Hero": ([have(("Shard", 0, 3, True))], ask(duel=3), []),
    "asking is no move": ([RECRUIT, ask(duel=1), UNDO], "sidekicks", 14),
}


@pytest.mark.parametrize("check", CHECKS)
def test_script(script, check):
    lines, looked_at, expected = CHECKS[check]
    for line in (new(), *lines):
        reply = script.send(line)
    if expected is REFUSED:
        with pytest.raises(Refusal):
            script.send(looked_at)
    elif isinstance(looked_at, dict):
        assert script.send(looked_at)["answer"] == expected
    else:
        found = {**reply["view"], "names": [each and each["name"] for each in reply["view"]["city"]]}
        for step in looked_at.split("."):
            found = found[int(step) if step.isdigit() else step]
        assert found == expected
