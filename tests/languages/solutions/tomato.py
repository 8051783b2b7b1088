"""A right solution in Python."""
import sys

width, depth, height = map(int, sys.stdin.readline().split())
row, layer = width + 1, (width + 1) * (depth + 1)
box = []  # With an empty cell after each row, an empty row after each layer, and an empty layer.
for z in range(height):
    for y in range(depth):
        box += [*map(int, sys.stdin.readline().split()), -1]
    box += [-1] * row
box += [-1] * layer
today = [i for i, cell in enumerate(box) if cell == 1]
day = -1
while today:
    day, tomorrow = day + 1, []
    for cell in today:
        for to in (cell - 1, cell + 1, cell - row, cell + row, cell - layer, cell + layer):
            if box[to] == 0:
                box[to] = 1
                tomorrow.append(to)
    today = tomorrow
print(-1 if 0 in box else day)
