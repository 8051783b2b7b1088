#include "base/tokens.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace {

constexpr std::size_t kShown = 20;
constexpr std::size_t kLongest = 100;

bool drop_last_blank(std::string& text) {
  for (const std::string_view blank :
       {" ", "\n", "\t", "\v", "\f", "\r", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
    if (!ends_with(text, blank)) continue;
    text.resize(text.size() - blank.size());
    return true;
  }
  return false;
}

}  // namespace

bool Tokens::at_end() {
  next(1 << 16);
  return token_.empty();
}

void Tokens::next(std::size_t most_bytes) {
  token_.clear();
  for (int byte = 0; most_bytes-- > 0 && (byte = bytes_.sbumpc()) != EOF;) {
    if (byte == ' ' && !token_.empty()) return;  // The usual end, which needs no search.
    token_ += static_cast<char>(byte);
    if ((byte < '0' || byte > '9') && drop_last_blank(token_) && !token_.empty()) return;
    if (token_.size() < kLongest) continue;
    // Only leading zeros can make an integer this long, and one of them can go.
    if (token_[0] > '0' || token_.find_first_not_of('0', 1) < kLongest / 2) return;
    token_.erase(kShown, 1);
  }
}

std::optional<int> Tokens::to_integer(std::string_view token) {
  if (token.size() > 1 && token[0] == '+' && token[1] != '-') token.remove_prefix(1);
  int value = 0;
  const char* const end = token.data() + token.size();
  const auto [stop, error] = std::from_chars(token.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::string Tokens::complaint(int low, int high) const {
  const std::string_view token = token_;
  const bool utf16 = token.find_first_of(std::string_view("\0\xFF", 2)) < kShown;
  return ": expected an integer from " + std::to_string(low) + " to " + std::to_string(high) +
         ", found " +
         (token.empty() ? "the end of the input" : '"' + printable(token, kShown, '~') + '"') +
         (utf16 ? ", which looks like UTF-16: save the input as UTF-8" : "");
}
