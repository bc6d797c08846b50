"""Scripts as an outside program writes them: the fixed names only, and the fewest arguments."""

import json

import pytest

from tests.games.united.playing import RING, TRACK
from tests.support.worked import assert_holds, do

TWO, FOUR = ["Quake", "Ronin"], ["Quake", "Ronin", "Morph", "X-Man"]
TEAMS = {"mode": "team-vs-team", "heroes": FOUR, "teams": {"Blue": ["Quake", "Morph"], "Gold": ["Ronin", "X-Man"]}}
END, PAIR, WIN, LOSE, UNDO = ({"do": move} for move in ("end_turn", "pair", "win", "lose", "undo"))
T, F = True, False


def new(villain, **more):
    return [{"do": "new", "game": "united", "villain": villain, "heroes": TWO, "villain_health": 3, **more}]


def five(*villains, **more):
    begins = [line for name in villains for line in ({"do": "begin", "villain": name, "heroes": TWO}, WIN)]
    return [{"do": "new", "game": "phoenix-five", **more}, *begins[:-1]]


def tokens(letters, **team):
    kinds = {"r": "rescued", "d": "defeated", "c": "cleared"}
    return [{"do": "token", "kind": kinds[letter], **team} for letter in letters]


def hit(amount, **more):
    return {"do": "hit", "amount": amount, **more}


def ko(hero, **more):
    return {"do": "ko", "hero": hero, **more}


def trains(hero, *cards):
    return [{"do": "train", "hero": hero, "drawn": cards}, {"do": "keep", "hero": hero, "card": cards[0]}]


def begin(villain, heroes=TWO, **more):
    return {"do": "begin", "villain": villain, "heroes": heroes, **more}


RESCUE, THUGS, THREATS = tokens("r" * 9), tokens("d" * 9), tokens("cccc")
NEMESIS, CAMP, BEAST = new("Nemesis"), new("Nemesis", locations=RING), new("Dark Beast", dna=TRACK)
RIVALS = new("Dark Beast", dna=TRACK, **TEAMS)
FIFTEEN = [line for card in range(1, 16) for line in trains("Quake", card, 16)]
BOTH_AT_THE_THREAT = [*RIVALS, *tokens("rd", team="Gold"), *tokens("drc", team="Blue")]

