"""Short ways to a position."""

from tests.support.worked import do, refused

RING = ["Camp Hammond", "Avalon", "Queens", "Genosha", "Central Park", "Times Square"]
"""With the villain at Genosha, the heroes start at Camp Hammond."""
TRACK = [["defeated", "rescued"], ["rescued", "defeated"], ["cleared"], ["rescued", "rescued"]]
LINEUP = {"heroes": ["Quake", "Ronin"], "locations": RING, "villain_start": "Genosha"}
TEAMS = {"mode": "team-vs-team", "teams": {"Blue": ["Quake"], "Gold": ["Ronin"]}}
VULNERABLE = {"do": "switch", "what": "vulnerable", "on": True}


def single(villain, **more):
    return {"do": "new", "game": "united", "seed": 1, "villain": villain, "villain_health": 3, **LINEUP, **more}


def new(villain, **more):
    """A game with the newest content, and the health that the app knows."""
    return {"do": "new", "game": "united", "seed": 1, "content": 1, "villain": villain, **LINEUP, **more}


def campaign(*villains, mode="standard", **more):
    """The lines that beat all but the last of these villains, and begin against that one."""
    lines = [{"do": "new", "game": "phoenix-five", "seed": 1, "mode": mode}]
    for villain in villains:
        lines += [{"do": "begin", "villain": villain, **LINEUP, **more}, {"do": "win"}]
    return lines[:-1]


class Game:
    def __init__(self, script):
        self.script = script

    def load(self, *lines):
        for line in lines:
            self(line["do"], **{key: value for key, value in line.items() if key != "do"})

    def __call__(self, move, times=1, **arguments):
        """Plays a move, and returns its notes."""
        for _ in range(times):
            reply = do(self.script, move, **arguments)
        return " ".join(note["text"] for note in reply["notes"])

    @property
    def view(self):
        return self.script.table.view

    def to_do(self):
        return [instruction.text for instruction in self.script.table.to_do]

    def refused(self, move, **arguments):
        return refused(self.script, move, **arguments)

    def turns(self, count):
        """Ends so many turns, and returns who had each next one."""
        return [self("end_turn") and self.view.turn for _ in range(count)]
