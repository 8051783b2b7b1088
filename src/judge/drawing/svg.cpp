#include "drawing/svg.h"

#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>

#include "base/text.h"

using std::to_string;

namespace {

constexpr std::size_t kMostBytes = 1'900'000;
constexpr int kMostHeight = 16'000;  // Renderers refuse a picture that is much taller.
constexpr int kMargin = 16;
constexpr int kLine = 20;    // The height of a line of text,
constexpr int kLetter = 8;   // and the width of a letter.
constexpr int kWidth = 800;  // Between the margins. One wide panel may need more.
constexpr int kHeats = 16;   // Shades.

// The colours differ in brightness too, and none is red or green. The picture brings its own
// ground, so the page's colour does not matter.
struct Paint {
  std::string name;
  std::string fill;
  bool is_dark;
};

Paint paint_of(Kind kind, int heat, int most_heat) {
  static const Paint kPaints[] = {{"open", "#ffffff", false},  {"empty", "#ffffff", false},
                                  {"wall", "#5c5c5c", true},   {"stuck", "#000000", true},
                                  {"start", "#e08214", false}, {"heat", "", false},
                                  {"route", "#cfe6fa", false}, {"frontier", "#ffec5c", false},
                                  {"goal", "#ffec5c", false}};  // By Kind.
  if (kind != Kind::kHeat) return kPaints[static_cast<int>(kind)];
  const int shade = (heat - 1) * (kHeats - 1) / std::max(1, most_heat - 1);
  const auto mix = [shade](int pale, int deep) {
    return pale + (deep - pale) * shade / (kHeats - 1);
  };
  char fill[32];
  std::snprintf(fill, sizeof fill, "#%02x%02x%02x", mix(0xC8, 0x10), mix(0xE2, 0x55),
                mix(0xFF, 0xB8));
  return {"heat" + to_string(shade), fill, shade > 10};
}

std::string pair(int x, int y) { return to_string(x) + ' ' + to_string(y); }

std::string text_at(int x, int y, const std::string& text, const std::string& attributes = "") {
  const std::string escaped = replaced(replaced(text, "&", "&amp;"), "<", "&lt;");
  return "<text x=\"" + to_string(x) + "\" y=\"" + to_string(y) + '"' + attributes + '>' + escaped +
         "</text>";
}

// One layer of a window, with its corner at the origin.
struct SvgPanel {
  const Figure& figure;
  const Window& window;
  int z;
  int size;  // Of a cell.

  Cell cell(int x, int y) const {
    return figure.cell(figure.index({window.first[0] + x, window.first[1] + y, z}));
  }
  Paint paint(int x, int y) const {
    const Cell each = cell(x, y);
    return paint_of(each.kind, each.heat, figure.most_heat);
  }

  // One shape for each colour, in units of a cell, made of the runs in each row.
  std::string fills() const {
    std::map<std::string, std::string> shapes;
    for (int y = 0; y < window.sides[1]; ++y) {
      for (int x = 0, run = 1; x < window.sides[0]; x += run) {
        const Paint first = paint(x, y);
        for (run = 1; x + run < window.sides[0] && paint(x + run, y).name == first.name;) ++run;
        shapes["class=\"" + first.name + "\" fill=\"" + first.fill] +=
            'M' + pair(x, y) + 'h' + to_string(run) + "v1h-" + to_string(run) + 'z';
      }
    }
    std::string text =
        "<g transform=\"scale(" + to_string(size) + ")\" shape-rendering=\"crispEdges\">\n";
    for (const auto& [style, outline] : shapes)
      text.append("<path " + style).append("\" d=\"" + outline) += "\"/>\n";
    return text + "</g>\n";
  }

