"""A subtly wrong solver for Codeforces 362A. Try: jointgraph verify -- python3 wrong.py"""

import sys

Board = dict[complex, str]
LEAPS = [2 + 2j, 2 - 2j, -2 + 2j, -2 - 2j]


def can_meet(board: Board) -> bool:
    """Spread both knights a move at a time, and look for a good square in both frontiers."""
    frontiers = [{square} for square, cell in board.items() if cell == "K"]
    seen = [set(frontier) for frontier in frontiers]
    while all(frontiers):
        if any(board[square] != "#" for square in frontiers[0] & frontiers[1]):
            return True
        for frontier, visited in zip(frontiers, seen):
            reached = {square + leap for square in frontier for leap in LEAPS} & board.keys()
            frontier.clear()
            frontier |= reached - visited
            visited |= reached
    return False


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    lines = [next(words) for _ in range(8)]
    cells = {complex(x, y): cell for y, line in enumerate(lines) for x, cell in enumerate(line)}
    print("YES" if can_meet(cells) else "NO")
