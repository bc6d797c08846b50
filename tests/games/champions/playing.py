"""Quick ways to a position in a campaign."""

from tests.support.worked import do, refused

HEROES = {"Ana": "Groot", "Bo": "Rocket Raccoon", "Cy": "Hulk", "Di": "Thor"}
REQUIRED = {2: {"collection": []}, 4: {"evasion": 3}}


def new_line(players=2, **arguments):
    seats = [{"name": name, "hero": hero} for name, hero in list(HEROES.items())[:players]]
    return {"do": "new", "game": "champions", "players": seats, **arguments}


def lines_to(scenario, players=2, **arguments):
    """A campaign waiting for this scenario, after the plainest wins."""
    lines = [new_line(players, **arguments)]
    health = {"hit_points": dict.fromkeys(list(HEROES)[:players], 5)} if arguments.get("expert_campaign") else {}
    for number in range(1, scenario):
        lines += [{"do": "begin"}, {"do": "win", **REQUIRED.get(number, {}), **health}]
    return lines


class Group:
    """Plays script moves, and keeps the latest view and notes."""

    def __init__(self, script):
        self.script = script

    def __call__(self, move, **arguments):
        reply = do(self.script, move, **arguments)
        self.view, self.notes = reply["view"], " ".join(note["text"] for note in reply["notes"])
        self.to_do = [each.whole for each in self.script.table.to_do]
        self.board, self.setup = self.view["board"], self.view["setup"]
        return self

    def at(self, scenario, players=2, **arguments):
        for line in lines_to(scenario, players, **arguments):
            self(line.pop("do"), **line)
        return self

    def answers(self, place=0):
        return [each.label for each in self.script.table.to_do[place].answers]

    def answer(self, label, place=0):
        """Taps an answer in Do now."""
        move = dict(next(each.move for each in self.script.table.to_do[place].answers if each.label == label))
        return self(move.pop("do"), **move)

    @property
    def hit_points(self):
        return [hero["hit_points"] for hero in self.board["heroes"].values()]

    def refused(self, move, **arguments):
        return refused(self.script, move, **arguments)

    def left(self, card):
        return next(each["left"] for each in (*self.board["cards"], *self.board["allies"]) if each["id"] == card)

    @property
    def steps(self):
        return {step["id"]: f"{step['text']} / {step['detail']}" for step in self.setup["steps"]}


def card(group, name):
    return next(each for each in group.board["cards"] if each["id"] == name)


def in_play(group, name):
    """The card or attachment with this id, or None."""
    return next((each for each in (*group.board["cards"], *group.board["attachments"]) if each["id"] == name), None)


def said(group):
    return " ".join((*group.to_do, *(each["text"] for each in group.board["warnings"])))