  // The lines round every cell, or only round the panel.
  std::string rules(bool has_labels) const {
    const int width = window.sides[0] * size;
    const int height = window.sides[1] * size;
    std::string moves;
    for (int x = 0; x <= width; x += has_labels ? size : width)
      moves += 'M' + pair(x, 0) + 'v' + to_string(height);
    for (int y = 0; y <= height; y += has_labels ? size : height)
      moves += 'M' + pair(0, y) + 'h' + to_string(width);
    return R"(<path stroke="#999" d=")" + moves + "\"/>\n";
  }

  // Where a cell's centre is, if it is in this panel.
  std::optional<std::pair<int, int>> centre(int index) const {
    const auto [column, row, layer] = Grid::point(figure.sides, index);
    const int x = column - window.first[0];
    const int y = row - window.first[1];
    if (layer != z || x < 0 || y < 0 || x >= window.sides[0] || y >= window.sides[1]) {
      return std::nullopt;
    }
    return std::pair(x * size + size / 2, y * size + size / 2);
  }

  std::string line() const {
    std::string moves;
    std::pair<int, int> from;
    bool is_drawing = false;
    for (const int index : figure.path) {
      const auto to = centre(index);
      if (to) {
        const auto [x, y] = *to;
        if (!is_drawing) {
          moves += 'M' + pair(x, y) + "h0";
        } else {
          moves +=
              x != from.first ? 'h' + to_string(x - from.first) : 'v' + to_string(y - from.second);
        }
        from = *to;
      }
      is_drawing = to.has_value();
    }
    if (moves.empty()) return "";
    return R"(<path class="line" fill="none" stroke="#2f86dc" stroke-opacity=".45" stroke-linecap="round" stroke-linejoin="round" stroke-width=")" +
           to_string(std::max(2, size / 4)) + "\" d=\"" + moves + "\"/>\n";
  }

  std::string labels() const {
    std::string text = "<g text-anchor=\"middle\">\n";
    for (int y = 0; y < window.sides[1]; ++y, text += '\n') {
      for (int x = 0; x < window.sides[0]; ++x) {
        const std::string label = cell(x, y).label;
        if (label == "." || label == "#") continue;  // The colour says it.
        text += text_at(x * size + size / 2, y * size + size / 2 + 5, label,
                        paint(x, y).is_dark ? " fill=\"#fff\"" : "");
      }
    }
    return text + "</g>\n";
  }

  // Without labels, a single cell is hard to find.
  std::string ring() const {
    const auto at = centre(figure.index(figure.focus));
    if (!at) return "";
    const std::string circle = "<circle cx=\"" + to_string(at->first) + "\" cy=\"" +
                               to_string(at->second) + R"(" r="10" fill="none" stroke=)";
    return circle + R"("#fff" stroke-width="5"/>)" + circle + R"("#000" stroke-width="2"/>)" + '\n';
  }
};

// Things of one height, set from left to right and then on the next line.
struct Flow {
  int top;
  int height;
  int left = 0;
  int widest = 0;

  std::string place(const std::string& name, int width, const std::string& content) {
    if (left > 0 && left + width > kWidth) {
      top += height;
      left = 0;
    }
    const std::string at = pair(kMargin + left, top);
    widest = std::max(widest, left + width);
    left += width + kMargin;
    return "<g class=\"" + name + "\" transform=\"translate(" + at + ")\">" + content + "</g>\n";
  }
};

std::string legend_entry(const Key& key, int most_heat, int swatches) {
  std::string text;
  for (int i = 0; i < swatches; ++i) {
    const Paint paint =
        paint_of(key.kind, 1 + (most_heat - 1) * i / std::max(1, swatches - 1), most_heat);
    text += R"(<path stroke="#999" fill=")" + paint.fill + "\" d=\"M" + to_string(14 * i) +
            " 0h14v14h-14z\"/>";
  }
  return text + text_at(14 * swatches + 6, 12, key.meaning);
}

bool suits_labels(int width, int depth) { return width * depth <= 1024 && width <= 50; }

