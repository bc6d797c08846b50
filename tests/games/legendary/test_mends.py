"""Later moves keep their meaning when an earlier one is mended."""

from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import move_of
from assistant.games.legendary.rules import moves


def here(game):
    return game.script.table.head.number


def mended(game, **edits):
    replay = Replay(game.script.table, Mend("Mend", **edits))
    list(replay.run())
    replay.commit()
    return [conflict.refusal.message for conflict in replay.conflicts]


def test_a_fight_hits_the_same_twin_when_an_earlier_one_is_removed(game):
    game.enter("Sentinel")
    first = here(game)
    game.enter("Sentinel", "Gorgon", "Sentinel")
    game("fight", enemy="Sentinel #2")
    assert mended(game, removed=frozenset({first})) == []
    assert game.city == ["Sentinel", "Gorgon", None, None, None]


def test_a_fight_hits_the_same_twin_when_a_forgotten_one_is_added(game):
    start = here(game)
    game("end_turn")
    game.enter("Gorgon", "Sentinel")
    game("fight", enemy=game.view.city[0].id)
    assert mended(game, added={start: [moves.Enter(villain="Sentinel")]}) == []
    assert game.city == [None, "Gorgon", "Sentinel", None, None]


def test_an_answer_is_not_given_to_another_question(game):
    game("twist")
    twist = here(game)
    game("answer", choice="Yes")
    conflicts = mended(game, changed={twist: moves.Enter(villain="Mr. Sinister Clones")})
    assert conflicts == ["The question that this answered is no longer asked."]
    assert game.city[1] is None


def test_an_answer_finds_its_question_behind_a_new_one(game):
    start = here(game)
    game("twist")
    game("answer", choice="Yes")
    assert mended(game, added={start: [moves.Enter(villain="Mr. Sinister Clones")]}) == []
    assert (game.view.scheme.stacked, game.view.question.kind) == (1, "clone")


def test_a_clone_keeps_its_shuffle(new):
    game = new(deal_sidekicks=True)
    game("clone_sidekick", name="Skids")
    first = here(game)
    game("clone_sidekick", name="Darwin")
    order = game.script.table.state.sidekicks
    assert mended(game, removed=frozenset({first})) == []
    assert game.script.table.state.sidekicks == (*order, "Skids")


def test_a_renamed_player_is_still_the_answer_and_keeps_a_typed_score(game):
    game.enter("Bonebreaker")
    game("answer", choice="Bo")
    game("correct", key="score:Bo", to=12)
    first = game.script.table.journal.entry(game.script.table.id, 1)
    assert mended(game, changed={1: move_of(game.script.table.game, first).but(players=("Ana", "Bob"))}) == []
    assert (game.view.preying["Bob"], game.view.scores["Bob"].vp) == (["Bonebreaker"], 12)
