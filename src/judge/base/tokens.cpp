#include "base/tokens.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"

Tokens::Tokens(std::string_view input) : text_(input) {
  for (const std::string_view blank :
       {"\t", "\n", "\v", "\f", "\r", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
    for (auto at = text_.find(blank); at != std::string::npos; at = text_.find(blank, at)) {
      text_.replace(at, blank.size(), blank.size(), ' ');
    }
  }
}

bool Tokens::at_end() const { return text_.find_first_not_of(' ', position_) == std::string::npos; }

std::string_view Tokens::next() {
  const std::size_t start = std::min(text_.find_first_not_of(' ', position_), text_.size());
  position_ = std::min(text_.find(' ', start), text_.size());
  return std::string_view(text_).substr(start, position_ - start);
}

std::optional<int> Tokens::to_integer(std::string_view token) {
  if (token.size() > 1 && token[0] == '+' && token[1] != '-') token.remove_prefix(1);
  int value = 0;
  const char* const end = token.data() + token.size();
  const auto [stop, error] = std::from_chars(token.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::string Tokens::complaint(int low, int high, std::string_view token) {
  const bool utf16 = token.find_first_of(std::string_view("\0\xFF", 2)) != std::string_view::npos;
  return ": expected an integer from " + std::to_string(low) + " to " + std::to_string(high) +
         ", found " +
         (token.empty() ? "the end of the input" : '"' + printable(token, 20, '~') + '"') +
         (utf16 ? ", which looks like UTF-16: save the input as UTF-8" : "");
}
