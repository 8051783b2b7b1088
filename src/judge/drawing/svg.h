// Draws figures, one below another, as one SVG picture of less than 2 MB and about 16,000 pixels
// in height.
#pragma once

#include "drawing/figure.h"

class Picture {
 public:
  void add(const Figure& figure);
  std::string svg() const;

 private:
  bool draw(const Figure& figure, const Window& window);  // False if there is no room for it.

  std::string body_;
  int width_ = 0;
  int height_ = 0;
  int left_out_ = 0;
};
