#include "system/files.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>

#include "base/text.h"

namespace fs = std::filesystem;

namespace {

bool is_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string(kind) != "dumb");
}

fs::path this_program() {
#ifdef __APPLE__
  char path[4096] = {};
  std::uint32_t size = sizeof path;
  _NSGetExecutablePath(path, &size);
  return fs::canonical(path);
#else
  return fs::canonical("/proc/self/exe");
#endif
}

}  // namespace

// SHIPPED lies beside the program in a build folder, and beside bin/ once it is installed.
fs::path shipped(const std::string& name) {
  static const fs::path folder = this_program().parent_path();
  fs::path path = (fs::exists(folder / SHIPPED) ? folder : folder.parent_path()) / SHIPPED / name;
  if (fs::exists(path)) return path;
  throw std::runtime_error("cannot find " + path.string() +
                           ": judge needs the folder that it was built or installed in");
}

std::ifstream open_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (file && !fs::is_directory(path)) return file;
  throw std::runtime_error("cannot read " + path.string() + ": " +
                           std::strerror(file ? EISDIR : errno));
}

std::string read_file(const fs::path& path) {
  std::ostringstream text;
  text << open_file(path).rdbuf();
  return text.str();
}

void write_file(const fs::path& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  // In one piece: how fast a file reads back depends on how it went into the system's cache.
  if (!(file << text << std::flush)) {
    throw std::runtime_error("cannot write " + path.string() + ": " + std::strerror(errno));
  }
}

void mark_unread(const fs::path& path) {
  const timespec times[] = {{0, 0}, {0, UTIME_OMIT}};
  utimensat(AT_FDCWD, path.c_str(), times, 0);
}

bool was_read(const fs::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && status.st_atime != 0;
}

std::vector<fs::path> inputs_in(const fs::path& folder) {
  std::vector<fs::path> inputs;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    if (entry.path().extension() == ".in" && entry.is_regular_file())
      inputs.push_back(entry.path());
  }
  std::sort(inputs.begin(), inputs.end());
  return inputs;
}

std::vector<fs::path> sample_inputs(const fs::path& folder, const std::string& problem) {
  if (!fs::is_directory(folder)) throw std::runtime_error("no such folder: " + folder.string());
  const fs::path chosen = fs::is_directory(folder / problem) ? folder / problem : folder;
  std::vector<fs::path> inputs = inputs_in(chosen);
  if (inputs.empty()) {
    show_progress("");
    std::cerr << "judge: warning: found no NAME.in in " << printable(chosen.string()) << '\n';
  }
  return inputs;
}

ScratchFolder::ScratchFolder() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::string parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = fs::absolute(parent) / "judge-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make a scratch folder in " + parent + ": " +
                             std::strerror(errno) + " (TMPDIR picks the place)");
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

bool show_progress(const std::string& text) {
  if (!is_terminal(STDERR_FILENO)) return false;
  std::cerr << "\r\x1B[K" + text;
  return true;
}

int terminal_columns() {
  const char* const chosen = std::getenv("COLUMNS");
  long columns = chosen != nullptr ? std::strtol(chosen, nullptr, 10) : 0;
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {  // A pager takes only the first.
    winsize size{};
    if (columns <= 0 && ioctl(descriptor, TIOCGWINSZ, &size) == 0) columns = size.ws_col;
  }
  return columns <= 0 ? 100 : static_cast<int>(std::clamp(columns, 40L, 1000L));
}

bool wants_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return is_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
}
