// The inputs that are kept as files: samples, saved counterexamples, and a user's own.
#pragma once

#include <filesystem>

#include "judging/inputs.h"

// The .in files in folder/problem, or else in the folder itself, by name. Names that begin with a
// dot are left out. Warns if there are none.
std::vector<std::filesystem::path> sample_inputs(const std::filesystem::path& folder,
                                                 const std::string& problem);

// Returns the pair's path without .in or .out. Throws std::runtime_error if it cannot be written.
// It never writes over a file that holds something else.
std::string save(const Problem& problem, const std::filesystem::path& folder, const TestCase& test);

// The inputs that `save` has put in the folder, smallest first. Their names show which they are.
std::vector<std::filesystem::path> saved_inputs(const Problem& problem,
                                                const std::filesystem::path& folder);

// A .out file is not used: an answer that was copied from a forum may itself be wrong.
struct Files {
  std::vector<Group> groups;
  std::vector<std::string> skipped;  // A line for each, with the reason.
};

// The samples, with the official ones first, and then the saved counterexamples. The samples are
// ours, unless a folder is given.
Files stored_files(const Problem& problem, const std::filesystem::path& saved_in,
                   const std::optional<std::filesystem::path>& samples);

// Throws BadInput, with the rule, if the statement does not allow one of them.
Files own_files(const Problem& problem, const std::vector<std::filesystem::path>& paths);
