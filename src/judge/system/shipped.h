// Finds the files that come with the tool.
#pragma once

#include <filesystem>
#include <string>

// `name` is "launcher", or a path in "samples" or "src". Throws std::runtime_error if it is
// missing.
std::filesystem::path shipped(const std::string& name);
