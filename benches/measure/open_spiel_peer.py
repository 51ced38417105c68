"""Times OpenSpiel's alpha-beta on an empty board. Arguments: width, height, K."""

import signal
import sys
import time

import pyspiel
from open_spiel.python.algorithms import minimax

PATIENCE = 20


def give_up(*_):
    print(f"over {PATIENCE} s")
    sys.exit()


width, height, win = map(int, sys.argv[1:])
game = pyspiel.load_game("mnk", {"m": width, "n": height, "k": win})
signal.signal(signal.SIGALRM, give_up)
signal.alarm(PATIENCE)
start = time.perf_counter()
value, _ = minimax.alpha_beta_search(game, maximum_depth=width * height)
print(f"{time.perf_counter() - start:.1f} s, value {value:+.0f}")
