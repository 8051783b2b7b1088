// Files and the terminal.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

// These throw std::runtime_error, with the path.
std::ifstream open_file(const std::filesystem::path& path);
std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& text);

// A file that comes with the tool: "launcher", or a path in "samples" or "src".
std::filesystem::path shipped(const std::string& name);

// Whether the file was read or mapped since mark_unread. Some file systems never say so.
void mark_unread(const std::filesystem::path& path);
bool was_read(const std::filesystem::path& path);

// The NAME.in files in a folder, sorted by name.
std::vector<std::filesystem::path> inputs_in(const std::filesystem::path& folder);

// Those of folder/problem, or else of the folder itself. Warns if there are none.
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

// COLUMNS, or else the terminal's width, or else 100.
int terminal_columns();

// Whether stdout is a terminal, and NO_COLOR is not set.
bool wants_colour();
