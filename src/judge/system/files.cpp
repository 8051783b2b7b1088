#include "system/files.h"

#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <sstream>

namespace fs = std::filesystem;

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

ScratchFolder::ScratchFolder() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::string parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = fs::absolute(parent) / "judge-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make a scratch folder in " + parent + ": " +
                             std::strerror(errno) + " (TMPDIR picks the place)");
  }
  path_ = fs::canonical(name);  // As the runtimes print it.
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}
