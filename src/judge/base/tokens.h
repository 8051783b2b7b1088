// The naive tokeniser: the input rules written a second time, with no thought for speed.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Tokens {
 public:
  explicit Tokens(std::string_view input);

  // The next integer. Throws BadInput, beginning with place(), unless it is from low to high.
  template <class Place>
  int read(int low, int high, Place place) {
    const std::string_view token = next();
    const std::optional<int> value = to_integer(token);
    if (!value || *value < low || *value > high) {
      throw BadInput(place() + complaint(low, high, token));
    }
    return *value;
  }

  bool at_end() const;

 private:
  std::string_view next();
  static std::optional<int> to_integer(std::string_view token);
  static std::string complaint(int low, int high, std::string_view token);

  std::string text_;  // The input, with every kind of blank turned into spaces.
  std::size_t position_ = 0;
};
