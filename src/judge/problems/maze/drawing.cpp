// The best stack and its route, or why there is none.
#include <algorithm>

#include "base/text.h"
#include "problems/maze/model.h"

using std::to_string;

namespace maze {
namespace {

constexpr Stack kAsGiven = {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}};
constexpr const char* kHowToRead =
    "The top plate comes first. @90 means turned 90 degrees clockwise.";
constexpr const char* kNoRoute =
    "Answer -1: no order and turns of the plates give a route between opposite corners.";

Figure bare(const Grid& cube, const Stack& stack) {
  Figure figure;
  figure.sides = kSides;
  figure.title = [stack](int z) {
    const Level level = stack[static_cast<std::size_t>(z)];
    return "plate " + to_string(level.plate + 1) + " @" + to_string(90 * level.turns);
  };
  figure.cell = [cube](int i) {
    return cube[i] == kOpen ? Cell{".", Kind::kOpen} : Cell{"#", Kind::kWall};
  };
  figure.legend = {{Kind::kWall, "#", "wall"}, {Kind::kOpen, ".", "open"}};
  return figure;
}

std::vector<int> plates_with_an_open_corner(const Grid& plates) {
  std::vector<int> found;
  for (int z = 0; z < kSide; ++z) {
    const auto is_open = [&](int x, int y) { return plates.at({x, y, z}) == kOpen; };
    if (is_open(0, 0) || is_open(0, 4) || is_open(4, 0) || is_open(4, 4)) found.push_back(z);
  }
  return found;
}

// The moves to the exit, if there were no walls.
int moves_short(const Grid& cube, int cell) {
  const auto [x, y, z] = cube.point(cell);
  return 3 * (kSide - 1) - x - y - z;
}

// Of the stacks with both corners open, the one that gets nearest to the exit, and the cell where.
std::pair<Stack, int> furthest(const Grid& plates) {
  std::pair<Stack, int> best = {kAsGiven, -1};
  for_each_stack(plates, [&](const Stack& stack, const Cube&) {
    const Grid cube = build(plates, stack);
    for (const int cell : flood(cube, {kEntrance}, kOpen).order) {
      if (best.second < 0 || moves_short(cube, cell) < moves_short(cube, best.second))
        best = {stack, cell};
    }
    return true;
  });
  return best;
}

void show_search(const Grid& cube, const Stack& stack, const Show& show) {
  const Flood reach = flood(cube, {kEntrance}, kOpen);
  const bool gets_out = reach.distance[kExit] != Flood::kNever;
  const int last = reach.distance[gets_out ? kExit : reach.order.back()];
  show_waves(reach, last, "Wave", "level", bare(cube, stack), show);
  show({{gets_out ? "The exit is in wave " + to_string(last) + ", and the search stops."
                  : "The queue runs empty, and the exit was never in it."},
        true});
}

void explain_route(const Grid& plates, const Best& best, bool steps, const Show& show) {
  const Grid cube = build(plates, best.stack);
  const std::string moves = to_string(best.moves());
  Figure figure = bare(cube, best.stack);
  figure.caption = {"Answer " + moves + ": this stack has a route of " + moves +
                        " moves, and none has a shorter one.",
                    kHowToRead + std::string(" Numbers are steps.")};
  figure.path = best.route;
  figure.cell = [&, otherwise = figure.cell](int i) -> Cell {
    const auto step = std::find(best.route.begin(), best.route.end(), i);
    if (step == best.route.end()) return otherwise(i);
    return {to_string(step - best.route.begin()), i == kEntrance ? Kind::kStart
                                                  : i == kExit   ? Kind::kGoal
                                                                 : Kind::kRoute};
  };
  figure.legend.insert(
      figure.legend.end(),
      {{Kind::kStart, "", "entrance"}, {Kind::kRoute, "", "route"}, {Kind::kGoal, "", "exit"}});
  show(figure);
  if (steps) show_search(cube, best.stack, show);
}

void explain_dead_end(const Grid& plates, bool steps, const Show& show) {
  const auto [stack, nearest] = furthest(plates);
  const Grid cube = build(plates, stack);
  const Flood reach = flood(cube, {kEntrance}, kOpen);
  Figure figure = bare(cube, stack);
  figure.caption = {kNoRoute,
                    "Of the stacks with both corners open, this one gets furthest: to " +
                        place_of(cube.point(nearest), "level") + ", which lies " +
                        counted(moves_short(cube, nearest), "cell", "cells") + " from the exit.",
                    kHowToRead + std::string(" Numbers are moves from the entrance.")};
  figure.most_heat = reach.distance[reach.order.back()];
  figure.cell = [&, otherwise = figure.cell](int i) -> Cell {
    const int moves = reach.distance[i];
    if (moves == Flood::kNever) return otherwise(i);
    return {to_string(moves), moves == 0 ? Kind::kStart : Kind::kHeat, moves};
  };
  figure.legend.back().meaning = "open, but out of reach";
  figure.legend.push_back({Kind::kStart, "", "entrance"});
  if (figure.most_heat > 0) figure.legend.push_back({Kind::kHeat, "", "within reach"});
  show(figure);
  if (steps) show_search(cube, stack, show);
}

}  // namespace

void explain(Tokens& input, bool steps, const Show& show) {
  const Grid plates = read(input);
  const std::vector<int> usable = plates_with_an_open_corner(plates);
  if (usable.size() >= 2) {
    const Best best = solve(plates);
    return best.route.empty() ? explain_dead_end(plates, steps, show)
                              : explain_route(plates, best, steps, show);
  }
  Figure figure = bare(plates, kAsGiven);
  figure.caption = {kNoRoute,
                    (usable.empty() ? "No plate" : "Only plate " + to_string(usable[0] + 1)) +
                        " has an open corner. The entrance needs one, and the exit needs one on "
                        "another plate, so no stack is searched."};
  show(figure);
}

}  // namespace maze
