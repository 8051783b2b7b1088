// The working folder for one run of a source file. It goes away with all that the run wrote, so
// no run sees the files of another.
#pragma once

#include "system/files.h"

// Makes the folder dev in `scratch`, with a link to standard input. Every RunFolder there needs it.
void make_dev_folder(const std::filesystem::path& scratch);

class RunFolder {
 public:
  // Makes the folder inside `scratch`, and gives it the files that are in `built`.
  RunFolder(const std::filesystem::path& scratch, const std::filesystem::path& built);

  const std::filesystem::path& path() const { return path_; }

  // What the run printed, without this folder before the names of its files.
  std::string without_path(const std::string& text) const;

 private:
  ScratchFolder parent_;  // The run has the parent to itself too, in case it writes ../log.txt.
  std::filesystem::path path_ = parent_ / "run";
};
