/* A right solution in C. It reads a file unless ONLINE_JUDGE is defined, as many do. */
#include <stdio.h>

int box[102 * 102 * 102]; /* 0 empty, -1 unripe, or the day plus one; with a border. */
int queue[1000000];

int main(void) {
#ifndef ONLINE_JUDGE
  if (!freopen("input.txt", "r", stdin)) return 1;
#endif
  const int steps[] = {1, -1, 102, -102, 102 * 102, -102 * 102};
  int width, depth, height, cell, tail = 0, unripe = 0, day = 0;
  if (scanf("%d %d %d", &width, &depth, &height) != 3) return 1;
  for (int i = 0; i < width * depth * height && scanf("%d", &cell) == 1; i++) {
    const int at = ((i / width / depth + 1) * 102 + i / width % depth + 1) * 102 + i % width + 1;
    if (cell == 0) box[at] = -1, unripe++;
    if (cell == 1) box[at] = 1, queue[tail++] = at;
  }
  for (int head = 0; head < tail; head++) {
    day = box[queue[head]] - 1;
    for (int d = 0; d < 6; d++) {
      const int to = queue[head] + steps[d];
      if (box[to] == -1) box[to] = day + 2, unripe--, queue[tail++] = to;
    }
  }
  printf("%d\n", unripe > 0 ? -1 : day);
}
