// The inputs that are kept as NAME.in files: samples, and saved counterexamples.
#pragma once

#include <filesystem>

#include "judging/verdict.h"
#include "problems/problem.h"

// Those of folder/problem, or else of the folder itself, sorted by name. Warns if there are none.
std::vector<std::filesystem::path> sample_inputs(const std::filesystem::path& folder,
                                                 const std::string& problem);

// For a sample that comes with the tool: whether it is the judge's or ours, in brackets.
std::string origin_of(const Problem& problem, const std::filesystem::path& sample);

// Returns the pair's path without .in or .out. Throws std::runtime_error if it cannot be written.
std::string save(const Problem& problem, const std::filesystem::path& folder, const Trial& failure);

// Those that `save` has put in the folder, smallest first.
std::vector<std::filesystem::path> saved_inputs(const Problem& problem,
                                                const std::filesystem::path& folder);
