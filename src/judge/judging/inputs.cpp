#include "judging/inputs.h"

#include <memory>

#include "system/files.h"
#include "system/terminal.h"

namespace {

std::string command_for(const Problem& problem, const std::string& name, std::uint64_t seed) {
  return "judge gen " + problem.name + " '" + name + "'" +
         (seed == 1 ? "" : " --seed " + std::to_string(seed));
}

}  // namespace

Group listed(const std::string& title, const std::vector<Input>& inputs) {
  return {title, static_cast<int>(inputs.size()),
          [inputs](int index) { return inputs[static_cast<std::size_t>(index)]; }};
}

Group shapes(const std::string& title, const Problem& problem, const std::vector<Shape>& all,
             std::uint64_t seed) {
  std::vector<Input> inputs;
  inputs.reserve(all.size());
  for (const Shape& shape : all) {
    inputs.push_back({"shape '" + shape.name + "'", [=] { return shape.text(seed); },
                      command_for(problem, shape.name, seed), shape.purpose});
  }
  return listed(title, inputs);
}

Group small_cases(const Problem& problem, int count, std::uint64_t seed) {
  const auto at = [&problem, count, seed](int index) -> Input {
    const std::string name =
        "small case " + std::to_string(index + 1) + " of " + std::to_string(count);
    const auto make = [=, &problem] {
      Random random(seed << 32 | static_cast<std::uint64_t>(index));
      return problem.small_case(random, static_cast<int>(2 + std::int64_t{12} * index / count));
    };
    return {name, make, command_for(problem, name, seed)};
  };
  return {"small cases", count, at};
}

Input from_file(const std::string& name, const Problem& problem, const std::filesystem::path& file,
                bool warns) {
  const std::ifstream stream = open_file(file);
  Tokens tokens(*stream.rdbuf());
  tokens.be_strict();
  const auto text = std::make_shared<std::string>(problem.tidy(tokens));
  if (warns) warn_of_doubts(tokens, file.string() + ": ");
  return {name, [text] { return *text; }};
}

void warn_of_doubts(Tokens& input, const std::string& prefix) {
  if (!input.broken_rule().empty()) warn(prefix + input.broken_rule());
  if (!input.misfit_line().empty()) {
    warn(prefix + input.misfit_line() + ". The numbers were taken in order, whatever their lines");
  }
  if (!input.at_end()) warn(prefix + "ignored the input after the last number");
}
