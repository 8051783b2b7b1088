// judge explain: draws why the answer to an input is what it is.
#include <iostream>

#include "base/text.h"
#include "commands/commands.h"
#include "drawing/as_text.h"
#include "drawing/svg.h"
#include "judging/inputs.h"
#include "system/files.h"
#include "system/terminal.h"

namespace fs = std::filesystem;

namespace {

// The first tag must be <svg. An editor may have put an XML declaration or comments before it.
bool is_svg(const fs::path& path) {
  constexpr std::size_t kMostBytesToRead = 4096;
  std::string start(kMostBytesToRead, '\0');
  open_file(path).read(start.data(), kMostBytesToRead);
  std::size_t tag = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");  // A BOM and blanks.
  while (tag != std::string::npos) {
    const std::string_view rest = std::string_view(start).substr(tag);
    if (!starts_with(rest, "<?") && !starts_with(rest, "<!")) return starts_with(rest, "<svg");
    tag = start.find('<', tag + 1);
  }
  return false;
}

bool may_take_a_picture(const fs::path& path) {
  std::error_code no_file;
  return !fs::is_regular_file(path, no_file) || fs::is_empty(path) || is_svg(path);
}

}  // namespace

Status explain(const Problem& problem, const ExplainOptions& options) {
  if (options.picture && !may_take_a_picture(*options.picture)) {
    throw std::runtime_error("--svg would overwrite " + options.picture->string() +
                             ", which does not look like an SVG picture. Put a new name for the "
                             "picture after --svg, as in --svg picture.svg");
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
