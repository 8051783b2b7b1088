"""A right solution as most people write it in Python. The tests put mistakes into it."""
from collections import deque

STEPS = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)]


def spread(box, starts):
    queue = deque(starts)
    while queue:
        z, y, x = queue.popleft()
        for dz, dy, dx in STEPS:
            c, b, a = z + dz, y + dy, x + dx
            if 0 <= c < H and 0 <= b < N and 0 <= a < M and box[c][b][a] == 0:
                box[c][b][a] = box[z][y][x] + 1
                queue.append((c, b, a))


M, N, H = map(int, input().split())
box = [[list(map(int, input().split())) for y in range(N)] for z in range(H)]
ripe = [(z, y, x) for z in range(H) for y in range(N) for x in range(M) if box[z][y][x] == 1]
spread(box, ripe)
cells = [cell for layer in box for row in layer for cell in row]
print(-1 if 0 in cells else max(cells) - 1)
