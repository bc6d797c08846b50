"""Starting the game, and passing the turn."""

from assistant.core.play import Play
from assistant.games.legendary.rules import cards, facts, moves, prey, shatter, sidekicks
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.ending import ended, judged
from assistant.games.legendary.rules.setup import draw
from assistant.games.legendary.rules.state import Legendary, Pile, Turn
from assistant.games.legendary.rules.twists import offers_lapse
from assistant.games.legendary.rules.villains import arrive


def start(move: moves.NewGame, play: Play) -> Legendary:
    setup = draw(move, play)
    state = Legendary(
        facts=move.facts,
        setup=setup,
        scheme=setup.scheme,
        stacked=cards.scheme(setup.scheme).stacked,
        sidekicks=sidekicks.fresh_stack(setup, play),
        piles=dict.fromkeys(setup.players, Pile()),
    )
    leader = state.leader
    printed: int | None = leader.epic_attack if setup.epic else leader.attack
    vp: int | None = leader.vp
    if not leader.box:
        state = facts.learn(state, play, leader.name, attack=move.mastermind_attack, vp=move.mastermind_vp)
        printed = facts.recalled(state.facts, "attack", leader.name, move.mastermind_attack)
        vp = facts.recalled(state.facts, "vp", leader.name, move.mastermind_vp)
    if not state.plot.box:
        state = facts.learn(state, play, setup.scheme, twists=move.scheme_twists)
    state, _ = state.joined_by(leader.name, play, kind="mastermind", printed=printed, vp=vp)
    play.label = "Set up"
    first = "" if setup.solo else f" {state.player} goes first."
    play.note(f"You face {'Epic ' * setup.epic}{leader.name} and “{setup.scheme}”.{first}", "set-up")
    if solo := setup.solo:
        play.note(f"{solo.title}: {solo.others}", "solo")
        if setup.henchmen[0] in cards.villains():
            for _ in range(solo.henchmen_entering):
                state = arrive(state, setup.henchmen[0], play, city=move.city)
    return state


def warming_up(state: Legendary) -> bool:
    players = len(state.setup.players)
    return editions()[state.setup.edition].rows[players - 1].warm_up and state.turns < players


def end_turn(state: Legendary, _move: moves.EndTurn, play: Play) -> Legendary:
    player = state.player
    play.label = f"End {player}'s turn"
    if state.result:
        play.note("The game is over: count the Victory Piles.", "scoring")
        return state.but(closed=True, questions=())
    hunters = [enemy for enemy in state.enemies if enemy.preying_on == player]
    dropped, state = state.questions, state.but(questions=())
    if hunters:
        play.note(f"First, {player} discards and draws a new hand.", "finish-the-prey")
    for enemy in hunters:
        state = prey.finish(state, enemy, play)
    state = judged(offers_lapse(state, play), play)
    if state.result:
        return state
    if state.last_turn:
        return ended(state, "draw", "A deck ran out, and neither side won.", play)
    seat = state.seat if state.turn.again else (state.seat + 1) % len(state.setup.players)
    state = state.but(seat=seat, turns=state.turns + 1, turn=Turn())
    first = "no Villain Deck card in the first round" if warming_up(state) else "play the top card of the Villain Deck"
    play.note(f"{state.player}'s turn: {first}.", "turn")
    for question in dropped:
        play.note(f"Left unanswered: {question.text}", question.rule)
    return shatter.wear_off(state, play)


def set_turn(state: Legendary, move: moves.SetTurn, play: Play) -> Legendary:
    player = state.named_player(move.player)
    play.note(f"It is {player}'s turn: set by hand, so no Prey is Finished.", "correction")
    if player == state.player:
        return state
    return shatter.wear_off(state.but(seat=state.setup.players.index(player), turn=Turn()), play)
