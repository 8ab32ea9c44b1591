"""A right solver for Codeforces 362A. Try: jointgraph verify -- python3 right.py"""

import sys

Square = tuple[int, int]


def distances(board: dict[Square, str], start: Square) -> dict[Square, int]:
    found, queue = {start: 0}, [start]
    for row, col in queue:
        for square in [(row + down, col + right) for down in (-2, 2) for right in (-2, 2)]:
            if square in board and square not in found:
                found[square] = found[row, col] + 1
                queue.append(square)
    return found


def can_meet(board: dict[Square, str]) -> bool:
    a, b = (distances(board, square) for square, cell in board.items() if cell == "K")
    return any(board[square] != "#" and (a[square] - b[square]) % 2 == 0 for square in a.keys() & b)


rows = sys.stdin.read().split()[1:]
for top in range(0, len(rows), 8):
    cells = {(row, col): rows[top + row][col] for row in range(8) for col in range(8)}
    print("YES" if can_meet(cells) else "NO")
