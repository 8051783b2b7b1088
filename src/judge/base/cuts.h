// The ways to make an input simpler, from which each problem picks its own.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/grid.h"

// Boldest first. Each is smaller or plainer than the input, so shrinking ends, and is built only
// when it is tried.
using Candidates = std::vector<std::function<std::string()>>;

struct Cut {
  int first;
  int count;
};

// Cuts from either end that leave at least `least` of `size`: a half, a quarter, and so on to one.
// A short row of things can also lose any single one.
std::vector<Cut> cuts(int size, int least);

// Fills a stretch of cells with `plain`: the whole grid, its halves, and so on to single cells.
void add_fills(const Grid& grid, int plain, std::string (*text)(const Grid&),
               Candidates& candidates);
