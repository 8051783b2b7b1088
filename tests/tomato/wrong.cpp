#include <algorithm>
#include <array>
#include <utility>

#include "common/wrong.h"
#include "problems/tomato/model.h"

namespace {

// Each search takes all that it can reach, before a nearer ripe tomato has had its turn.
int one_search_each(const Grid& box) {
  if (tomato::solve(box) < 0) return -1;
  Grid left = box;
  std::replace(left.cells.begin(), left.cells.end(), tomato::kRipe, tomato::kEmpty);
  int last_day = 0;
  for (int ripe = 0; ripe < box.size(); ++ripe) {
    if (box[ripe] != tomato::kRipe) continue;
    left[ripe] = tomato::kRipe;
    const Grid days = tomato::ripen(left).distance;
    for (int i = 0; i < box.size(); ++i) {
      if (days[i] != Flood::kNever) left[i] = tomato::kEmpty;
      last_day = std::max(last_day, days[i]);
    }
  }
  return last_day;
}

// The answer is right: each tomato keeps the earliest day that any of the searches gives it.
int whole_search_each(const Grid& box) {
  Grid earliest(box.sides, box.size());
  for (int ripe = 0; ripe < box.size(); ++ripe) {
    if (box[ripe] != tomato::kRipe) continue;
    const Flood search = flood(box, {ripe}, tomato::kUnripe);
    for (const int i : search.order) earliest[i] = std::min(earliest[i], search.distance[i]);
  }
  std::replace(earliest.cells.begin(), earliest.cells.end(), box.size(), 0);
  return tomato::solve(box) < 0 ? -1
                                : *std::max_element(earliest.cells.begin(), earliest.cells.end());
}

// Taking from the front of the list is right but slow. Taking from its back is depth-first.
int with_a_list(Grid box, bool takes_the_front) {
  std::vector<int> list = tomato::ripe_cells(box);
  int last_day = 0;
  while (!list.empty()) {
    const auto taken = takes_the_front ? list.begin() : list.end() - 1;
    const int from = *taken;
    list.erase(taken);
    last_day = std::max(last_day, box[from] - 1);
    box.for_each_neighbour(from, [&](int next) {
      if (box[next] != tomato::kUnripe) return;
      box[next] = box[from] + 1;
      list.push_back(next);
    });
  }
  return box.find(tomato::kUnripe) < box.size() ? -1 : last_day;
}

int without_the_last_check(const Grid& box) {
  const Flood search = tomato::ripen(box);
  return search.order.empty() ? 0 : search.distance[search.order.back()];
}

Grid without_the_hundredth_slices(Grid box) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (box.sides[axis] == 100) box = without_slices(box, axis, 99, 1);
  }
  return box;
}

int rescan_daily(Grid box) {
  const auto first = box.cells.begin();
  const auto end = box.cells.end();
  for (int day = 1;; ++day) {
    bool changed = false;
    for (auto cell = first; (cell = std::find(cell, end, day)) != end; ++cell) {
      box.for_each_neighbour(static_cast<int>(cell - first), [&](int next) {
        if (box[next] != tomato::kUnripe) return;
        box[next] = day + 1;
        changed = true;
      });
    }
    if (!changed) return std::count(first, end, 0) > 0 ? -1 : day - 1;
  }
}

// With the layers one below another in a tall grid, a step down from a layer's last row is not
// stopped, and lands in the next layer's first.
int tall_grid(Grid box) {
  std::vector<int> queue = tomato::ripe_cells(box);
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int from = queue[head];
    const auto ripen = [&](int next) {
      if (next < 0 || next >= box.size() || box[next] != tomato::kUnripe) return;
      box[next] = box[from] + 1;
      queue.push_back(next);
    };
    box.for_each_neighbour(from, ripen);
    ripen(from - box.sides[0]);
    ripen(from + box.sides[0]);
  }
  return std::count(box.cells.begin(), box.cells.end(), 0) > 0 ? -1 : box[queue.back()] - 1;
}

// The steps are numbered as in the textbook solution's table, so step 5 goes up.
int without_a_step(Grid box, std::size_t missing_step) {
  const int row = box.sides[0];
  const int layer = row * box.sides[1];
  const std::array<int, 6> steps = {-1, 1, -row, row, -layer, layer};
  std::vector<int> queue = tomato::ripe_cells(box);
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int from = queue[head];
    box.for_each_neighbour(from, [&](int next) {
      if (next == from + steps.at(missing_step) || box[next] != tomato::kUnripe) return;
      box[next] = box[from] + 1;
      queue.push_back(next);
    });
  }
  return box.find(tomato::kUnripe) < box.size() ? -1 : box[queue.back()] - 1;
}

// The tomatoes that are ripe at the start are marked only when they leave the queue, so a ripe
// neighbour adds them again. The answer is right, unless the queue's few spare slots run out.
int marked_on_leaving(const Grid& box) {
  std::vector<int> queue(1'000'100);
  std::size_t tail = 0;
  for (int i = 0; i < box.size(); ++i) {
    if (box[i] == tomato::kRipe) queue.at(tail++) = i;
  }
  if (std::count(box.cells.begin(), box.cells.end(), tomato::kUnripe) == 0) return 0;
  Grid marked(box.sides);
  for (std::size_t head = 0; head < tail; ++head) {
    marked[queue[head]] = 1;
    box.for_each_neighbour(queue[head], [&](int next) {
      if (box[next] != tomato::kEmpty && std::exchange(marked[next], 1) == 0)
        queue.at(tail++) = next;
    });
  }
  return tomato::solve(box);
}

int wrong_tomato(Grid box, std::string_view mistake) {
  const auto [width, depth, height] = box.sides;
  const auto has = [&](int kind) {
    return std::count(box.cells.begin(), box.cells.end(), kind) > 0;
  };
  if (mistake == "one_search_each") return one_search_each(box);
  if (mistake == "whole_search_each") return whole_search_each(box);
  if (mistake == "list_as_queue") return with_a_list(box, true);
  if (mistake == "depth_first") return with_a_list(box, false);
  if (mistake == "no_last_check") return without_the_last_check(box);
  if (mistake == "rescan_daily") return rescan_daily(box);
  if (mistake == "marked_on_leaving") return marked_on_leaving(box);
  if (mistake == "tall_grid") return tall_grid(box);
  for (std::size_t step = 0; step < 6; ++step) {
    if (mistake == "lacks_step_" + std::to_string(step)) return without_a_step(box, step);
  }
  if (mistake == "sides_swapped") box.sides = {depth, width, height};
  if (mistake == "all_ripe" && !has(tomato::kUnripe)) return -1;
  if (mistake == "none_ripe" && !has(tomato::kRipe)) return 0;
  if (mistake == "short_days") return static_cast<short>(tomato::solve(box));
  if (mistake == "array_of_99" && std::max({width, depth, height}) > 99)
    throw std::out_of_range("box");
  if (mistake == "last_slices_lost") box = without_the_hundredth_slices(box);
  return tomato::solve(box);
}

}  // namespace

std::string tomato::wrong_answer(Tokens& input, std::string_view mistake) {
  return std::to_string(wrong_tomato(tomato::read(input), mistake)) + '\n';
}
