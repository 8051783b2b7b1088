#include "drawing/figure.h"

#include <algorithm>

#include "base/text.h"

using std::to_string;

namespace {

std::string queue_text(const Grid& grid, const std::vector<int>& queue) {
  constexpr std::size_t kMostEntries = 24;
  std::string text;
  for (std::size_t i = 0; i < queue.size() && i < kMostEntries; ++i) {
    const auto [x, y, z] = grid.point(queue[i]);
    text += " (" + to_string(z + 1) + ',' + to_string(y + 1) + ',' + to_string(x + 1) + ')';
  }
  if (queue.size() > kMostEntries)
    text += " and " + to_string(queue.size() - kMostEntries) + " more";
  return queue.empty() ? " nothing" : text;
}

}  // namespace

int Figure::longest_label() const {
  std::size_t longest = 1;
  for (int i = 0; i < sides[0] * sides[1] * sides[2]; ++i) {
    const Cell each = cell(i);
    longest = std::max(longest, each.label.size() + each.mark.size());
  }
  return static_cast<int>(longest);
}

Window::Window(const Figure& figure, Grid::Point most) : first(), sides() {
  constexpr const char* kNames[] = {"columns", "rows", "layers"};
  for (const std::size_t axis : {2U, 1U, 0U}) {
    const int all = figure.sides[axis];
    sides[axis] = std::clamp(most[axis], 1, all);
    first[axis] = std::clamp(figure.focus[axis] - sides[axis] / 2, 0, all - sides[axis]);
    if (sides[axis] == all) continue;
    note += (note.empty() ? "Shown: " : ", ") + std::string(kNames[axis]) + ' ' +
            to_string(first[axis] + 1) + " to " + to_string(first[axis] + sides[axis]) + " of " +
            to_string(all);
  }
  if (!note.empty()) note += '.';
}

void show_steps(int count, const Grid& grid, const std::string& steps, const Show& show,
                const std::function<void(int)>& show_step) {
  // On a large grid, the windows of one step and the next hardly differ.
  const bool is_large = grid.size() > kMostReadableCells;
  const int first = is_large ? 2 : 8;
  const int last = is_large ? 1 : 4;
  const bool is_long = count > 2 * (first + last);
  for (int step = 0; step < count; ++step) {
    if (is_long && step == first) {
      step = count - last;
      show({{steps + ' ' + to_string(first) + " to " + to_string(step - 1) + " are left out."},
            true});
    }
    show_step(step);
  }
}

void show_waves(const Flood& flood, int last, const std::string& wave, const std::string& layer,
                const Figure& figure, const Show& show) {
  show_steps(last + 1, flood.distance, wave + 's', show, [&](int now) {
    std::vector<int> queue;
    std::copy_if(flood.order.begin(), flood.order.end(), std::back_inserter(queue),
                 [&](int i) { return flood.distance[i] == now; });
    Figure step = figure;
    step.is_step = true;
    step.caption = {
        wave + ' ' + to_string(now) + ": " + counted(queue.size(), "new cell.", "new cells."),
        "The queue, as (" + layer + ",row,column):" + queue_text(flood.distance, queue)};
    step.cell = [&](int i) -> Cell {
      const int when = flood.distance[i];
      if (when == Flood::kNever || when > now) return figure.cell(i);
      return when == now ? Cell{"*", Kind::kFrontier} : Cell{to_string(when), Kind::kHeat, when};
    };
    if (!queue.empty() && flood.distance.at(figure.focus) != now) {
      step.focus = flood.distance.point(queue.front());
    }
    step.legend.push_back({Kind::kFrontier, "*", "the frontier"});
    if (now > 0) step.legend.clear();
    show(step);
  });
}
