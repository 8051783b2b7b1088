// A right solution as most people write it in Java. The tests put mistakes into it.
import java.io.*;
import java.util.*;

public class Main {
  static final int[][] STEPS = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};

  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer line = new StringTokenizer(input.readLine());
    int m = Integer.parseInt(line.nextToken());
    int n = Integer.parseInt(line.nextToken());
    int h = Integer.parseInt(line.nextToken());
    int[][][] box = new int[h][n][m];
    Queue<int[]> queue = new ArrayDeque<>();
    int unripe = 0;
    for (int z = 0; z < h; z++) {
      for (int y = 0; y < n; y++) {
        line = new StringTokenizer(input.readLine());
        for (int x = 0; x < m; x++) {
          box[z][y][x] = Integer.parseInt(line.nextToken());
          if (box[z][y][x] == 0) unripe++;
          if (box[z][y][x] == 1) queue.add(new int[] {z, y, x});
        }
      }
    }
    int days = 0;
    for (; unripe > 0 && !queue.isEmpty(); days++) {
      int today = queue.size();
      for (int i = 0; i < today; i++) {
        int[] from = queue.poll();
        for (int[] step : STEPS) {
          int z = from[0] + step[0], y = from[1] + step[1], x = from[2] + step[2];
          if (z < 0 || y < 0 || x < 0 || z >= h || y >= n || x >= m || box[z][y][x] != 0) continue;
          box[z][y][x] = 1;
          unripe--;
          queue.add(new int[] {z, y, x});
        }
      }
    }
    System.out.println(unripe > 0 ? -1 : days);
  }
}
