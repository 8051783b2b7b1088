#include "problems/problem.h"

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

std::string Problem::answer(const std::string& input) const {
  Tokens tokens(input);
  return solve(tokens);
}

std::optional<std::string> Problem::as_the_judge_gives(const std::string& input,
                                                       const std::string& model) const {
  std::optional<std::string> tidy = allowed_form(Tokens(input));
  if (tidy && real_data &&
      (model.find(" \n") != std::string::npos || model.find(" \r") != std::string::npos)) {
    return real_data->with_trailing_blanks(Tokens(*tidy));
  }
  return tidy;
}

const std::vector<Problem>& problems() {
#define PROBLEM(name) name::problem(),
  static const std::vector<Problem> all = {EACH_PROBLEM};
  return all;
}

const Problem& find_problem(std::string_view name_or_number) {
  std::string choices;
  for (const Problem& problem : problems()) {
    if (problem.name == name_or_number || problem.number == name_or_number) return problem;
    choices += (choices.empty() ? "" : ", ") + problem.name + " (" + problem.number + ')';
  }
  throw std::runtime_error("no problem is called '" + std::string(name_or_number) +
                           "': choose from " + choices);
}

bool same_output(const std::string& a, const std::string& b) { return trimmed(a) == trimmed(b); }
