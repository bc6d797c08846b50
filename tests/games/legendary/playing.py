"""A game of Legendary, played by script."""

from tests.support.worked import do, refused

HACK, DRAIN = "Hack Cerebro Servers to...", "Drain Mutant Powers to..."
HIRE, RAID = "Hire Singularity Investigations to...", "Raid Gene Banks to..."
MESSIAH, RIFTS = "...Control the Mutant Messiah", "...Open Rifts to Future Timelines"
CLONES, BIOWEAPON = "...Reveal the Heroes' Evil Clones", "...Unleash an Anti-Mutant Bioweapon"
NEW = {"game": "legendary", "seed": 1, "players": ["Ana", "Bo"], "mastermind": "Lady Deathstrike", "scheme": HACK}


class Game:
    def __init__(self, script, **changes):
        self.script = script
        self("new", **NEW | changes)

    def __call__(self, move, **arguments):
        self.reply = do(self.script, move, **arguments)
        return self.view

    @property
    def view(self):
        return self.script.table.view

    @property
    def notes(self):
        return [note["text"] for note in self.reply["notes"]]

    @property
    def to_do(self):
        return [each.whole for each in self.script.table.to_do]

    def told(self, phrase):
        """Whether Do now holds this."""
        return any(phrase in each for each in self.to_do)

    @property
    def city(self):
        return [enemy and enemy.name for enemy in self.view.city]

    def said(self, *phrases):
        """Whether the latest move's notes hold these, in this order."""
        text, start = " ".join(self.notes), 0
        return all((start := text.find(phrase, start)) >= 0 for phrase in phrases)

    def enter(self, *names):
        for name in names:
            self("enter", villain=name, **({"attack": 3} if len(name) == 1 else {}))

    def times(self, count, move, **arguments):
        return [self(move, **arguments) for _ in range(count)][-1]

    def ask(self, **question):
        self("ask", **question)
        return self.reply["answer"]

    def refused(self, move, **arguments):
        return refused(self.script, move, **arguments)
