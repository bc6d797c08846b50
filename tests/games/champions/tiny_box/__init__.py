"""A whole box, made by the recipe in docs/architecture.md: two scenarios, a special card and a campaign."""

from pathlib import Path
from typing import Annotated

from assistant.core.game import Value, on
from assistant.core.model import Move
from assistant.core.references import Ref
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.boxes import Box
from assistant.games.champions.rules.campaign import CampaignRules
from assistant.games.champions.rules.declared import Pick, Question, SetupStep
from assistant.games.champions.rules.game import champions_game
from assistant.games.champions.rules.pack import Pack
from assistant.games.champions.rules.players import NewGame, new_table
from assistant.games.champions.rules.state import GameState
from assistant.games.champions.rules.victory import WinGame
from assistant.games.champions.rules.view import table_view


class Heist(Scene):
    def tracked(self):
        return (Tracked("loot", "counter", "Loot counters"),)

    def activated(self, enemy, seat, attacked, amount):
        if not attacked:
            self.set_count("loot", self.count("loot") + 1)

    def losing(self):
        return "The vault is empty" if self.count("loot") >= 3 else super().losing()


class Lookout(Special):
    def defeated(self, scene, card):
        scene.add_threat(-2, "The Lookout talked", "board")
        return True


class Caper(GameState):
    campaign_box = "tiny-box"

    clues: int = 0
    suspects: tuple[str, ...] = ()


class NewCaper(NewGame):
    expert_campaign: bool = False


class WinCaper(WinGame):
    clues: int = 0
    suspects: tuple[Annotated[str, Ref("suspect")], ...] = ()


class EditCaper(Move):
    do = "edit_log"
    suspects: tuple[Annotated[str, Ref("suspect")], ...]


SUSPECTS = (Pick("cook", "The cook"), Pick("maid", "The maid"))


class CaperRules(CampaignRules):
    title = "The Caper"

    def questions(self, state):
        if state.scenario.number > 1:
            return ()
        return (
            Question("clues", "number", "Clues found", noun="clue"),
            Question("suspects", "picks", "Suspects caught", options=SUSPECTS),
        )

    def won(self, state, move, unpaid, play):
        play.note(f"{state.scenario.name} is won.", "campaign")
        return state.but(clues=state.clues + move.clues, suspects=(*state.suspects, *move.suspects)), ()

    def steps(self, state, attempt):
        if state.clues:
            yield SetupStep("clues", f"Take {state.clues} threat off the main scheme", "One for each clue.", "campaign")

    def open_board(self, state, scene):
        scene.set_threat(max(scene.board.threat - state.clues, 0))

    def sections(self, state):
        return (
            Question("suspects", "picks", "Suspects caught", options=SUSPECTS, value=state.suspects),
            Question("clues", "number", "Clues", value=state.clues, correct="clues"),
        )

    def values(self, state):
        return {"clues": Value("Clues", state.clues, lambda each, number, _play: each.but(clues=number))}


def start_caper(move, play):
    return new_table(Caper, move, play, expert_campaign=move.expert_campaign)


def edit_caper(state, move, play):
    play.note("Corrected the suspects.", "campaign-log")
    return state.but(suspects=move.suspects)


PACK = Pack(scenes={"heist": Heist}, specials={"99001": Lookout()}, campaign=CaperRules())
BOX = Box("tiny-box", "Tiny Box", since=1, pack=lambda: PACK, folder=Path(__file__).parent)
CAPER = champions_game("caper", Caper, NewCaper, start_caper, table_view, on(EditCaper, edit_caper), win=WinCaper)
