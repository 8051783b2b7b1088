#include "problems/problem.h"

#include "base/text.h"
#include "problems/maze/model.h"
#include "problems/square_room/model.h"
#include "problems/tomato/model.h"

std::string Problem::answer(const std::string& input) const {
  Tokens tokens(input);
  return solve(tokens);
}

std::optional<std::string> Problem::allowed_form(Tokens input) const {
  std::string text = tidy(input);
  if (!input.broken_rule().empty()) return std::nullopt;
  return text;
}

const std::vector<Problem>& problems() {
  static const std::vector<Problem> all = {tomato::problem(), maze::problem(),
                                           square_room::problem()};
  return all;
}

const Problem& find_problem(const std::string& name) {
  const auto is_meant = [&](const std::string& own) {
    return lower_case(replaced(own, " ", "")) == lower_case(replaced(name, " ", ""));
  };
  std::string choices;
  for (const Problem& problem : problems()) {
    if (is_meant(problem.name) || is_meant(problem.number) || is_meant(problem.title))
      return problem;
    choices += (choices.empty() ? "" : ", ") + problem.name + " (" + problem.number + ')';
  }
  throw std::runtime_error("no problem is called '" + name + "': choose from " + choices);
}
