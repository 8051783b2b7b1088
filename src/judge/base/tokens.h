// The plain tokeniser: the input rules written a second time, apart from the solutions' readers.
#pragma once

#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// It holds one token at a time, and reads no further than it is asked to.
class Tokens {
 public:
  explicit Tokens(const std::string& input) : own_(input, std::ios::in), bytes_(own_) {}
  explicit Tokens(std::streambuf& input) : bytes_(input) {}

  // The next integer. Throws BadInput, beginning with place(), unless it is from low to high.
  template <class Place>
  int read(int low, int high, Place place) {
    next(std::string::npos);
    const std::optional<int> value = to_integer(token_);
    if (!value || *value < low || *value > high) throw BadInput(place() + complaint(low, high));
    return *value;
  }

  // Whether only blanks follow. It looks at 64 KB of them at most.
  bool at_end();

 private:
  void next(std::size_t most_bytes);
  static std::optional<int> to_integer(std::string_view token);
  std::string complaint(int low, int high) const;

  std::stringbuf own_;
  std::streambuf& bytes_;
  std::string token_;
};
