#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <locale>
#include <sstream>

namespace {

using Utf8 = std::codecvt<char32_t, char, std::mbstate_t>;
const Utf8& utf8() { return std::use_facet<Utf8>(std::locale::classic()); }

bool is_visible(char32_t c) {
  const auto within = [c](char32_t low, char32_t high) { return low <= c && c <= high; };
  return c >= ' ' && !within(0x7F, 0x9F) &&  // Control characters.
         c != 0xA0 && c != 0x3000 &&         // The no-break space and the wide space.
         !within(0x2000, 0x200F) && !within(0x2028, 0x202F) && !within(0x205F, 0x2069) &&
         c != 0xFEFF;  // Rarer spaces, and marks without width, some of which reverse a line.
}

std::string with_unit(double value, const char* unit) {
  std::ostringstream text;
  text << value << unit;
  return text.str();
}

}  // namespace

std::string printable(std::string_view text, std::size_t limit, char32_t highest) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string result;
  const char* from = text.data();
  for (const char* const stop = from + std::min(limit, text.size()); from < stop;) {
    std::mbstate_t state{};
    char32_t c = 0;
    char32_t* decoded = nullptr;
    const char* from_next = nullptr;
    utf8().in(state, from, text.data() + text.size(), from_next, &c, &c + 1, decoded);
    if (decoded != &c && c <= highest && is_visible(c)) {
      result.append(from, from_next);
      from = from_next;
    } else {
      const auto byte = static_cast<unsigned char>(*from++);
      result += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return from < text.data() + text.size() ? result + "..." : result;
}

// Each tab reaches to the next tab stop, as in a terminal. Where that would be only one blank, it
// reaches to the stop after that, so that a tab never looks like a blank.
std::string printable_line(std::string_view line, std::size_t limit) {
  constexpr std::size_t kTabStop = 8;
  std::string result;
  for (std::size_t tab = 0; (tab = line.find('\t')) < limit;) {
    const std::string before = printable(line.substr(0, tab));
    const std::size_t blanks = kTabStop - width_of(before) % kTabStop;
    result.append(before).append(blanks > 1 ? blanks : blanks + kTabStop, ' ');
    line.remove_prefix(tab + 1);
    limit -= tab + 1;
  }
  return result + printable(line, limit);
}

// In a terminal, a Korean letter has three bytes and two columns.
std::size_t width_of(std::string_view text) {
  std::size_t count = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    count += byte < 0x80 ? 1U : byte < 0xC0 ? 0U : byte < 0xE3 ? 1U : 2U;
  }
  return count;
}

std::string wrapped(const std::string& text, int columns) {
  std::string lines;
  std::size_t used = 0;
  for (const std::string& word : words_in(text)) {
    const bool fits = static_cast<int>(used + 1 + word.size()) <= columns;
    if (used > 0) lines += fits ? ' ' : '\n';
    used = word.size() + (used > 0 && fits ? used + 1 : 0);
    lines += word;
  }
  return lines.empty() ? lines : lines + '\n';
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.erase(line.find_last_not_of(" \t\r") + 1));
  }
  return lines;
}

std::vector<std::string> words_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string replaced(const std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

std::string shell_word(const std::string& text) {
  const bool is_plain = text.find_first_of(" \t\n'\"`$\\*?[]{}()<>|&;#~!") == std::string::npos;
  return is_plain ? text : "'" + replaced(text, "'", R"('\'')") + "'";
}

std::string lower_case(std::string text) {
  for (char& c : text) c = std::tolower(c, std::locale::classic());
  return text;
}

bool is_utf8(std::string_view text) {
  std::mbstate_t state{};
  const int valid = utf8().length(state, text.data(), text.data() + text.size(), text.size());
  return static_cast<std::size_t>(valid) == text.size();
}

std::string seconds(std::int64_t ms) { return with_unit(static_cast<double>(ms) / 1000, " s"); }

std::string mebibytes(std::int64_t kib) {
  const double steps = kib < 1024 ? 100 : 10;
  return with_unit(std::round(static_cast<double>(kib) / 1024 * steps) / steps, " MiB");
}
