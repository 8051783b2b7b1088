#include "drawing/as_text.h"

#include <algorithm>

#include "base/text.h"

namespace {

constexpr int kGap = 2;  // Between panels, at least.

std::string blanks(int count) {
  std::string text(static_cast<std::size_t>(std::max(count, 0)), ' ');
  return text;
}
int length(const std::string& text) { return static_cast<int>(text.size()); }

std::string coloured(const std::string& text, Kind kind) {
  constexpr const char* kCodes[] = {"", "2",  "2",    "1;35", "1;33",
                                    "", "36", "1;33", "7"};  // By Kind.
  const std::string code = kCodes[static_cast<int>(kind)];
  return code.empty() ? text : "\x1B[" + code + 'm' + text + "\x1B[0m";
}

// A layer, or some of its columns.
struct Panel {
  std::string title;
  Grid::Point first;
  int width;
};

class Layout {
 public:
  Layout(const Figure& figure, Page page)
      : figure_(figure),
        page_(page),
        step_(figure.longest_label() + 1),
        window_(figure, figure.sides) {
    const auto [width, depth, height] = figure.sides;
    cut_panels();
    // Only a few rows are still easy to read when they go on further down.
    const int stacked = (static_cast<int>(panels_.size()) + abreast() - 1) / abreast();
    if (stacked * (depth + 2) <= page.lines && (width <= columns_for(1) || depth <= 5)) return;
    const Grid::Point most = {std::min(width, columns_for(std::min(height, 3))),
                              std::min(page.lines - 2, figure.is_step ? 5 : 24), height};
    window_ = Window(figure, most);
    cut_panels();
    window_ = Window(figure, {most[0], most[1], abreast()});
    cut_panels();
  }

  std::string text() const {
    std::string text = wrapped(window_.note, page_.columns);
    const auto count = static_cast<std::size_t>(abreast());
    for (std::size_t first = 0; first < panels_.size(); first += count) {
      text += '\n';
      for (int y = panels_[first].title.empty() ? 0 : -1; y < window_.sides[1]; ++y) {
        for (std::size_t i = first; i < first + count && i < panels_.size(); ++i) {
          text += line(panels_[i], y);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
      }
    }
    return text;
  }

 private:
  int columns_for(int panels) const { return ((page_.columns + kGap) / panels - kGap + 1) / step_; }
  int abreast() const { return std::max(1, (page_.columns + kGap) / (panel_width_ + kGap)); }

  void cut_panels() {
    panels_.clear();
    panel_width_ = 0;
    const auto [left, top, bottom] = window_.first;
    const int all = window_.sides[0];
    for (int z = bottom; z < bottom + window_.sides[2]; ++z) {
      for (int x = 0; x < all; x += columns_for(1)) {
        Panel panel = {figure_.title(z), {left + x, top, z}, std::min(columns_for(1), all - x)};
        if (panel.width < all) {
          panel.title += (panel.title.empty() ? "columns " : ", columns ") + std::to_string(x + 1) +
                         " to " + std::to_string(x + panel.width);
        }
        panel_width_ = std::max({panel_width_, length(panel.title), panel.width * step_ - 1});
        panels_.push_back(panel);
      }
    }
  }

  // Row -1 is the title.
  std::string line(const Panel& panel, int y) const {
    const int count = std::min(abreast(), static_cast<int>(panels_.size()));
    const int spare = page_.columns - count * panel_width_;
    const int width = panel_width_ + std::clamp(spare / std::max(1, count - 1), kGap, 2 * kGap);
    if (y < 0) return panel.title + blanks(width - length(panel.title));
    std::string text;
    for (int x = 0; x < panel.width; ++x) {
      const Cell cell =
          figure_.cell(figure_.index({panel.first[0] + x, panel.first[1] + y, panel.first[2]}));
      const std::string label = cell.label + cell.mark;
      text += blanks(step_ - 1 - length(label)) +
              (page_.colour ? coloured(label, cell.kind) : label) + ' ';
    }
    return text + blanks(width - panel.width * step_);
  }

  const Figure& figure_;
  Page page_;
  int step_;  // From cell to cell.
  Window window_;
  std::vector<Panel> panels_;
  int panel_width_ = 0;
};

}  // namespace

std::string as_text(const Figure& figure, Page page) {
  std::string text;
  for (const std::string& line : figure.caption) {
    const bool is_answer = text.empty() && !figure.is_step;
    text += is_answer && !page.wraps_answer ? line + '\n' : wrapped(line, page.columns);
  }
  if (!figure.cell) return text;
  std::string legend;
  for (const Key& key : figure.legend) {
    if (!key.symbol.empty())
      legend += (legend.empty() ? "Key: " : "; ") + key.symbol + ' ' + key.meaning;
  }
  return text + wrapped(legend, page.columns) + Layout(figure, page).text();
}