HOLDS = {
    "any letter case": ([*new("dark BEAST", heroes=["x-man", "MORPH"]), END], {"turn": "X-Man"}),
    "order carries on": ([*new("Nemesis", heroes=FOUR), *[END] * 5], {"turn": "X-Man"}),
    "pressure on turn 1": ([*NEMESIS, END, *THREATS, END], {"turn": "Ronin"}),
    "pressure on turn 2": ([*NEMESIS, END, END, *THREATS, END], {"turn": "villain"}),
    "twelfth card": ([*NEMESIS, *[END] * 47], {"status": "playing"}),
    "thirteenth card": ([*NEMESIS, *[END] * 48], {"status": "lost"}),
    "a full mission": ([*NEMESIS, *THREATS, *THREATS], {"missions": {"Clear Threats": 4}, "missions_done": 1}),
    "third mission": ([*NEMESIS, *THREATS, *THUGS, *RESCUE], {"card_draws": 1}),
    "overkill": ([*NEMESIS, *THREATS, *THUGS, hit(9)], {"status": "won", "villain_health": 0}),
    "forced hit": ([*NEMESIS, hit(1, force=True)], {"villain_health": 2, "vulnerable": F}),
    "a KO skips no turn": ([*NEMESIS, ko("quake"), END], {"turn": "Quake"}),
    "two Skrull heroes": ([*new("Skrulls"), *THREATS, END, END, END], {"turn": "villain"}),
    "three Skrull heroes": ([*new("Skrulls", heroes=FOUR[:3]), END, END, END], {"turn": "Morph"}),
    "one Skrull is no win": ([*new("Skrulls"), *THREATS, *THUGS, hit(9, figure=2)], {"villain_health": 9}),
    "four Skrulls are": (
        [*new("Skrulls"), *THREATS, *THUGS, *(hit(3, figure=n) for n in (1, 2, 3, 4))],
        {"status": "won"},
    ),
    "Veranke, Threats open": ([*new("Queen Veranke"), *RESCUE, *THUGS], {"vulnerable": F, "card_draws": 1}),
    "Veranke, Threats last": ([*new("Queen Veranke"), *RESCUE, *THUGS, *THREATS], {"vulnerable": T, "card_draws": 1}),
    "Veranke, Threats first": ([*new("Queen Veranke"), *THREATS, *THUGS], {"vulnerable": T, "card_draws": 0}),
    "Veranke in teams": (
        [*new("Queen Veranke", **TEAMS), *tokens("r" * 9 + "d" * 9, team="gold")],
        {"vulnerable": {"Blue": F, "Gold": T}},
    ),
    "pairs in any turn": ([*new("Apocalypse (Age of Apocalypse)"), PAIR, PAIR, PAIR], {"under_pressure": T}),
    "a KO takes the last placed": ([*BEAST, *tokens("rd"), ko("Quake")], {"dna": [[F, T], [F, F], [F], [F, F]]}),
    "two KOs": ([*BEAST, *tokens("rdr"), ko("Quake"), ko("Ronin")], {"dna": [[F, T], [F, F], [F], [F, F]]}),
    "a KO on an empty track": ([*BEAST, ko("Quake"), *tokens("d")], {"missions": {"Restore Mutant DNA": 1}}),
    "the whole track": ([*BEAST, *tokens("rdrdcrr")], {"missions_done": 1, "card_draws": 1, "vulnerable": T}),
    "a team's own KO": ([*BOTH_AT_THE_THREAT, *tokens("r", team="Blue"), ko("Quake")], {"vulnerable": {"Blue": T}}),
    "a shared token waits": (
        [*BOTH_AT_THE_THREAT, ko("Ronin"), *tokens("r", team="Gold")],
        {"vulnerable": {"Blue": F, "Gold": T}},
    ),
    "an open offer blocks nothing": (
        [*CAMP, trains("Quake", 1, 2)[0], END, *trains("Ronin", 3, 4)],
        {"training": {"deck": 15}},
    ),
    "order kept": ([*CAMP, *trains("Quake", 9, 2), *trains("Quake", 3, 4)], {"training": {"held": {"Quake": [9, 3]}}}),
    "the last card": ([*CAMP, *FIFTEEN, {"do": "train", "hero": "Ronin"}], {"training": {"offered": [16], "deck": 0}}),
    "the reshuffle": (
        [*CAMP, *FIFTEEN, ko("Quake"), *trains("Quake", 16, 4)],
        {"training": {"deck": 15, "discard": 0}},
    ),
    "a KO is one undo": ([*CAMP, *trains("Quake", 1, 2), ko("Quake"), UNDO], {"training": {"held": {"Quake": [1]}}}),
    "standalone": (five("namor", standalone=True), {"villain_health": 6, "status": "playing"}),
    "a standalone loss": ([*five("Namor", standalone=True, mode="super-villain"), LOSE], {"status": "lost"}),
    "three wins": ([*five("Namor", "Magik", "Cyclops", mode="super-villain"), WIN], {"status": "won"}),
    "two wins": ([*five("Namor", "Magik", mode="super-villain"), WIN], {"action_tokens": 2, "status": "between"}),
    "a loss unlocks nobody": ([*five("Namor", mode="super-villain"), LOSE], {"defeated": []}),
    "Magik beneath": ([*five("Magik", "Namor"), ko("Quake"), END], {"heroes": TWO, "turn": "Quake"}),
    "the replacement's turn": ([*five("Magik"), ko("Quake", replacement="storm"), END], {"turn": "Storm"}),
    "no replacement yet": ([*five("Magik"), ko("Quake"), END, PAIR, WIN], {"defeated": ["Magik"]}),
    "a forced hero": ([*five(), begin("Namor", ["Magik", "Quake"], force=True)], {"heroes": ["Magik", "Quake"]}),
    "cards do not carry over": (
        [*five(), begin("Namor", locations=RING), *trains("Quake", 1, 2), WIN, begin("Magik", locations=RING)],
        {"training": {"deck": 16, "held": {"Quake": [], "Ronin": []}}},
    ),
}
REFUSED = {
    "one hero": new("Nemesis", heroes=["Quake"]),
    "a hero twice": new("Nemesis", heroes=["Quake", "quake"]),
    "five Locations": new("Nemesis", locations=RING[:5]),
    "a pair with no such mission": [*NEMESIS, PAIR],
    "the other team's hit": [*RIVALS, *tokens("drcr", team="Blue"), hit(1, team="Gold")],
    "no training card left": [*CAMP, *FIFTEEN, *trains("Ronin", 16), {"do": "train", "hero": "Ronin"}],
    "a replacement at the table": [*five("Magik"), ko("Quake", replacement="Ronin")],
    "the banished hero again": [*five("Magik"), ko("Quake", replacement="Storm"), ko("Ronin", replacement="Quake")],
    "a game after the loss": [*five("Namor"), LOSE, begin("Magik")],
    "a win between games": [*five(), WIN],
}


def play(script, lines):
    for line in json.loads(json.dumps(lines)):
        reply = do(script, line.pop("do"), **line)
    return reply["view"]


@pytest.mark.parametrize("case", HOLDS)
def test_what_holds(script, case):
    lines, expected = HOLDS[case]
    assert_holds(expected, play(script, lines))


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_refused_changes_nothing(script, case):
    *lines, last = REFUSED[case]
    before = play(script, lines or NEMESIS)
    assert not script.answer(json.dumps(last))["ok"]
    assert do(script, "show")["view"] == before
