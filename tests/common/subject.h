// What the common tests need to know of a problem. They are built once for each, along with the
// subject.cpp and wrong.cpp of its folder.
#pragma once

#include "problems/problem.h"

// A mistake that wrong_answer can make, and what `judge check` must say of it.
struct Mistake {
  std::string name;
  std::vector<std::string> report;
  int most_size = 0;  // Of the shrunk input. 0 for a mistake that needs a large one.
};

struct Subject {
  const Problem& problem;
  std::string sample;  // The name of the statement's worked example.

  // A valid input, long enough for the fast paths, as head + "1" + tail.
  std::string head;
  std::string tail;
  std::string place;    // Of that "1".
  std::string earlier;  // What is printed before it is read.
  std::string answer;

  std::vector<std::string> past_the_statement;  // One input for each limit.
  int (*size_of)(Tokens input);                 // What shrinking should bring down.
  std::vector<Mistake> mistakes;

  std::string with(const std::string& token) const { return head + token + tail; }
  std::string valid() const { return with("1"); }
};

const Subject& subject();

// The output of a solution that makes this one mistake, or none if it does not know the name.
std::string wrong_answer(Tokens& input, std::string_view mistake);

inline constexpr const char* kWrongAnswer = "\nwrong answer\n";
inline constexpr const char* kTimeLimit = "\ntime limit";

inline std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}
