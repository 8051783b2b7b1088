#include <algorithm>

#include "explain.h"
#include "problems/tomato/model.h"

namespace tomato {
namespace {

std::string summary(const Grid& box, const Grid& days, int last_day) {
  const auto place = [&](int i) {
    return "layer " + to_string(box.point(i)[2] + 1) + ", " + row_and_column(box.point(i));
  };
  const auto count = [&](int kind) {
    return to_string(std::count(box.cells.begin(), box.cells.end(), kind));
  };
  Grid stuck(box.sides);
  for (int i = 0; i < box.size(); ++i) stuck[i] = box[i] == kUnripe && days[i] == kNever ? 1 : 0;
  const std::ptrdiff_t stuck_count = std::count(stuck.cells.begin(), stuck.cells.end(), 1);
  std::string text;
  if (stuck_count > 0) {
    text = "Answer -1: " + counted(stuck_count, "tomato never ripens", "tomatoes never ripen") +
           ", the first at " + place(find(stuck, 1));
  } else if (last_day > 0) {
    text = "Answer " + to_string(last_day) + ": the tomato at " + place(find(days, last_day)) +
           " ripens on day " + to_string(last_day) + ", and none later";
  } else {
    text = "Answer 0: no tomato is unripe";
  }
  return text + ".\nAt the start: " + count(kRipe) + " ripe, " + count(kUnripe) + " unripe, " +
         count(kEmpty) + " empty.\n";
}

}  // namespace

std::string explain(const Grid& box, bool colour) {
  const Grid days = ripening_days(box);
  const int last_day = std::max(0, *std::max_element(days.cells.begin(), days.cells.end()));
  const std::size_t width = to_string(last_day).size() + 1;
  std::string text = summary(box, days, last_day);
  if (!fits(box, width)) return text + "The box is too large to draw.\n";
  text += "The day each tomato ripens (x never, . empty):\n";
  for (int i = 0; i < box.size(); ++i) {
    const auto [x, y, z] = box.point(i);
    if (x == 0 && y == 0) text += "\nlayer " + to_string(z + 1) + '\n';
    if (days[i] == kNever) {
      text += box[i] == kEmpty ? cell(".", width, Ink::kFaint, colour)
                               : cell("x", width, Ink::kRed, colour);
    } else {
      const Ink ink = days[i] == 0 ? Ink::kGreen : days[i] == last_day ? Ink::kYellow : Ink::kPlain;
      text += cell(to_string(days[i]), width, ink, colour);
    }
    if (x + 1 == box.sides[0]) end_line(text);
  }
  return text;
}

}  // namespace tomato
