// What the common tests need to know of a problem. The subject.cpp of its folder fills this in.
#pragma once

#include <map>

#include "common/embedded.h"
#include "problems/problem.h"

// A mistake that the problem's wrong.cpp can make, and what `judge check` must say of it.
struct Mistake {
  std::string name;
  std::vector<std::string> report;
  int most_size = 0;  // Of the shrunk input. 0 for a mistake that needs a large one.
  std::string options = {};
};

struct Subject {
  Problem problem;
  std::vector<Build*> builds;
  std::string sample;  // The name of the statement's worked example.

  // A valid input, long enough for the fast paths, as head + "1" + tail.
  std::string head;
  std::string tail;
  std::string place;    // Of that "1".
  std::string earlier;  // What is printed before it is read.
  std::string answer;

  std::vector<std::string> past_the_statement;  // One input for each limit.
  int (*size_of)(Tokens input) = nullptr;       // What shrinking should bring down.
  std::vector<Mistake> mistakes;
  // For each thing that a shape is made to find, the mistakes in wrong.cpp that are of that kind.
  std::map<std::string, std::vector<std::string>> purposes;

  std::string with(const std::string& token) const { return head + token + tail; }
  std::string valid() const { return with("1"); }
};

Subject make_subject();

inline const Subject& subject() {
  static const Subject made = make_subject();
  return made;
}

inline constexpr const char* kByDesign = "--cases 0 --seed 7";  // No luck can catch it.
inline constexpr const char* kSaysWrong = "\nwrong answer\n";
inline constexpr const char* kSaysSlow = "\ntime limit";

inline std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}
