// Finding, reading and writing files.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

// These throw std::runtime_error, with the path. `shipped` finds a file that comes with the tool:
// "launcher", or a path in "samples" or "src".
std::filesystem::path shipped(const std::string& name);
std::ifstream open_file(const std::filesystem::path& path);
std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& text);

// A new folder that goes away with this object.
class ScratchFolder {
 public:
  ScratchFolder();  // Under TMPDIR, or else /tmp.
  explicit ScratchFolder(const std::filesystem::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};
