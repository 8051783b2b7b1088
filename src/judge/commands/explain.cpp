// judge explain: draws why the answer to an input is what it is.
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>

#include "commands/commands.h"
#include "drawing/as_text.h"
#include "drawing/svg.h"
#include "judging/inputs.h"
#include "system/terminal.h"

namespace {

// Whether standard input comes from this regular file. Comparing the path with /dev/stdin would not
// work on macOS, where that name reports another device than the file's.
bool is_standard_input(const std::filesystem::path& path) {
  struct stat file {};
  struct stat input {};
  return stat(path.c_str(), &file) == 0 && fstat(STDIN_FILENO, &input) == 0 &&
         S_ISREG(file.st_mode) && file.st_dev == input.st_dev && file.st_ino == input.st_ino;
}

bool would_overwrite_an_input(const ExplainOptions& options) {
  if (!options.picture) return false;
  std::error_code no_file;
  return options.picture->extension() == ".in" || is_standard_input(*options.picture) ||
         (options.file && std::filesystem::equivalent(*options.picture, *options.file, no_file));
}

}  // namespace

Status explain(const Problem& problem, const ExplainOptions& options) {
  if (would_overwrite_an_input(options)) {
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
