"""A recursive search from every room, with memoization. The tests put mistakes into it."""
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def dfs(y, x):
    if counts[y][x] == 0:
        counts[y][x] = 1
        for dy, dx in STEPS:
            b, a = y + dy, x + dx
            if 0 <= b < N and 0 <= a < N and rooms[b][a] == rooms[y][x] + 1:
                counts[y][x] += dfs(b, a)
    return counts[y][x]


for case in range(1, int(input()) + 1):
    N = int(input())
    rooms = [list(map(int, input().split())) for y in range(N)]
    counts = [[0] * N for y in range(N)]
    count, start = min((-dfs(y, x), rooms[y][x]) for y in range(N) for x in range(N))
    print(f"#{case} {start} {-count}")
