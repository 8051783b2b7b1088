#include "system/files.h"

#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cstdlib>
#include <cstring>
#include <sstream>

namespace fs = std::filesystem;

namespace {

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

fs::path temporary_folder() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

}  // namespace

// SHIPPED lies beside the program in a build folder, and beside bin/ once it is installed. A build
// folder holds only the launcher, and a file that gives the way to the checkout.
fs::path shipped(const std::string& name) {
  static const fs::path own = this_program().parent_path();
  fs::path folder = (fs::exists(own / SHIPPED) ? own : own.parent_path()) / SHIPPED;
  if (!fs::exists(folder / name) && fs::exists(folder / "checkout.txt")) {
    folder = fs::weakly_canonical(folder / read_file(folder / "checkout.txt"));
  }
  if (fs::exists(folder / name)) return folder / name;
  throw std::runtime_error("cannot find " + (folder / name).string() +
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
  // One write: how fast the file reads back depends on how it went into the page cache.
  if (!(file << text << std::flush)) {
    throw std::runtime_error("cannot write " + path.string() + ": " + std::strerror(errno));
  }
}

ScratchFolder::ScratchFolder() : ScratchFolder(temporary_folder()) {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent) / "judge-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make a scratch folder in " + parent.string() + ": " +
                             std::strerror(errno) + " (TMPDIR picks the place)");
  }
  path_ = fs::canonical(name);  // As the runtimes print it.
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}
