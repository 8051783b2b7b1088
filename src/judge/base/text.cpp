#include "base/text.h"

#include <algorithm>
#include <locale>
#include <sstream>

namespace {

bool is_visible(char32_t c) {
  const auto within = [c](char32_t low, char32_t high) { return low <= c && c <= high; };
  return c >= ' ' && !within(0x7F, 0x9F) &&  // Control characters.
         !within(0x200B, 0x200F) && !within(0x2028, 0x202E) && !within(0x2060, 0x2069) &&
         c != 0xFEFF;  // Marks without width, some of which reverse a line.
}

}  // namespace

std::string printable(std::string_view text, std::size_t limit, char32_t highest) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  using Utf8 = std::codecvt<char32_t, char, std::mbstate_t>;
  const Utf8& utf8 = std::use_facet<Utf8>(std::locale::classic());
  std::string result;
  const char* from = text.data();
  for (const char* const stop = from + std::min(limit, text.size()); from < stop;) {
    std::mbstate_t state{};
    char32_t c = 0;
    char32_t* decoded = nullptr;
    const char* from_next = nullptr;
    utf8.in(state, from, text.data() + text.size(), from_next, &c, &c + 1, decoded);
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

std::string wrapped(const std::string& text, int columns) {
  std::string lines;
  std::size_t used = 0;
  std::istringstream words(text);
  for (std::string word; words >> word; lines += word) {
    const bool fits = static_cast<int>(used + 1 + word.size()) <= columns;
    if (used > 0) lines += fits ? ' ' : '\n';
    used = word.size() + (used > 0 && fits ? used + 1 : 0);
  }
  return lines.empty() ? lines : lines + '\n';
}
