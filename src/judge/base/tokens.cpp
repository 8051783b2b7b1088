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

std::optional<int> to_integer(std::string_view token) {
  if (token.size() == 1 && '0' <= token[0] && token[0] <= '9')
    return token[0] - '0';  // Most cells.
  if (token.size() > 1 && token[0] == '+' && token[1] != '-') token.remove_prefix(1);
  int value = 0;
  const char* const end = token.data() + token.size();
  const auto [stop, error] = std::from_chars(token.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace

int Tokens::read_size(const std::string& place, const std::string& letter, Range allowed,
                      int most) {
  next_number();
  if (value_ && !is_within(allowed)) {
    note_broken(letter + " is " + std::to_string(*value_) + "; the statement wants " +
                std::to_string(allowed.low) + " to " + std::to_string(allowed.high));
  }
  const Range taken = is_strict_ ? allowed : Range{1, most};
  if (!is_within(taken)) throw BadInput(place + complaint(taken.low, taken.high));
  return *value_;
}

bool Tokens::at_end() {
  if (!is_at_end_) {
    next(1 << 16);
    is_at_end_ = token_.empty();
  }
  return *is_at_end_;
}

void Tokens::note_broken(const std::string& rule) {
  if (is_strict_) throw BadInput(rule);
  if (broken_rule_.empty()) broken_rule_ = rule;
}

inline int Tokens::next_byte() {
  const int byte = bytes_.sbumpc();
  if (byte == '\r' || (byte == '\n' && last_byte_ != '\r')) {
    ++byte_line_;
    has_trailing_blanks_ = has_trailing_blanks_ || last_byte_ == ' ';
  }
  last_byte_ = byte;
  return byte;
}

void Tokens::next(std::size_t most_bytes) {
  token_.clear();
  for (int byte = 0; most_bytes-- > 0 && (byte = next_byte()) != EOF;) {
    if (token_.empty()) token_line_ = byte_line_;
    if (byte == ' ' && !token_.empty()) return;  // The usual end, which needs no search.
    token_ += static_cast<char>(byte);
    if ((byte < '0' || byte > '9') && drop_last_blank(token_) && !token_.empty()) return;
    if (token_.size() < kLongest) continue;
    // Only leading zeros can make an integer this long, and one of them can go.
    if (token_[0] > '0' || token_.find_first_not_of('0', 1) < kLongest / 2) return;
    token_.erase(1, 1);
  }
}

void Tokens::next_number() {
  next(std::string::npos);
  value_ = to_integer(token_);
  const bool begins_line = token_line_ != line_.number;
  if (begins_line != (line_.count == line_.wanted) && misfit_line_.empty()) {
    misfit_line_ = "line " + std::to_string(line_.number) + " has " +
                   (begins_line ? "" : "more than ") + counted(line_.count, "number", "numbers") +
                   "; the statement wants " + std::to_string(line_.wanted) + " there";
  }
  if (begins_line) line_ = {token_line_, 0, next_lines_hold_};
  ++line_.count;
}

std::string Tokens::complaint(int low, int high) const {
  const std::string_view token = token_;
  const bool utf16 = token.find_first_of(std::string_view("\0\xFF", 2)) < kShown;
  return ": expected an integer from " + std::to_string(low) + " to " + std::to_string(high) +
         ", found " +
         (token.empty() ? "the end of the input" : '"' + printable(token, kShown, '~') + '"') +
         (utf16 ? ", which looks like UTF-16: save the input as UTF-8" : "");
}
