// The plain tokeniser: the input rules written a second time, apart from the solutions' readers.
#pragma once

#include <cstdint>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Range {
  int low;
  int high;
};

// It holds one token at a time, and reads no further than it is asked to.
class Tokens {
 public:
  explicit Tokens(const std::string& input) : own_(input, std::ios::in), bytes_(own_) {}
  explicit Tokens(std::streambuf& input) : bytes_(input) {}

  // The next integer. Throws BadInput, beginning with place(), unless it is from low to high.
  template <class Name>
  int read(int low, int high, Name place) {
    next_number();
    if (!is_within({low, high})) throw BadInput(place() + complaint(low, high));
    return *value_;
  }

  // A size from 1 to `most`, which the statement calls `letter` and keeps within `allowed`.
  int read_size(const std::string& place, const std::string& letter, Range allowed, int most);

  // Whether only blanks follow. It looks at 64 KB of them at most.
  bool at_end();

  // We take more than the statement allows. The first rule that an input breaks is noted, or, after
  // be_strict, thrown as BadInput.
  void note_broken(const std::string& rule);
  void be_strict() { is_strict_ = true; }
  const std::string& broken_rule() const { return broken_rule_; }

  // From the next line on, each should hold so many numbers. The first that does not is noted.
  void lines_hold(int count) { next_lines_hold_ = count; }
  const std::string& misfit_line() const { return misfit_line_; }
  bool has_trailing_blanks() const { return has_trailing_blanks_; }

 private:
  int next_byte();
  void next(std::size_t most_bytes);
  void next_number();
  bool is_within(Range range) const {
    return value_ && range.low <= *value_ && *value_ <= range.high;
  }
  std::string complaint(int low, int high) const;

  std::stringbuf own_;
  std::streambuf& bytes_;
  std::string token_;
  std::optional<int> value_;
  std::optional<bool> is_at_end_;

  bool is_strict_ = false;
  std::string broken_rule_;

  struct Line {
    std::int64_t number = 0;
    int count = 0;
    int wanted = 0;
  };
  int last_byte_ = 0;
  std::int64_t byte_line_ = 1;
  std::int64_t token_line_ = 0;
  Line line_;  // That of the latest number.
  int next_lines_hold_ = 0;
  std::string misfit_line_;
  bool has_trailing_blanks_ = false;
};
