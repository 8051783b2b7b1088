"""A right solution in Python, which `judge check` must accept under SWEA's stack limit."""
for case in range(1, int(input()) + 1):
    side = int(input())
    place = {}
    for y in range(side):
        for x, room in enumerate(map(int, input().split())):
            place[room] = y * (side + 1) + x  # The spare column keeps rows from wrapping round.
    start = best = count = 0
    for room in range(side * side, 0, -1):
        door = abs(place[room] - place.get(room + 1, place[room])) in (1, side + 1)
        count = count + 1 if door else 1
        if count >= best:
            start, best = room, count
    print(f"#{case} {start} {best}")
