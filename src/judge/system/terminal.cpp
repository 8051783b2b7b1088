#include "system/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "base/text.h"

namespace {

bool is_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string(kind) != "dumb");
}

}  // namespace

bool show_progress(const std::string& text) {
  if (!is_terminal(STDERR_FILENO)) return false;
  std::cerr << "\r\x1B[K" + text;
  return true;
}

void warn(const std::string& text) {
  show_progress("");
  std::cerr << "judge: warning: " << printable(text) << '\n';
}

Page terminal_page(int lines) {
  const char* const chosen = std::getenv("COLUMNS");
  long columns = chosen != nullptr ? std::strtol(chosen, nullptr, 10) : 0;
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {  // A pager takes only the first.
    winsize size{};
    if (columns <= 0 && ioctl(descriptor, TIOCGWINSZ, &size) == 0) columns = size.ws_col;
  }
  const char* const no_colour = std::getenv("NO_COLOR");
  Page page = {columns <= 0 ? 100 : static_cast<int>(std::clamp(columns, 40L, 1000L)), lines};
  page.colour = is_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
  page.wraps_answer = isatty(STDOUT_FILENO) != 0 || chosen != nullptr;
  return page;
}

void hold_back_sigpipe(bool holds) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  sigprocmask(holds ? SIG_BLOCK : SIG_UNBLOCK, &signals, nullptr);
}
