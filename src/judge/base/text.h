// Text for people to read.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Up to about `limit` bytes of UTF-8 text. Broken bytes, characters that control a terminal or
// cannot be seen, and those above `highest` are written as \xNN.
std::string printable(std::string_view text, std::size_t limit = std::string::npos,
                      char32_t highest = 0x10FFFF);

// The same for a line of output or of code. There, each tab becomes two or more blanks.
std::string printable_line(std::string_view line, std::size_t limit);

std::size_t width_of(std::string_view text);  // How many columns it takes in a terminal.

// The text as lines of at most `columns`, broken at blanks. No text gives no line.
std::string wrapped(const std::string& text, int columns);

// The lines of a text, without their trailing blanks.
std::vector<std::string> lines_of(const std::string& text);

std::vector<std::string> words_in(const std::string& text);  // Split at blanks and line ends.

// The text with `to` in place of each `from`.
std::string replaced(const std::string& text, std::string_view from, std::string_view to);

// The text as one word of a shell command, in quotes if it needs them.
std::string shell_word(const std::string& text);

std::string lower_case(std::string text);  // Only ASCII letters change.

bool is_utf8(std::string_view text);

std::string seconds(std::int64_t ms);
std::string mebibytes(std::int64_t kib);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

inline bool starts_with(std::string_view text, std::string_view beginning) {
  return text.substr(0, beginning.size()) == beginning;
}

inline bool ends_with(std::string_view text, std::string_view ending) {
  return text.size() >= ending.size() && text.substr(text.size() - ending.size()) == ending;
}

// "1 room", "2 rooms".
template <class Integer>
std::string counted(Integer count, const std::string& one, const std::string& many) {
  return std::to_string(count) + ' ' + (count == 1 ? one : many);
}
