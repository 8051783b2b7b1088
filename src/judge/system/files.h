// Files and the terminal.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& text);

// A file that comes with the tool: "launcher", or a path in "samples" or "src".
std::filesystem::path shipped(const std::string& name);

// The NAME.in files of folder/problem, sorted by name.
std::vector<std::filesystem::path> sample_inputs(const std::filesystem::path& folder,
                                                 const std::string& problem);

// A new folder that goes away with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

// If stderr is a terminal, rewrites one line there and returns true. An empty text clears it.
bool show_progress(const std::string& text);

// Whether stdout is a terminal, and NO_COLOR is not set.
bool wants_colour();
