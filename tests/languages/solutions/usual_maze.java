// A right solution as most people write it in Java. The tests put mistakes into it.
import java.util.*;

public class Main {
  static final int[][] STEPS = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};
  static int[][][] plates = new int[5][5][5];
  static int[][][] cube = new int[5][][];
  static boolean[] used = new boolean[5];
  static int best = 1000;

  static int[][] turned(int[][] from) {
    int[][] to = new int[5][5];
    for (int i = 0; i < 25; i++) to[i % 5][4 - i / 5] = from[i / 5][i % 5];
    return to;
  }

  static void search() {
    boolean[][][] seen = new boolean[5][5][5];
    Queue<int[]> queue = new ArrayDeque<>();
    for (queue.add(new int[4]); !queue.isEmpty(); ) {
      int[] from = queue.poll();
      if (from[0] + from[1] + from[2] == 12) best = Math.min(best, from[3]);
      for (int[] step : STEPS) {
        int z = from[0] + step[0], y = from[1] + step[1], x = from[2] + step[2];
        if (z < 0 || y < 0 || x < 0 || z > 4 || y > 4 || x > 4) continue;
        if (cube[z][y][x] == 0 || seen[z][y][x]) continue;
        seen[z][y][x] = true;
        queue.add(new int[] {z, y, x, from[3] + 1});
      }
    }
  }

  static void stack(int level) {
    if (level == 5 && cube[0][0][0] == 1 && cube[4][4][4] == 1) search();
    for (int plate = 0; plate < 5 && best > 12; plate++) {
      if (used[plate]) continue;
      used[plate] = true;
      for (int turn = 0; turn < 4; turn++) {
        cube[level] = plates[plate] = turned(plates[plate]);
        stack(level + 1);
      }
      used[plate] = false;
    }
  }

  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    for (int i = 0; i < 125; i++) plates[i / 25][i / 5 % 5][i % 5] = input.nextInt();
    stack(0);
    System.out.println(best == 1000 ? -1 : best);
  }
}
