"""Starting the game, and passing the turn."""

from assistant.core.play import Play
from assistant.games.legendary.rules import cards, deck, faces, facts, moves, prey, shatter, sidekicks
from assistant.games.legendary.rules.boosts import stand_in
from assistant.games.legendary.rules.checklist import henchmen_entering
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.ending import ended, judged
from assistant.games.legendary.rules.outside import spring_traps
from assistant.games.legendary.rules.pack import composed, scheme_rules
from assistant.games.legendary.rules.setup import draw, remember_typed
from assistant.games.legendary.rules.state import DeckCount, GameState, Pile, Turn
from assistant.games.legendary.rules.villains import arrive


def start(move: moves.NewGame, play: Play) -> GameState:
    setup = draw(move, play)
    scheme = cards.scheme(setup.scheme, move.content)
    state = composed(GameState)(
        facts=move.facts,
        content=move.content,
        setup=setup,
        scheme=setup.scheme,
        stacked=scheme.stacked,
        sidekicks=sidekicks.fresh_stack(setup, play),
        piles=dict.fromkeys(setup.players, Pile()),
        mirrored=move.city,
        tactics_left=0 if scheme.changes.tactics_in_deck else setup.tactics,
        deck=DeckCount(exact=not scheme.split_city),
    )
    leader = state.leader
    printed: int | None = leader.epic_attack if setup.epic else leader.attack
    vp = leader.vp or facts.recalled(state.facts, "vp", leader.name, move.mastermind_vp)
    if not leader.box:
        state = facts.learn(state, play, leader.name, attack=move.mastermind_attack, vp=move.mastermind_vp)
        printed = facts.recalled(state.facts, "attack", leader.name, move.mastermind_attack)
    if not state.plot.box:
        state = facts.learn(state, play, setup.scheme, twists=move.scheme_twists)
    state = remember_typed(state, move, play)
    state, _ = state.joined_by(leader.name, play, kind="mastermind", printed=printed, vp=vp)
    play.label = "Set up"
    first = "" if setup.solo else f" {state.player} goes first."
    play.note(f"You face {'Epic ' if setup.epic else ''}{leader.name} and “{setup.scheme}”.{first}", "set-up")
    if solo := setup.solo:
        play.note(f"{solo.title}: {solo.others}", "solo")
        if groups := stand_in(state):
            named = f"{groups[0]} Henchmen" if groups[0] in leader.leads_henchmen else groups[0]
            play.note(f"Where {leader.name}'s cards name {named}, they mean {groups[1]}.", "solo-leads")
        if setup.henchmen and setup.henchmen[0] in cards.villains(move.content):
            for _ in range(henchmen_entering(setup)):
                state = arrive(state, setup.henchmen[0], play, city=move.city)
    if state.plot.split_city and move.city:
        play.note("This Scheme has several cities, and the app mirrors only one row of Villains.", "city")
    _begin_turn(state, play)
    return faces.adapted(state, play)


def warming_up(state: GameState) -> bool:
    players = len(state.setup.players)
    return editions()[state.setup.edition].rows[players - 1].warm_up and state.turns < players


def _begin_turn(state: GameState, play: Play) -> None:
    if warming_up(state):
        play.instruct(f"{state.player}'s turn: play no Villain Deck card in the first round.", "turn")
    else:
        play.instruct(
            f"{state.player}'s turn: play the top card of the {state.setup.word('Villain Deck')}.",
            "turn",
            key=deck.PLAY_A_CARD,
        )


def end_turn(state: GameState, _move: moves.EndTurn, play: Play) -> GameState:
    player = state.player
    play.label = f"End {player}'s turn"
    play.new_turn()
    if state.result:
        play.note("The game is over.", "scoring")
        return state.but(closed=True, questions=())
    hunters = [enemy for enemy in state.enemies if enemy.preying_on == player]
    dropped, state = state.questions, state.but(questions=())
    if state.mirrored is False:
        state = state.but(deck=state.deck.but(exact=False))
    if hunters:
        play.instruct(f"{player}, first discard and draw your new hand.", "finish-the-prey")
    for enemy in hunters:
        state = prey.finish(state, enemy, play)
    state = spring_traps(state, play)
    state = judged(scheme_rules(state).turn_ended(state, play), play)
    if state.result:
        return state
    if state.last_turn:
        return ended(state, "draw", "A deck ran out, and neither side won.", play, ending="last-turn")
    seat = state.seat if state.turn.again else (state.seat + 1) % len(state.setup.players)
    state = state.but(seat=seat, turns=state.turns + 1, turn=Turn())
    play.note(f"{player}'s turn ended.", "turn")
    _begin_turn(state, play)
    for question in dropped:
        play.note(f"Left unanswered: {question.text}", question.rule)
    return shatter.wear_off(state, play)


def set_turn(state: GameState, move: moves.SetTurn, play: Play) -> GameState:
    player = state.named_player(move.player)
    play.note(f"It is {player}'s turn: set by hand, so no Prey is Finished.", "correction")
    if player == state.player:
        return state
    play.new_turn()
    return shatter.wear_off(state.but(seat=state.setup.players.index(player), turn=Turn()), play)


def mirror(state: GameState, move: moves.Mirror, play: Play) -> GameState:
    """Only says so: `game.py` throws the switch, as it does for every move that has a `city`."""
    play.label = "Mirror the city" if move.city else "Stop mirroring the city"
    play.note("The app now mirrors the city." if move.city else "The app no longer mirrors the city.", "city")
    return state
