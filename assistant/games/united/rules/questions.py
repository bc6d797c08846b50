"""What the table is waiting to be told, and with it all that Do now shows."""

from assistant.core.model import Answer, Instruction
from assistant.games.united.rules import bam, solo, whole_bam
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.catalogue import dashboard
from assistant.games.united.rules.ending import Win
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.naming import with_printed_names
from assistant.games.united.rules.pack import OpenQuestion
from assistant.games.united.rules.turn_order import coming


def _winner(battle: Battle) -> list[OpenQuestion]:
    if not battle.versus or battle.result != "won" or battle.winner:
        return []
    text = f"Does {battle.winning_team} win?" if battle.winning_team else "The damage is level: which team wins?"
    score = ", ".join(f"{team.name} {team.damage}" for team in battle.teams)
    answers = tuple(Answer.of(f"{team.name} wins", Win(team=team.name)) for team in battle.teams)
    asks = Instruction(
        text=text,
        rule="team-winner",
        detail=f"Damage: {score}. Add any Overkill first.",
        key="question/winner",
        answers=answers,
    )
    return [OpenQuestion("winner", 0, asks)]


def open_questions(battle: Battle) -> list[OpenQuestion]:
    """The most pressing first."""
    if battle.result:
        return _winner(battle)
    found = [question for pack in packs() for question in pack.questions(battle)]
    if banished := next((hero.name for hero in battle.heroes if hero.name in battle.banished), None):
        asks = Instruction(
            text=f"Choose a hero to take over from {banished}", rule="banishment", key="question/banishment"
        )
        found.append(OpenQuestion("banishment", 30, asks))
    if battle.bam:
        found.append(OpenQuestion("bam", 40, bam.question(battle)))
    if choice := whole_bam.question(battle):
        found.append(OpenQuestion("bam", 41, choice))
    if battle.solo and coming(battle):
        found.append(OpenQuestion("solo", 90, solo.question(battle)))
    return sorted(found, key=lambda question: question.rank)


def _last_turn(battle: Battle) -> list[Instruction]:
    if battle.result or battle.master_plan or battle.turn.hero is None or coming(battle):
        return []
    if dashboard(battle.villain, battle.content).get("outlasted"):
        return []
    why = "The villain is next, and no Master Plan card is left."
    return [Instruction(text="Win in this turn: ending it loses the game", rule="master-plan", detail=why)]


def _rest_of_the_card(battle: Battle) -> tuple[Instruction, ...]:
    """Keeps Do now from going blank after a BAM! that has left the players nothing to do."""
    if battle.result or battle.turn.hero is not None or not battle.turn.bam_done:
        return ()
    how = "Resolve whatever is below its BAM!, then end the turn."
    return (Instruction(text="Finish the Master Plan card", rule="master-plan", detail=how),)


def to_do(battle: Battle) -> tuple[Instruction, ...]:
    """This turn's instructions, and then the open questions, of which the most pressing comes last, as the newest."""
    questions = list(reversed(open_questions(battle)))
    # An instruction that asks for a number comes after solo's standing question, so that the digit keys answer it.
    instructions = (
        *(each for each in battle.to_do if not each.key.startswith("question/")),
        *_last_turn(battle),
        *(question.asks for question in questions if question.asks and question.id == "solo"),
        *(each for each in battle.to_do if each.key.startswith("question/")),
        *(question.asks for question in questions if question.asks and question.id != "solo"),
    )
    return with_printed_names(battle, instructions or _rest_of_the_card(battle))
