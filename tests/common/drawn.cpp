#include "common/drawn.h"

#include <cctype>
#include <sstream>

#include "drawing/as_text.h"
#include "drawing/svg.h"

namespace {

void explain(const std::string& input, bool steps, const Show& show) {
  Tokens tokens(input);
  subject().problem.explain(tokens, steps, show);
}

std::vector<std::string> split(const std::string& text, const std::string& separator) {
  std::vector<std::string> parts;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + separator.size()) {
    end = std::min(text.find(separator, at), text.size());
    parts.push_back(text.substr(at, end - at));
  }
  return parts;
}

std::string between(const std::string& text, const std::string& before, const std::string& after) {
  const std::size_t at = text.find(before);
  if (at == std::string::npos) return "";
  return text.substr(at + before.size(), text.find(after, at + before.size()) - at - before.size());
}

// The first of "rows 3 to 9", from 0.
int first_of(const std::string& text, const std::string& axis) {
  const std::string number = between(text, axis + ' ', " ");
  return number.empty() ? 0 : std::stoi(number) - 1;
}

Grid::Point corner_of(const std::string& caption) {
  const std::string note = between(caption, "Shown:", ".");
  return {first_of(note, "columns"), first_of(note, "rows"), first_of(note, "layers")};
}

// Panels side by side, each under its title if it has one. `z` is the layer of the last so far.
void read_panels(std::vector<std::string> lines, Drawn& drawn, int& z) {
  const Grid::Point corner = corner_of(drawn.caption);
  std::string titles = " ";
  if (std::isalpha(lines[0][0]) != 0 && lines[0][1] != ' ') {
    titles = lines[0];
    lines.erase(lines.begin());
  }
  for (std::size_t left = 0, right = 0; left < titles.size(); left = right) {
    right = titles.find_first_not_of(' ', titles.find("  ", left));
    drawn.titles.push_back(titles.substr(left, titles.find("  ", left) - left));
    const int band = first_of(drawn.titles.back(), "columns");
    z += band == 0 ? 1 : 0;
    int y = corner[1];
    for (const std::string& line : lines) {
      std::istringstream words(line.substr(left, right - left));
      int x = corner[0] + band;
      for (std::string word; words >> word;) drawn.cells[{x++, y, corner[2] + z}] = word;
      ++y;
    }
  }
}

// The cell at a place in a panel.
using CellAt = std::function<Grid::Point(int x, int y)>;

// The line is in pixels. A fill is runs in units of a cell: "M3 1h2v1h-2z".
void read_shape(const std::string& shape, int size, const CellAt& place, Drawn& drawn) {
  const std::string name = shape.substr(0, shape.find('"'));
  std::istringstream moves(between(shape, " d=\"", "\""));
  int x = 0;
  int y = 0;
  for (char move = 0; moves >> move;) {
    int length = 0;
    if (move == 'M') moves >> x >> y;
    if (move == 'h' || move == 'v') moves >> length;
    if (name == "line") {
      (move == 'h' ? x : y) += length;
      if (move == 'M' || length != 0) drawn.line.push_back(place(x / size, y / size));
    } else if (move == 'h') {
      for (int i = 0; i < length; ++i) drawn.classes[place(x + i, y)] = name;
    }
  }
}

void read_svg_panel(const std::string& svg, int z, Drawn& drawn) {
  const Grid::Point corner = corner_of(drawn.caption);
  const int size = std::stoi(between(svg, "scale(", ")"));
  const CellAt place = [&](int x, int y) {
    return Grid::Point{corner[0] + x, corner[1] + y, corner[2] + z};
  };
  drawn.titles.push_back(between(svg, "y=\"-6\">", "<"));
  for (const std::string& shape : split(svg, "<path class=\""))
    read_shape(shape, size, place, drawn);
  for (const std::string& label : split(between(svg, "\"middle\">\n", "</g>"), "</text>")) {
    if (label.find('<') == std::string::npos) continue;
    drawn.cells[place(std::stoi(between(label, "x=\"", "\"")) / size,
                      std::stoi(between(label, "y=\"", "\"")) / size)] =
        label.substr(label.find('>') + 1);
  }
}

}  // namespace

std::vector<Grid::Point> Drawn::queue() const {
  std::vector<Grid::Point> points;
  for (const std::string& entry : split(caption, "(")) {
    std::istringstream numbers(entry);
    Grid::Point p{};
    char comma = 0;
    if (numbers >> p[2] >> comma >> p[1] >> comma >> p[0])
      points.push_back({p[0] - 1, p[1] - 1, p[2] - 1});
  }
  return points;
}

std::vector<Drawn> drawn_as_text(const std::string& input, bool steps, int columns) {
  std::vector<Drawn> all;
  explain(input, steps, [&](const Figure& figure) {
    const std::vector<std::string> parts = split(as_text(figure, {columns, 60, false}), "\n\n");
    Drawn& drawn = all.emplace_back();
    drawn.caption = parts[0];
    std::replace(drawn.caption.begin(), drawn.caption.end(), '\n', ' ');
    int z = -1;
    for (std::size_t i = 1; i < parts.size(); ++i) {
      const std::vector<std::string> lines = split(parts[i], "\n");
      for (const std::string& line : lines) EXPECT_LE(static_cast<int>(line.size()), columns);
      read_panels(lines, drawn, z);
    }
  });
  return all;
}

std::string svg_of(const std::string& input) {
  Picture picture;
  explain(input, false, [&](const Figure& figure) { picture.add(figure); });
  return picture.svg();
}

std::vector<Drawn> drawn_as_svg(const std::string& input) {
  std::vector<Drawn> all;
  const std::string svg = svg_of(input);
  // Each figure is its caption, its panels, and its legend.
  for (const std::string& figure : split(svg.substr(svg.find("<text")), "</text></g>\n<text")) {
    const std::vector<std::string> parts = split(figure, "<g class=\"panel\"");
    Drawn& drawn = all.emplace_back();
    for (const std::string& line : split(parts[0], "\n"))
      drawn.caption += between(line, ">", "<") + ' ';
    for (std::size_t i = 1; i < parts.size(); ++i)
      read_svg_panel(parts[i], static_cast<int>(i) - 1, drawn);
  }
  return all;
}
