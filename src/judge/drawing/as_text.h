// Draws a figure as text. Colour only stresses what the plain text already shows.
#pragma once

#include "drawing/figure.h"

struct Page {
  int columns;
  int lines;  // For the cells of one figure.
  bool colour = false;
  bool wraps_answer = false;  // A script gets the line that gives the answer in one piece.
};

std::string as_text(const Figure& figure, Page page);
