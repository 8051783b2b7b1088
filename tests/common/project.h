// Reads the project's own files.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

// The path of the checkout is taken as UTF-8, so that a Korean folder name also works on Windows.
inline std::string project_file(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(std::filesystem::u8path(u8"" PROJECT) / name, std::ios::binary).rdbuf();
  return text.str();
}
