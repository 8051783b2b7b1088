// The day on which each tomato ripens.
#include <algorithm>

#include "base/text.h"
#include "problems/tomato/model.h"

using std::to_string;

namespace tomato {
namespace {

// The answer's line, and the tomato that decides it.
std::pair<std::string, int> conclusion(const Grid& box, const Grid& days, int last_day) {
  const auto place = [&](int i) { return place_of(box.point(i), "layer"); };
  std::vector<int> stuck;
  for (int i = 0; i < box.size(); ++i) {
    if (box[i] == kUnripe && days[i] == Flood::kNever) stuck.push_back(i);
  }
  if (!stuck.empty()) {
    const std::string never = counted(stuck.size(), "tomato never ripens", "tomatoes never ripen");
    return {"Answer -1: " + never + ", the first at " + place(stuck[0]) + '.', stuck[0]};
  }
  const int last = days.find(last_day) % box.size();  // An empty box has none.
  if (last_day == 0) return {"Answer 0: no tomato is unripe.", last};
  return {"Answer " + to_string(last_day) + ": the tomato at " + place(last) + " ripens on day " +
              to_string(last_day) + ", and none later.",
          last};
}

}  // namespace

void explain(Tokens& input, bool steps, const Show& show) {
  const Grid box = read(input);
  const Flood flood = ripen(box);
  const Grid& days = flood.distance;
  const int last_day = flood.order.empty() ? 0 : days[flood.order.back()];
  const auto count = [&](int kind) { return std::count(box.cells.begin(), box.cells.end(), kind); };
  const auto [answer, decider] = conclusion(box, days, last_day);
  const bool all_ripen = days[decider] == last_day;

  Figure figure{{answer, "At the start: " + to_string(count(kRipe)) + " ripe, " +
                             to_string(count(kUnripe)) + " unripe, " + to_string(count(kEmpty)) +
                             " empty. Each is drawn as the day it ripens."}};
  figure.sides = box.sides;
  figure.title = [](int z) { return "layer " + to_string(z + 1); };
  figure.focus = box.point(decider);
  figure.most_heat = last_day;
  figure.cell = [&](int i) -> Cell {
    if (box[i] == kEmpty) return {".", Kind::kEmpty};
    if (days[i] == Flood::kNever) return {"x", Kind::kStuck};
    if (days[i] == 0) return {"0", Kind::kStart};
    return {to_string(days[i]), all_ripen && days[i] == last_day ? Kind::kGoal : Kind::kHeat,
            days[i]};
  };
  figure.legend = {{Kind::kStart, "", "ripe at the start"}};
  if (last_day > 0) figure.legend.push_back({Kind::kHeat, "", "day 1 to " + to_string(last_day)});
  if (all_ripen && last_day > 0) figure.legend.push_back({Kind::kGoal, "", "the last to ripen"});
  figure.legend.push_back({Kind::kStuck, "x", "never ripens"});
  figure.legend.push_back({Kind::kEmpty, ".", "empty"});
  show(figure);
  if (!steps) return;

  figure.cell = [&](int i) {
    return box[i] == kEmpty ? Cell{".", Kind::kEmpty} : Cell{"o", Kind::kOpen};
  };
  figure.legend = {{Kind::kOpen, "o", "unripe"}, {Kind::kEmpty, ".", "empty"}};
  show_waves(flood, last_day, "Day", "layer", figure, show);
  const auto left = box.size() - count(kEmpty) - static_cast<std::ptrdiff_t>(flood.order.size());
  show({{"The queue runs empty with " + counted(left, "tomato", "tomatoes") + " unripe."}, true});
}

}  // namespace tomato
