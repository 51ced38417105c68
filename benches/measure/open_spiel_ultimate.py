"""OpenSpiel's MCTS plays O in ultimate, in the words of line mode. Arguments: who starts, a seed."""

import sys

import pyspiel

SIMULATIONS = 25_000

first, seed = sys.argv[1], int(sys.argv[2])
marks = "XO" if first == "X" else "OX"
game = pyspiel.load_game("ultimate_tic_tac_toe")
rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
bot = pyspiel.MCTSBot(game, rollouts, 1.4, SIMULATIONS, 1000, True, seed, False)
state = game.new_initial_state()


def is_choosing_a_board():
    """Where any small board will do, OpenSpiel makes the choice an action of its own."""
    return state.child(state.legal_actions()[0]).current_player() == state.current_player()


place, number = None, 0
while not state.is_terminal():
    number += 1
    if marks[state.current_player()] == "O":
        board = place
        if is_choosing_a_board():
            board = bot.step(state)
            state.apply_action(board)
        place = bot.step(state)
        column, row = board % 3 * 3 + place % 3, board // 3 * 3 + place // 3
        print(f"{number}. O {'abcdefghi'[column]}{row + 1}", flush=True)
    else:
        cell = input()
        column, row = ord(cell[0]) - ord("a"), int(cell[1]) - 1
        if is_choosing_a_board():
            state.apply_action(row // 3 * 3 + column // 3)
        place = row % 3 * 3 + column % 3
    state.apply_action(place)

result = state.returns()[0]
print("Draw" if result == 0 else f"{marks[result < 0]} wins", flush=True)