// As much as the bytes allow, but a short path through a large grid is seen from close by.
Window window_for(const Figure& figure) {
  const auto [width, depth, height] = figure.sides;
  Window close(figure, {15, 15, 1});
  const SvgPanel panel{figure, close, close.first[2], 1};
  if (!suits_labels(width, depth) && !figure.path.empty() &&
      std::all_of(figure.path.begin(), figure.path.end(),
                  [&](int i) { return panel.centre(i).has_value(); })) {
    return close;
  }
  const int cells = suits_labels(width, depth) ? 12'000 : 90'000;
  return {figure, {200, 200, std::min(100, cells / std::min(width, 200) / std::min(depth, 200))}};
}

}  // namespace

void Picture::add(const Figure& figure) {
  Window window = window_for(figure);
  while (left_out_ > 0 || !draw(figure, window)) {
    const auto [width, depth, layers] = window.sides;
    if (layers == 1) {
      ++left_out_;
      return;
    }
    window = Window(figure, {width, depth, layers / 2});
  }
}

bool Picture::draw(const Figure& figure, const Window& window) {
  const bool has_labels = suits_labels(window.sides[0], window.sides[1]);
  // Small cells go three panels abreast, or one if that is all, and have an even size for the line.
  const int small = kWidth / std::min(figure.sides[2], 3) / window.sides[0] / 2 * 2;
  const int size =
      has_labels ? std::max(28, kLetter * figure.longest_label() + 4) : std::clamp(small, 2, 12);

  std::string body;
  int top = height_ + kMargin;
  std::string words;
  for (const std::string& line : figure.caption) words += wrapped(line, kWidth / kLetter);
  words += wrapped(window.note, kWidth / kLetter);
  if (!has_labels) words += "The ring marks the place that the first line names.\n";
  for (const std::string& line : lines_of(words)) {
    body += text_at(kMargin, top + 12, line) + '\n';
    top += kLine;
  }

  const int title_height = figure.title(0).empty() ? kLine / 2 : kLine * 3 / 2;
  Flow panels{top + title_height, window.sides[1] * size + title_height};
  for (int z = window.first[2]; z < window.first[2] + window.sides[2]; ++z) {
    const SvgPanel panel{figure, window, z, size};
    const std::string title = figure.title(z);
    body += panels.place("panel",
                         std::max(window.sides[0] * size, kLetter * static_cast<int>(title.size())),
                         text_at(0, -6, title) + '\n' + panel.fills() + panel.rules(has_labels) +
                             panel.line() + (has_labels ? panel.labels() : panel.ring()));
  }
  Flow legend{panels.top + window.sides[1] * size + kMargin, kLine + 2};
  for (const Key& key : figure.legend) {
    const int swatches = key.kind == Kind::kHeat ? std::min(figure.most_heat, 6) : 1;
    body += legend.place("key", 14 * swatches + 6 + kLetter * static_cast<int>(key.meaning.size()),
                         legend_entry(key, figure.most_heat, swatches));
  }

  if (body_.size() + body.size() > kMostBytes || legend.top > kMostHeight) return false;
  body_ += body;
  width_ = std::max({width_, kWidth, panels.widest});
  height_ = legend.top + legend.height;
  return true;
}

std::string Picture::svg() const {
  const std::string width = to_string(width_ + 2 * kMargin);
  const std::string height = to_string(height_ + kMargin / 2 + (left_out_ > 0 ? 2 * kLine : 0));
  const std::string size = "width=\"" + width + "\" height=\"" + height + '"';
  const std::string note =
      "Left out, to keep the picture small: the last " + counted(left_out_, "case.", "cases.");
  return "<svg xmlns=\"http://www.w3.org/2000/svg\" " + size + " viewBox=\"0 0 " + width + ' ' +
         height + "\" font-family=\"monospace\" font-size=\"13\" fill=\"#111\">\n<rect " + size +
         " rx=\"8\" fill=\"#fafafa\"/>\n" + body_ +
         (left_out_ > 0 ? text_at(kMargin, height_ + kLine + kMargin / 2, note) : "") + "</svg>\n";
}
