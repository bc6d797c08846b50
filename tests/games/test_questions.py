"""Questions as players would ask them: the game, the question, and the entries that answer it. Model-labelled.

`pytest tests/games/test_questions.py -s` prints the figures in docs/log-and-search.md.
"""

import pytest

from assistant.core.glossary import Article, articles
from assistant.core.search.index import Index, Topic, index_of, search
from assistant.games import GAMES
from assistant.ui.commands import COMMANDS

FIRST = [
    ("champions", "stalwrt", "stalwart"),
    ("champions", "can two of us buy the same market card", "market"),
    ("champions", "what happens if we lose a scenario", "losing"),
    ("champions", "how many units do we get for winning", "units"),
    ("champions", "does groot lose growth counters when he has tough", "faq-tough"),
    ("champions", "can I change my deck in the expert campaign", "frozen-decks expert-campaign"),
    ("champions", "I died but my team won, what now", "elimination"),
    ("champions", "can I thwart with a patrol minion on me", "patrol"),
    ("champions", "how much does healing cost between games", "paid-heal"),
    ("champions", "can I exhaust the milano if someone else controls it", "faq-milano"),
    ("legendary", "can I shatter the mastermind", "shatter-mastermind"),
    ("legendary", "who breaks ties for prey", "prey-ties"),
    ("legendary", "do sidekicks count for tactical formation", "played-sidekick tactical-formation"),
    ("legendary", "no copy in the HQ to clone", "clone"),
    ("legendary", "how many sidekicks can I recruit a turn", "sidekicks"),
    ("legendary", "can I combine attack from different heroes in a duel", "chivalrous-duel"),
    ("legendary", "when does the scheme flip", "veiled-scheme"),
    ("united", "what order do the bams go in", "stacked-bam"),
    ("united", "what happens when magik knocks out a hero", "banishment"),
    ("united", "how do we train hope", "train-hope"),
    ("united", "can I play as cyclops in the phoenix campaign", "locked-heroes"),
    ("united", "how many action tokens do heroes start with in super villain mode", "super-villain-campaign"),
    ("united", "do I lose my training cards when KO'd", "training-ko"),
    ("united", "why can't we damage veranke", "veranke"),
    ("united", "how many turns do we get against the skrulls with 2 players", "skrulls-turns"),
    ("united", "training deck ran out", "training-last-card"),
    ("united", "token doesn't fit the dna track", "dna"),
    ("united", "how to complete reset timeline", "reset-timeline"),
    ("united", "x-man starting hand", "x-man"),
    ("united", "does dark beast bam when a hero is KO'd", "dna-ko"),
]
HELD_OUT = [
    ("champions", "my friend is groot, can I still play the groot ally", "faq-unique"),
    ("champions", "rockets gun is out of ammo do I discard it", "faq-charges"),
    ("champions", "do bought cards count towards the 50 card limit", "market decks"),
    ("champions", "which extra cards go in after beating the head hunter twice", "headhunter"),
    ("champions", "does peircing get through tough", "piercing"),
    ("legendary", "do I round up or down when halving", "shatter"),
    ("legendary", "can another player kill the villain thats hunting me", "prey"),
    ("legendary", "does the copy I gain clone itself again", "when-recruited"),
    ("legendary", "where does deathstrike go after she finishes", "lady-deathstrike"),
    ("united", "how much life does the third phoenix villain have", "phoenix-health"),
    ("united", "what do emmas crisis tokens do", "emma-crisis"),
    ("united", "is there a limit on how many training cards I can hold", "training-use"),
    ("united", "skrull would heal from a super villian card", "skrulls-super-villain"),
    ("united", "no room for a thug against dark beast", "gene-pool"),
    ("united", "can xman put a discarded card on top", "x-man-discard"),
]
"""Never tune the ranking or the glossaries on these."""
OTHER_BOXES = [
    ("champions", "can I play two heroes on my own", "two-heroes"),
    ("champions", "what does heroic mode add", "heroic-mode"),
    ("champions", "which villain is active in wrecking crew", "active-villain"),
    ("champions", "someone cant come tonight", "sitting-out"),
    ("champions", "how does the reputation track work", "sinister-reputation"),
    ("champions", "what do delay counters do", "hydra-delay"),
    ("legendary", "what does teleport do", "teleport"),
    ("legendary", "how does berserk work", "berserk"),
    ("legendary", "what is a divided card", "divided-card"),
    ("legendary", "how do traps work", "traps"),
    ("united", "how does solo mode work", "solo"),
    ("united", "what does the hard challenge remove", "challenges"),
    ("united", "when can I use a locations effect", "location-effects"),
    ("united", "do I lose on a KO when playing alone", "solo-ko"),
]


@pytest.fixture(scope="module")
def indexes():
    commands = Index(Topic("command", Article(each.title, each.title, f"In the {each.menu} menu")) for each in COMMANDS)
    return [*(index_of(listing) for listing in (*GAMES, None)), commands]


def missed(questions, indexes, *, game_open, within=3):
    for family, question, answers in questions:
        assert set(answers.split()) <= articles(family).keys()
        found = search(question, indexes, family if game_open else "home")[:within]
        if not any(topic.family == family and topic.article.id in answers.split() for topic in found):
            yield question, [topic.article.id for topic in found]


@pytest.mark.parametrize("game_open", [True, False], ids=["game open", "from Home"])
@pytest.mark.parametrize(
    ("questions", "least"), [(FIRST, 29), (HELD_OUT, 13), (OTHER_BOXES, 10)], ids=["first", "held out", "other boxes"]
)
def test_the_answer_is_in_the_first_three(indexes, questions, least, game_open):
    misses = list(missed(questions, indexes, game_open=game_open))
    first = len(questions) - len(list(missed(questions, indexes, game_open=game_open, within=1)))
    print(f"{len(questions) - len(misses)} of {len(questions)} in the first three, {first} first; missed: {misses}")
    assert len(questions) - len(misses) >= least, misses
