#include "problems/problem.h"

#include "problems/maze/model.h"
#include "problems/square_room/model.h"
#include "problems/tomato/model.h"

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
  static const std::vector<Problem> all = {tomato::problem(), maze::problem(),
                                           square_room::problem()};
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
