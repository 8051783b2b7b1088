// A right solution in Java, which `judge check` must accept under SWEA's stack and memory limits.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Solution {
  static final StreamTokenizer INPUT =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int next() throws IOException {
    INPUT.nextToken();
    return (int) INPUT.nval;
  }

  public static void main(String[] arguments) throws IOException {
    for (int number = 1, cases = next(); number <= cases; number++) {
      int side = next();
      int[] place = new int[side * side + 2]; // A spare column keeps rows from wrapping round.
      for (int i = 0; i < side * side; i++) place[next()] = i + i / side;
      int start = 0, best = 0, count = 0;
      for (int room = side * side; room >= 1; room--) {
        int gap = Math.abs(place[room] - place[room + 1]);
        count = gap == 1 || gap == side + 1 ? count + 1 : 1;
        if (count >= best) {
          start = room;
          best = count;
        }
      }
      System.out.println("#" + number + " " + start + " " + best);
    }
  }
}
