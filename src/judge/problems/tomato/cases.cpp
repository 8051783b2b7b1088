#include <algorithm>

#include "problems/tomato/model.h"

namespace tomato {
namespace {

constexpr Grid::Point kFull = {100, 100, 100};

// `ripe_share` is the share of the tomatoes, not of the cells.
Grid random_box(Random& random, Grid::Point sides, double empty_share, double ripe_share) {
  Grid box(sides);
  for (int& cell : box.cells) {
    cell = random.chance(empty_share) ? kEmpty : random.chance(ripe_share) ? kRipe : kUnripe;
  }
  return box;
}

Grid with_ripe(Grid box, Grid::Point point) {
  box.at(point) = kRipe;
  return box;
}

// Takes out the tomatoes that would never ripen, so that the answer is not -1.
Grid all_reachable(Grid box) {
  const Grid days = ripen(box).distance;
  for (int i = 0; i < box.size(); ++i) {
    if (days[i] == Flood::kNever) box[i] = kEmpty;
  }
  return box;
}

// An open box whose last cell is walled in.
Grid last_cell_cut_off(Grid::Point sides) {
  Grid box = with_ripe(Grid(sides), {0, 0, 0});
  box.for_each_neighbour(box.size() - 1, [&](int next) { box[next] = kEmpty; });
  return box;
}

Grid checkerboard(Grid::Point sides) {
  Grid box(sides);
  for (int i = 0; i < box.size(); ++i) {
    const auto [x, y, z] = box.point(i);
    box[i] = (x + y + z) % 2 == 0 ? kRipe : kUnripe;
  }
  return box;
}

const Purpose kStopsShort = {"an array or a loop that stops short of 100",
                             {Verdict::kWrongAnswer, Verdict::kRuntimeError}};
const Purpose kSmallQueue = {"a queue that overflows, since cells are marked too late",
                             {Verdict::kRuntimeError}};

Shape fixed(const std::string& name, Grid (*box)(Grid::Point), const Purpose& purpose = {}) {
  return {name, [=](Random&) { return text(box(kFull)); }, purpose};
}

Shape one_ripe(const std::string& name, Grid::Point sides, Grid::Point ripe,
               const Purpose& purpose = {}) {
  return {name, [=](Random&) { return text(with_ripe(Grid(sides), ripe)); }, purpose};
}

Shape mixed(const std::string& name, double empty_share, double ripe_share,
            const Purpose& purpose = {}) {
  return {name, [=](Random& r) { return text(random_box(r, kFull, empty_share, ripe_share)); },
          purpose};
}

std::vector<Shape> full_size_shapes() {
  const auto with_gaps = [](Random& r) {
    return text(all_reachable(with_ripe(random_box(r, kFull, 0.2, 0), {1, 1, 1})));
  };
  return {
      one_ripe("one ripe in a corner", kFull, {0, 0, 0}),
      one_ripe("one ripe in the centre", kFull, {50, 50, 50}),
      mixed("0.1% ripe, scattered", 0, 0.001),
      {"20% empty, all reachable", with_gaps},
      mixed("60% empty, a few ripe", 0.6, 0.00002),
      mixed("a third of each", 1.0 / 3, 0.5),
      fixed("snake", snake),
      {"tree of corridors", [](Random& r) { return text(tree(r, kFull)); }},
  };
}

}  // namespace

Grid varied_box(Random& random, Grid::Point sides) {
  const double empty_share = random.one_of({0.0, 0.1, 0.3, 0.5, 0.65});
  const double ripe_share = random.one_of({0.0, 0.0, 0.0, 0.0, 0.02, 0.2, 0.6, 1.0});
  Grid box =
      random.chance(0.15) ? snake(sides) : random_box(random, sides, empty_share, ripe_share);
  for (int ripe = random.one_of({0, 1, 1, 2, 3}); ripe > 0; --ripe) {
    box[random.between(0, box.size() - 1)] = kRipe;
  }
  return random.chance(0.6) ? all_reachable(box) : box;
}

Grid varied_case(Random& random, int max_side) {
  Grid::Point sides = {random.between(2, max_side), random.between(2, max_side),
                       random.between(1, max_side)};
  if (max_side > 4 && random.chance(0.2)) {  // Lopsided.
    sides[static_cast<std::size_t>(random.between(0, 2))] = random.one_of({33, 65, 99, 100});
  }
  for (;;) {
    Grid box = varied_box(random, sides);
    if (has_tomato(box)) return box;
  }
}

// One corridor, ripe at its start, along every other row of every other layer.
Grid snake(Grid::Point sides) {
  Grid box(sides, kEmpty);
  Grid::Point head = {0, 0, 0};
  Grid::Point heading = {1, 1, 1};
  const auto dig = [&](std::size_t axis, int steps) {
    const int target = head[axis] + steps * heading[axis];
    if (target < 0 || target >= sides[axis]) {
      heading[axis] = -heading[axis];
      return false;
    }
    while (head[axis] != target) {
      head[axis] += heading[axis];
      box.at(head) = kUnripe;
    }
    return true;
  };
  while (dig(0, 1) || dig(1, 2) || dig(2, 2)) {
  }
  return with_ripe(box, {0, 0, 0});
}

// Dug from the ripe corner by a random depth-first search that never touches what it has dug.
Grid tree(Random& random, Grid::Point sides) {
  Grid box = with_ripe(Grid(sides, kEmpty), {0, 0, 0});
  for (std::vector<int> way = {0}, onward; !way.empty(); onward.clear()) {
    box.for_each_neighbour(way.back(), [&](int next) {
      int dug = 0;
      box.for_each_neighbour(next, [&](int beside) { dug += box[beside] != kEmpty ? 1 : 0; });
      if (box[next] == kEmpty && dug == 1) onward.push_back(next);
    });
    if (onward.empty()) {
      way.pop_back();
    } else {
      random.shuffle(onward);
      way.push_back(onward.front());
      box[way.back()] = kUnripe;
    }
  }
  return box;
}

std::vector<Shape> check_shapes() {
  std::vector<Shape> shapes = {
      one_ripe("100 x 100 x 1", {100, 100, 1}, {0, 0, 0}, kStopsShort),
      one_ripe("100 x 2 x 100", {100, 2, 100}, {0, 0, 0}, kStopsShort),
      one_ripe("2 x 100 x 100", {2, 100, 100}, {0, 0, 0}, kStopsShort),
      mixed("all ripe", 0, 1),
      mixed("none ripe", 0, 0),
      fixed("last cell cut off", last_cell_cut_off, kStopsShort),
      one_ripe("ripe in the last cell", kFull, {99, 99, 99}, kStopsShort),
      mixed("10% ripe", 0, 0.1, kSmallQueue),
      mixed("50% ripe", 0, 0.5),
      fixed("checkerboard", checkerboard),
  };
  for (const Shape& shape : full_size_shapes()) shapes.push_back(shape);
  return shapes;
}

std::vector<Shape> bench_shapes() {
  constexpr Grid::Point kTenfold = {216, 216, 216};
  std::vector<Shape> shapes = full_size_shapes();
  shapes.push_back(one_ripe("216^3, corner", kTenfold, {0, 0, 0}));
  shapes.back().ten_times = shapes.front().name;
  shapes.push_back({"216^3, snake", [=](Random&) { return text(snake(kTenfold)); }, {}, "snake"});
  return shapes;
}

}  // namespace tomato
