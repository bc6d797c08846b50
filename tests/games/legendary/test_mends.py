"""Later moves keep their meaning when an earlier one is mended."""

from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import move_of
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.references import choices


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


def test_a_conflict_names_an_enemy_without_its_number(game):
    game.enter("Gorgon")
    first = here(game)
    game.enter("Sentinel")
    second = here(game)
    game.enter("Sentinel")
    for enemy in ("Gorgon #1", "Sentinel #1"):
        game("shatter", enemy=enemy)
    game("play_sidekick", name="Rockslide", force=True)
    game("answer", choice="Gorgon #1")
    assert mended(game, removed=frozenset({first, second})) == [
        "Gorgon is not in play.",
        "That copy of Sentinel is not in play.",
        "That Gorgon is not among the answers to “Which Villain does Rockslide Shatter?”",
    ]


def test_copies_outside_the_city_are_told_apart_in_forms_and_answers(new):
    game = new(mastermind="Bastion")
    game.times(2, "strike")
    for player in ("Ana", "Bo"):
        game("enter", villain="Bonebreaker", prey_on=player)
    game("bystander")
    table, sentinels = game.script.table, ["Prime Sentinel (1 of 2)", "Prime Sentinel (2 of 2)"]
    assert list(choices(table.state, "enemy"))[1:] == [*sentinels, "Bonebreaker, by Ana", "Bonebreaker, by Bo"]
    assert [answer.label for answer in table.to_do[-1].answers] == ["Bastion", *sentinels]
    labels = [value.label for value in table.game.values(table.state).values()]
    assert len(set(labels)) == len(labels)
