// The winning path, and why the other starts lose.
#include <algorithm>

#include "base/text.h"
#include "problems/square_room/model.h"

using std::to_string;

namespace square_room {
namespace {

class Drawing {
 public:
  explicit Drawing(const Grid& rooms)
      : rooms_(rooms), cell_of_(cells_by_number(rooms)), best_(solve(rooms)) {}

  Figure answer(int test_case) const {
    const auto [start, count] = best_;
    Figure figure = walk_to(start + count - 1);
    figure.focus = point(start);
    figure.caption = {
        '#' + to_string(test_case) + ' ' + to_string(start) + ' ' + to_string(count) + ": " +
        (count == 1 ? "no move is possible, so each start visits only itself, and 1 is the lowest."
                    : "from " + name(start) + " to room " + to_string(start + count - 1) +
                          ". No path is longer, and no lower start is as good.")};
    figure.legend = {{Kind::kStart, "", "start"},
                     {Kind::kRoute, "> < ^ v", "the path"},
                     {Kind::kGoal, "*", "its end"}};
    for (int room = start; room < start + count; ++room) figure.path.push_back(cell(room));
    return figure;
  }

  Figure step(int moves) const {
    const int room = best_.start + moves;
    std::string beside;
    rooms_.for_each_neighbour(
        cell(room), [&](int i) { beside += (beside.empty() ? "" : ", ") + to_string(rooms_[i]); });
    Figure figure = walk_to(room);
    figure.is_step = true;
    figure.focus = point(room);
    figure.caption = {"Step " + to_string(moves) + ": " + name(room) + ", with " +
                          counted(moves + 1, "room", "rooms") + " visited.",
                      "Next door: " + (beside.empty() ? "none" : beside) + ". " +
                          (has_door(rooms_, cell(room))
                               ? "On to " + to_string(room + 1) + '.'
                               : "There is no " + to_string(room + 1) + ", so the walk ends.")};
    return figure;
  }

  Figure losers() const {
    constexpr std::size_t kMostNamed = 8;
    std::vector<Walk> walks;
    for (int room = 1, start = 1; room <= rooms_.size(); ++room) {
      if (has_door(rooms_, cell(room))) continue;
      if (start != best_.start) walks.push_back({start, room - start + 1});
      start = room + 1;
    }
    std::stable_sort(walks.begin(), walks.end(), [](Walk a, Walk b) { return a.count > b.count; });
    Figure figure{{rooms_.size() == 1 ? "There is no other start." : "Why the other starts lose:"},
                  true};
    for (std::size_t i = 0; i < walks.size() && i < kMostNamed; ++i) {
      const auto [start, count] = walks[i];
      figure.caption.push_back(
          "Start " + to_string(start) + " visits " + counted(count, "room", "rooms") +
          (count == best_.count ? " too, but " + to_string(best_.start) + " is lower."
                                : ": there is no " + to_string(start + count) + " next to " +
                                      to_string(start + count - 1) + '.'));
    }
    if (walks.size() > kMostNamed) {
      const std::string more = counted(walks.size() - kMostNamed, "more start", "more starts");
      figure.caption.push_back("Left out: " + more + ", none better than the last.");
    }
    const int inside = rooms_.size() - static_cast<int>(walks.size()) - 1;
    if (inside > 0) {
      figure.caption.push_back(counted(inside, "room has", "rooms have") +
                               " a neighbour one lower, which is a better start by one room.");
    }
    return figure;
  }

  int count() const { return best_.count; }

 private:
  int cell(int room) const { return cell_of_[room - 1]; }
  Grid::Point point(int room) const { return rooms_.point(cell(room)); }
  std::string name(int room) const {
    return "room " + to_string(room) + " (" + place_of(point(room)) + ')';
  }

  // The winning walk, as far as room `last`.
  Figure walk_to(int last) const {
    Figure figure;
    figure.sides = rooms_.sides;
    figure.cell = [this, last](int i) -> Cell {
      const int room = rooms_[i];
      if (room < best_.start || room > last) return {to_string(room), Kind::kOpen, 0, " "};
      if (room == last) return {to_string(room), Kind::kGoal, 0, "*"};
      const int way = cell(room + 1) - i;
      return {to_string(room), room == best_.start ? Kind::kStart : Kind::kRoute, 0,
              way == 1    ? ">"
              : way == -1 ? "<"
              : way > 0   ? "v"
                          : "^"};
    };
    return figure;
  }

  const Grid& rooms_;
  Grid cell_of_;
  Walk best_;
};

}  // namespace

void explain(Tokens& input, bool steps, const Show& show) {
  for_each_case(input, [&](const Grid& rooms, int test_case) {
    const Drawing drawing(rooms);
    show(drawing.answer(test_case));
    if (!steps) return;
    show_steps(drawing.count(), rooms, "Steps", show,
               [&](int moves) { show(drawing.step(moves)); });
    show(drawing.losers());
  });
}

}  // namespace square_room
