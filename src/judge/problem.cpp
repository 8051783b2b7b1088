#include "problem.h"

// The build defines EACH_PROBLEM as PROBLEM(name), once for each name in its list of problems.
#define PROBLEM(name) \
  namespace name {    \
  Problem problem();  \
  }
EACH_PROBLEM
#undef PROBLEM

namespace {

std::string trimmed(const std::string& output) {
  std::string result;
  for (std::size_t i = 0; i < output.size(); ++i) {
    if (output[i] != '\r' && output[i] != '\n') {
      result += output[i];
    } else if (output.compare(i, 2, "\r\n") != 0) {
      result.erase(result.find_last_not_of(" \t") + 1);
      result += '\n';
    }
  }
  return result.erase(result.find_last_not_of(" \t\n") + 1);
}

}  // namespace

const std::vector<Problem>& problems() {
#define PROBLEM(name) name::problem(),
  static const std::vector<Problem> all = {EACH_PROBLEM};
  return all;
}

const Problem& find_problem(std::string_view name) {
  std::string choices;
  for (const Problem& problem : problems()) {
    if (problem.name == name) return problem;
    choices += (choices.empty() ? "" : ", ") + problem.name;
  }
  throw std::runtime_error("no problem is called '" + printable(name, 100) + "': choose from " +
                           choices);
}

bool same_output(const std::string& a, const std::string& b) { return trimmed(a) == trimmed(b); }
