// judge explain: draws why the answer to an input is what it is.
#include <iostream>

#include "commands/commands.h"
#include "drawing/as_text.h"
#include "drawing/svg.h"
#include "judging/inputs.h"
#include "system/terminal.h"

Status explain(const Problem& problem, const ExplainOptions& options) {
  std::error_code no_file;
  if (options.picture && (options.picture->extension() == ".in" ||
                          std::filesystem::equivalent(
                              *options.picture, options.file.value_or("/dev/stdin"), no_file))) {
    throw std::runtime_error("--svg would overwrite an input: " + options.picture->string());
  }
  std::ios::sync_with_stdio(false);
  const std::ifstream file = options.file ? open_file(*options.file) : std::ifstream();
  Tokens input(options.file ? *file.rdbuf() : *std::cin.rdbuf());
  // A reader that stops early, such as head, ends this program only once the picture is written.
  if (options.picture) hold_back_sigpipe(true);
  Picture picture;
  const char* gap = "";
  problem.explain(input, options.steps, [&](const Figure& figure) {
    std::cout << gap << as_text(figure, terminal_page(figure.is_step ? 24 : 60)) << std::flush;
    gap = "\n";
    if (options.picture && !figure.is_step) picture.add(figure);
  });
  if (options.picture) write_file(*options.picture, picture.svg());
  warn_of_doubts(input, "");
  hold_back_sigpipe(false);
  return Status::kDone;
}
