"""The questions that the engine asks of a campaign."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic

from assistant.core.game import Value
from assistant.core.model import Instruction, Move
from assistant.core.play import Play
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import LogGrid, PlayerLog, Question, Reward, SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import Attempt, S

ONE_TRY = "You have one try: lose this game, and the campaign is lost."


class CampaignRules(Generic[S]):
    """As it stands, this is the rules of a scenario with no campaign around it. A campaign overrides what differs."""

    title = ""
    home = ""
    """The id of its card on Home, and of its form."""
    pays = ("", "")
    """The words for one and for many of what its wins pay."""
    pay_rule = "campaign"
    """The glossary entry that says how much."""
    shop = ("", "")
    """The id and the name of the page where that is spent."""
    settle_first = ""
    """Where the players should choose on that page before they set up: the words of the button that leads there."""

    def begin_questions(self, state: S) -> Sequence[Question]:
        """The ticks that `begin` asks for, besides the mode and the modular set."""
        return ()

    def begin_answers(self, state: S, attempt: Attempt) -> dict[str, Any]:
        """How those questions were answered for this game."""
        return {}

    def attempt(self, state: S, move: Any, attempt: Attempt) -> Attempt:
        """The game that `begin` or `adjust` sets up, with the campaign's own choices."""
        return attempt

    def modular_sets(self, state: S) -> Sequence[str]:
        """The sets that are offered in place of the scenario's own."""
        return ()

    def steps(self, state: S, attempt: Attempt) -> Iterable[SetupStep]:
        """The checklist's steps that follow the scenario's own, worked out from the log."""
        return ()

    def checklist(self, state: S, attempt: Attempt, steps: Sequence[SetupStep]) -> list[SetupStep]:
        """The whole checklist, given the steps that any game of this scenario has."""
        return [*steps, *self.steps(state, attempt)]

    def starting_hit_points(self, state: S, seat: int) -> int:
        """What this player's dial is set to as the game in play, or the next, begins."""
        return state.players[seat].hit_points

    def heal_offer(self, state: S) -> tuple[str, str] | None:
        """What the checklist says of healing, if anything, and the rule."""
        hurt = state.expert_campaign and state.wins > 0
        return ("Anyone who is hurt may pay to heal.", "paid-heal") if hurt else None

    def begun(self, state: S, move: Any, play: Play) -> S:
        """A game has just been put into play."""
        return state

    def pays_to_rejoin(self) -> bool:
        """True if a player who was eliminated in a win must pay for healing at the next set-up."""
        return False

    def lost(self, state: S, play: Play) -> S:
        """The game in play is lost, and is about to go into the record."""
        return state

    def to_be_logged(self, state: S, move: Any) -> list[str] | None:
        """What this win would write into the log, a line each. None where the form's sum says it all."""
        return None

    def log_change(self, key: str, value: object) -> dict[str, Any]:
        """The arguments of `edit_log` that give a section this value. None clears it."""
        return {f"no_{key}": True} if value is None else {key: value}

    def encounter_cards(self, state: S, attempt: Attempt) -> Iterable[EncounterCard]:
        """The cards that those steps add to the game."""
        return ()

    def open_board(self, state: S, scene: Scene) -> None:
        """Does to a fresh board what those steps do to the table."""

    def left_to_set_up(self, state: S, scene: Scene) -> Iterable[Instruction]:
        """What those steps leave to the players' choice. Do now asks for it until the first villain phase."""
        return ()

    def goals(self, state: S) -> Sequence[str]:
        """What is at stake in the scenario, in sentences."""
        return ()

    def questions(self, state: S) -> Iterable[Question]:
        """What `win` asks in this scenario. The engine adds the hit points of an expert campaign."""
        return ()

    def loss_question(self, state: S) -> Question | None:
        """A question of `picks` that only `lose` takes, which is asked as the loss is recorded."""
        return None

    def board_answers(self, state: S, scene: Scene) -> dict[str, Any]:
        """The answers that the board knows."""
        return {}

    def earnings(self, view: Any, move: Any) -> tuple[tuple[str, int], ...]:
        """The parts of what a win would pay each player. It reads a view, so that a form can show the sum."""
        return ()

    def won(self, state: S, move: Any, unpaid: Collection[int], play: Play) -> tuple[S, tuple[tuple[str, int], ...]]:
        """Pays for a win and writes it into the log. Returns the state, and the parts of what was paid."""
        play.note(f"Scenario won: {state.scenario.name}.", "standalone" if state.standalone else "campaign")
        return state, ()

    def rewards(self, state: S) -> Sequence[Reward]:
        """What the latest game has put into the log, for its result page."""
        return ()

    def retry(self, state: S) -> Sequence[str]:
        """What to know before trying a lost scenario again, in sentences."""
        return ()

    def ending(self, state: S) -> str:
        """What to do once the campaign is over."""
        return ""

    def sections(self, state: S) -> Sequence[Question]:
        """The group's sections of the log, each with its value."""
        return ()

    def grids(self, state: S) -> Sequence[LogGrid]:
        """The tables of the log."""
        return ()

    def player_log(self, state: S, seat: int) -> PlayerLog:
        """A player's column of the log. The engine adds the hit points of an expert campaign."""
        return PlayerLog()

    def before_setup(self, state: S) -> str:
        """What there is to do between games, as the start of a sentence."""
        return ""

    def values(self, state: S) -> Mapping[str, Value[S]]:
        """The numbers of the log that `correct` can change."""
        return {}

    def choices(self, state: S | None, kind: str) -> Mapping[str, str]:
        """What the `Ref`s of the campaign's own moves can name."""
        return {}

    def asks(self, state: S | None, move: Move) -> tuple[str, ...] | None:
        """Which fields of one of the campaign's own moves matter; None if all do."""
        return None
