"""A right solution as most people write it in Python. The tests put mistakes into it."""
from collections import deque
from itertools import permutations, product

STEPS = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)]


def turned(plate):
    return [[plate[4 - x][y] for x in range(5)] for y in range(5)]


def route(cube):
    moves = {(0, 0, 0): 0}
    queue = deque(moves)
    while queue:
        z, y, x = queue.popleft()
        for dz, dy, dx in STEPS:
            c, b, a = to = z + dz, y + dy, x + dx
            if 0 <= c < 5 and 0 <= b < 5 and 0 <= a < 5 and cube[c][b][a] and to not in moves:
                moves[to] = moves[z, y, x] + 1
                queue.append(to)
    return moves.get((4, 4, 4), 1000)


def solve(plates):
    best = 1000
    for order in permutations(plates):
        for cube in product(*order):
            if cube[0][0][0] and cube[4][4][4]:
                best = min(best, route(cube))
                if best == 12:
                    return best
    return best


plates = [[[list(map(int, input().split())) for y in range(5)]] for z in range(5)]
for turns in plates:
    for turn in range(3):
        turns.append(turned(turns[-1]))
answer = solve(plates)
print(-1 if answer == 1000 else answer)
