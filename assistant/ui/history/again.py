"""Starting a game from History: a record once more, or a hero against a villain whom they have not met."""

from collections.abc import Sequence

from assistant.core.chronicle import HERO, OPPONENT, Chronicle
from assistant.core.game import Finished, Plain, Seated
from assistant.core.model import New
from assistant.core.referee import read_move
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.store.history.grid import difficulty_in
from assistant.store.history.played import NO_OPPONENT, Played
from assistant.ui.history.room import headed, is_narrow
from assistant.ui.kit import Choice, Picker, Text, column, row, show
from assistant.ui.page import Offer
from assistant.ui.shell import Shell

_USUAL_LEVELS = 4


class _StartSheet:
    """Asks who plays. The rest of `game` is kept, and what it lacks is drawn."""

    def __init__(self, shell: Shell, family: str, chronicle: Chronicle, game: Finished, title: str) -> None:
        self._shell, self._family, self._chronicle, self._game = shell, family, chronicle, game
        names = chronicle.names()
        self._all_heroes, self._opponents = names[HERO], names[OPPONENT]
        self._seats = [*game.seats, *[Seated()] * (chronicle.seats[-1] - len(game.seats))]
        self._opponent = Picker(
            "Opponent", (each.name for each in self._opponents), game.opponent, on_edit=self._offer_levels
        )
        levels = [*dict.fromkeys(filter(None, (*list(chronicle.difficulties)[:_USUAL_LEVELS], game.difficulty)))]
        self._level = Choice({name: name for name in levels}, value=game.difficulty or levels[0])
        self._players = [
            Picker(f"Player {number}", shell.group.players, seat.player) for number, seat in enumerate(self._seats, 1)
        ]
        heroes = list(game.heroes) if chronicle.scored else [seat.hero for seat in self._seats]
        heroes += [""] * (len(self._seats) - len(heroes))
        self._heroes = [
            Picker(f"Hero {number}", (each.name for each in names[HERO]), hero) for number, hero in enumerate(heroes, 1)
        ]
        advice = (
            "Heroes that you leave empty are drawn." if chronicle.scored else "A player with no hero gets a surprise."
        )
        opponent, level = headed("Opponent", self._opponent), headed("Difficulty", self._level)
        content = column(
            column(opponent, level, gap=12) if is_narrow(shell, 840) else row((opponent, 1), level, gap=16),
            row(headed("Players", *self._players), headed("Heroes", *self._heroes), gap=16),
            Text(f"Clear the names of those who do not play. {advice}", tone="quiet", wrap=True),
            gap=12,
        )
        self._sheet = shell.sheet(title, content, [Offer("Start the game", self.start, primary=True)], width=860)
        self._offer_levels(game.opponent)

    def _offer_levels(self, opponent: str) -> None:
        known = find(opponent.strip(), self._opponents, lambda each: each.name)
        lacks = known.lacks if known else ()
        for level, button in self._level.buttons.items():
            show(button, level not in lacks)
        if self._level.value in lacks:
            self._level.set(next(iter(self._level.buttons)))

    def _surprises(self, taken: Sequence[str], count: int) -> list[str]:
        group, free = self._shell.group, [each for each in self._all_heroes if not find(each.name, taken)]
        owned = [each for each in free if any(group.owns(self._family, box) for box in each.boxes)]
        return group.surprise((each.name for each in (owned if len(owned) >= count else free)), count) if count else []

    def _read(self) -> Finished:
        players, heroes = ([each.text().strip() for each in fields] for fields in (self._players, self._heroes))
        opponent = self._opponent.text().strip()
        if not opponent:
            raise Refusal("Name the opponent.")
        if self._chronicle.scored:
            seats = [Seated(player) for player in players if player] or [Seated("Player 1")]
        else:
            fewest = self._chronicle.seats[0]
            used = [at for at, pair in enumerate(zip(players, heroes, strict=True)) if any(pair)]
            used += [at for at in range(fewest) if at not in used][: max(0, fewest - len(used))]
            drawn = self._surprises(heroes, sum(not heroes[at] for at in used))
            seats = [
                Seated(
                    players[at],
                    heroes[at] or drawn.pop(),
                    self._seats[at].aspects if heroes[at] == self._seats[at].hero else (),
                )
                for at in used
            ]
        level, named = self._level.value or "", tuple(filter(None, heroes))
        return self._game._replace(opponent=opponent, seats=tuple(seats), heroes=named, difficulty=level)

    def start(self) -> None:
        """The sheet stays open, with the reason, if the game cannot be set up so."""
        try:
            first, *later = self._chronicle.again(self._read(), self._shell.group.boxes(self._family) or ())
            game = self._shell.library.game(first["game"])
            move = read_move(game, {key: value for key, value in first.items() if key != "game"})
        except Refusal as refusal:
            self._shell.refuse(refusal)
            return
        assert isinstance(move, New)
        self._shell.create(game.id, move, lambda: self._go_on(later))

    def _go_on(self, lines: Sequence[Plain]) -> None:
        self._sheet.dismiss()
        if lines and (table := self._shell.table):
            self._shell.play(table, read_move(table.game, lines[0]), lambda: self._go_on(lines[1:]))
        else:
            self._shell.go("")


def play_again(shell: Shell, family: str, chronicle: Chronicle, game: Played) -> None:
    """Starts at once if the record says enough, and otherwise asks for the rest."""
    seats = game.seated if chronicle.scored else tuple(seat for seat in game.seated if seat.hero)
    if not seats and not chronicle.scored:
        players = [*game.players, *[""] * len(game.heroes)]
        seats = tuple(map(Seated, players, [*game.heroes, *[""] * (len(game.players) - len(game.heroes))]))
    level = difficulty_in(game.difficulty or game.mode, tuple(chronicle.difficulties))
    opponent = "" if game.opponent == NO_OPPONENT else game.opponent
    record = game.finished._replace(opponent=opponent, seats=seats, difficulty=level)
    sheet = _StartSheet(shell, family, chronicle, record, "Play this again")
    if opponent and seats and (chronicle.scored or all(seat.hero for seat in seats)):
        sheet.start()


def start_pairing(
    shell: Shell, family: str, chronicle: Chronicle, hero: str, opponent: str, players: Sequence[str]
) -> None:
    first, *others = players[: chronicle.seats[-1]] or [""]
    seats = (Seated(first, hero), *map(Seated, others))
    game = Finished(opponent, "won", heroes=(hero,), seats=seats)
    _StartSheet(shell, family, chronicle, game, f"{hero} against {opponent}")
