#include <algorithm>
#include <numeric>

#include "problems/square_room/model.h"

namespace square_room {
namespace {

Grid in_reading_order(int side) {
  Grid rooms({side, side, 1});
  std::iota(rooms.cells.begin(), rooms.cells.end(), 1);
  return rooms;
}

Grid shuffled(Random& random, int side) {
  Grid rooms = in_reading_order(side);
  random.shuffle(rooms.cells);
  return rooms;
}

// Fills the grid with random walks of 1 to `longest` rooms, and numbers them in a random order.
Grid runs(Random& random, int side, int longest) {
  Grid rooms({side, side, 1});
  std::vector<std::vector<int>> walks;
  for (int first = 0; first < rooms.size(); ++first) {
    if (rooms[first] != 0) continue;
    std::vector<int>& walk = walks.emplace_back();
    std::vector<int> free{first};
    for (int left = random.between(1, longest); left > 0 && !free.empty(); --left) {
      random.shuffle(free);
      walk.push_back(free.front());
      rooms[walk.back()] = 1;
      free.clear();
      rooms.for_each_neighbour(walk.back(), [&](int next) {
        if (rooms[next] == 0) free.push_back(next);
      });
    }
    if (random.chance(0.5)) std::reverse(walk.begin(), walk.end());
  }
  random.shuffle(walks);
  int number = 0;
  for (const std::vector<int>& walk : walks) {
    for (const int cell : walk) rooms[cell] = ++number;
  }
  return rooms;
}

Grid short_runs(Random& random, int side) { return runs(random, side, 8); }

// Low numbers on the black squares of a chessboard and high ones on the white leave at most one
// door, so a few tries find a grid with none. Every 2 x 2 grid has a door.
Grid no_move(Random& random, int side) {
  for (;;) {
    std::vector<int> order = shuffled(random, side).cells;
    std::stable_partition(order.begin(), order.end(),
                          [side](int i) { return ((i - 1) / side + (i - 1) % side) % 2 == 0; });
    Grid rooms({side, side, 1});
    int number = 0;
    for (const int i : order) rooms[i - 1] = ++number;
    if (side == 2 || solve(rooms).count == 1) return rooms;
  }
}

Grid backwards(Grid rooms) {
  for (int& number : rooms.cells) number = rooms.size() + 1 - number;
  return rooms;
}

// Like the one large case of SWEA's download: most paths are one row, some are three or five, and
// the longest is eleven. A search from every room takes nine million steps here, as it does there.
Grid bands(Random& random) {
  std::vector<int> heights(135, 1);
  heights.insert(heights.end(), 13, 3);
  heights.insert(heights.end(), {5, 5, 5, kRealPath / kRealSide});
  random.shuffle(heights);
  // Each band snakes from its top left corner, far from where the band above it ended.
  Grid rooms = in_reading_order(kRealSide);
  auto band = rooms.cells.begin();
  for (const int height : heights) {
    for (int y = 1; y < height; y += 2)
      std::reverse(band + y * kRealSide, band + (y + 1) * kRealSide);
    band += height * kRealSide;
  }
  return rooms;
}

// As in SWEA's download: N from 2 to 67, with a move but no path of more than 45 rooms.
Grid mild_rooms(Random& random, int side) {
  for (;;) {
    Grid rooms = random.chance(0.5) ? varied_rooms(random, side) : runs(random, side, side);
    const int count = solve(rooms).count;
    if (1 < count && count <= 45) return rooms;
  }
}

// Whatever the first case leaves behind in an array, the second one's only door is in its last
// cells and has its highest numbers. Together they have no more rooms than one case of N = 1000.
Cases two_large_cases() {
  constexpr int kSide = 700;
  Random random(1);  // The same for every seed.
  Cases cases = {short_runs(random, kSide), no_move(random, kSide)};
  Grid& rooms = cases.back();
  for (const int room : {rooms.size() - 1, rooms.size()}) {
    std::swap(rooms[room - 1], rooms[rooms.find(room)]);
  }
  return cases;
}

Grid plain_snake(Random& /*random*/, int side) { return snake(side); }
Grid column_snake(Random& /*random*/, int side) {
  return backwards(with_axes_swapped(snake(side), 0, 1));
}

// So many cases of one kind, with a name such as "3 x N = 1000, snake".
Shape cases_of(int count, int side, const std::string& kind, Grid (*rooms)(Random&, int),
               const Purpose& purpose = {}) {
  const auto make = [=](Random& random) {
    Cases cases;
    for (int i = 0; i < count; ++i) cases.push_back(rooms(random, side));
    return text(cases);
  };
  const std::string times = count > 1 ? std::to_string(count) + " x " : "";
  return {times + "N = " + std::to_string(side) + ", " + kind, make, purpose};
}

}  // namespace

Shape like_the_download() {
  const auto make = [](Random& random) {
    Cases cases;
    for (const int side : {2, 45, 67}) cases.push_back(mild_rooms(random, side));
    while (cases.size() < 26) {
      cases.push_back(mild_rooms(random, random.between(2, random.one_of({9, 45}))));
    }
    cases.push_back(bands(random));
    random.shuffle(cases);
    return text(cases, " \n");
  };
  return {"27 cases, N up to 200", make};
}

Grid snake(int side) {
  Grid rooms = in_reading_order(side);
  for (int y = 1; y < side; y += 2) {
    const auto row = rooms.cells.begin() + rooms.index({0, y, 0});
    std::reverse(row, row + side);
  }
  return rooms;
}

Grid varied_rooms(Random& random, int side) {
  const int kind = random.between(1, 10);
  if (kind <= 2) return shuffled(random, side);
  if (kind == 3) return no_move(random, side);
  if (kind <= 7) return runs(random, side, random.one_of({2, 3, 8, side * side}));  // Many ties.
  Grid rooms = kind == 8 ? in_reading_order(side) : snake(side);
  for (int swaps = random.between(0, 2); swaps > 0; --swaps) {
    const int cell = random.between(0, rooms.size() - 1);
    std::swap(rooms[cell], rooms[random.between(0, rooms.size() - 1)]);
  }
  if (random.chance(0.5)) rooms = backwards(rooms);
  return random.chance(0.5) ? with_axes_swapped(rooms, 0, 1) : rooms;
}

Cases varied_case(Random& random, int max_side) {
  Cases cases;
  for (int count = random.one_of({1, 1, 2, 3}); count > 0; --count) {
    cases.push_back(varied_rooms(random, random.between(1, max_side)));
  }
  return cases;
}

// In the 2 x 2 grid, the path 1, 2 seems to go on through the 3 that the case before left below it,
// or, in the second pair, to its right.
std::vector<Shape> designed_cases() {
  const auto make = [](Random&) {
    Grid larger({3, 3, 1});
    larger.cells = {1, 6, 7, 2, 5, 8, 3, 4, 9};
    Grid smaller({2, 2, 1});
    smaller.cells = {1, 3, 2, 4};
    return text(
        {larger, smaller, with_axes_swapped(larger, 0, 1), with_axes_swapped(smaller, 0, 1)});
  };
  const Purpose purpose = {"a border that is not written again", {Verdict::kWrongAnswer}};
  return {{"a small case after a larger one", make, purpose}};
}

// No input has more than a million rooms, since SWEA's second is for a whole file. N = 200 comes
// before 1000, so that a failure at 1000 means that 200 passed.
std::vector<Shape> check_shapes() {
  const Purpose too_small = {"an array that is too small", {Verdict::kRuntimeError}};
  const Purpose too_deep = {"recursion that goes too deep", {Verdict::kRuntimeError}};
  const Purpose partly_cleared = {"an array that is only partly cleared between cases",
                                  {Verdict::kWrongAnswer}};
  std::vector<Shape> shapes{like_the_download()};
  for (const int n : {kRealSide, 1000}) {
    shapes.push_back(cases_of(1, n, "shuffled", shuffled, too_small));
    shapes.push_back(cases_of(1, n, "short runs", short_runs, too_small));
    shapes.push_back(cases_of(1, n, "no move", no_move));
    shapes.push_back(cases_of(1, n, "snake", plain_snake, too_deep));
    shapes.push_back(cases_of(1, n, "snake up the columns", column_snake, too_deep));
  }
  shapes.push_back(
      {"two cases of N = 700", [](Random&) { return text(two_large_cases()); }, partly_cleared});
  return shapes;
}

std::vector<Shape> bench_shapes() {
  std::vector<Shape> shapes = {
      cases_of(3, 1000, "shuffled", shuffled),    cases_of(3, 1000, "short runs", short_runs),
      cases_of(3, 1000, "snake", plain_snake),    cases_of(1500, 45, "shuffled", shuffled),
      cases_of(150, 140, "shuffled", shuffled),   cases_of(15, 440, "shuffled", shuffled),
      cases_of(100'000, 3, "shuffled", shuffled), like_the_download(),
      cases_of(1, 1000, "shuffled", shuffled),    cases_of(1, 3163, "shuffled", shuffled),
  };
  shapes.back().ten_times = "N = 1000, shuffled";
  return shapes;
}

}  // namespace square_room
