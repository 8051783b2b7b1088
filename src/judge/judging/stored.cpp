#include "judging/stored.h"

#include <algorithm>

#include "base/text.h"
#include "system/files.h"
#include "system/shipped.h"
#include "system/terminal.h"

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> inputs_in(const fs::path& folder) {
  std::vector<fs::path> inputs;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    if (entry.path().extension() == ".in" && entry.is_regular_file())
      inputs.push_back(entry.path());
  }
  std::sort(inputs.begin(), inputs.end());
  return inputs;
}

// For a sample that comes with the tool: whether it is the judge's or ours.
std::string origin_of(const Problem& problem, const fs::path& sample) {
  if (starts_with(sample.stem().string(), lower_case(name_of(problem.site)) + '_'))
    return " (official)";
  return " (not official: see samples/" + problem.name + "/README.md)";
}

}  // namespace

std::vector<fs::path> sample_inputs(const fs::path& folder, const std::string& problem) {
  if (!fs::is_directory(folder)) throw std::runtime_error("no such folder: " + folder.string());
  const fs::path chosen = fs::is_directory(folder / problem) ? folder / problem : folder;
  std::vector<fs::path> inputs = inputs_in(chosen);
  if (inputs.empty()) warn("found no NAME.in in " + chosen.string());
  return inputs;
}

// Named by the input's FNV-1a hash, so that one counterexample does not overwrite another.
std::string save(const Problem& problem, const fs::path& folder, const Trial& failure) {
  std::uint32_t hash = 2166136261;
  for (const char c : failure.input) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  std::ostringstream name;
  name << problem.name << '_' << std::hex << hash;
  std::string stem = (folder / name.str()).lexically_normal();
  fs::create_directories(folder);
  write_file(stem + ".in", failure.input);
  write_file(stem + ".out", failure.expected);
  return stem;
}

std::vector<fs::path> saved_inputs(const Problem& problem, const fs::path& folder) {
  std::vector<fs::path> saved;
  const std::string prefix = problem.name + '_';
  for (const fs::path& path : inputs_in(folder)) {
    const std::string name = path.stem();
    if (starts_with(name, prefix) &&
        name.find_first_not_of("0123456789abcdef", prefix.size()) == std::string::npos) {
      saved.push_back(path);
    }
  }
  std::stable_sort(saved.begin(), saved.end(), [](const fs::path& a, const fs::path& b) {
    return fs::file_size(a) < fs::file_size(b);
  });
  return saved;
}

Files stored_files(const Problem& problem, const fs::path& saved_in,
                   const std::optional<fs::path>& samples) {
  Files files;
  const auto add = [&](const std::string& kind, const std::vector<fs::path>& paths,
                       bool are_shipped) {
    std::vector<Input> inputs;
    for (const fs::path& path : paths) {
      const std::string name = kind + ' ' + printable(path.stem().string());
      try {
        inputs.push_back(
            from_file(are_shipped ? name + origin_of(problem, path) : name, problem, path, false));
      } catch (const BadInput& error) {
        files.skipped.push_back("skipped " + name + ": " + error.what());
      }
    }
    if (!paths.empty()) files.groups.push_back(listed(kind + 's', inputs));
  };
  add("saved counterexample", saved_inputs(problem, saved_in), false);
  add("sample", sample_inputs(samples ? *samples : shipped("samples"), problem.name), !samples);
  return files;
}

Files own_files(const Problem& problem, const std::vector<fs::path>& paths) {
  std::vector<Input> inputs;
  for (const fs::path& path : paths) {
    try {
      inputs.push_back(from_file(printable(path.string()), problem, path, true));
    } catch (const BadInput& error) {
      throw BadInput(path.string() + ": " + error.what());
    }
  }
  return {{listed("inputs", inputs)}, {}};
}
