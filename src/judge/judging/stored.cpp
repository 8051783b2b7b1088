#include "judging/stored.h"

#include <algorithm>

#include "base/text.h"
#include "system/files.h"
#include "system/terminal.h"

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kFewestDigits = 6;  // With so many, a name alone shows that we saved a file.

std::vector<fs::path> inputs_in(const fs::path& folder) {
  std::vector<fs::path> inputs;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    // On some drives, macOS writes a hidden ._NAME beside each file.
    const bool is_hidden = starts_with(entry.path().filename().string(), ".");
    if (!is_hidden && entry.path().extension() == ".in" && entry.is_regular_file())
      inputs.push_back(entry.path());
  }
  std::sort(inputs.begin(), inputs.end());
  return inputs;
}

// An official example is named for its judge, as boj_1 is.
bool is_official(const Problem& problem, const fs::path& sample) {
  return starts_with(sample.stem().string(), lower_case(name_of(problem.site)) + '_');
}

// A counterexample is named for the FNV-1a hash of its input.
std::uint32_t hash_of(const std::string& input) {
  std::uint32_t hash = 2166136261;
  for (const char c : input) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  return hash;
}

std::string name_for(const Problem& problem, std::uint32_t hash) {
  std::ostringstream name;
  name << problem.name << '_' << std::hex << hash;
  return name.str();
}

// An editor, or git, may have changed the line ends to CRLF.
std::string saved_text(const fs::path& path) { return replaced(read_file(path), "\r", ""); }

// The form of the name is enough, since an editor may have changed the file's blanks. But a short
// hash looks like a user's own number, as in tomato_1, so that one must match the content.
bool is_saved(const Problem& problem, const fs::path& path) {
  const std::string name = path.stem();
  if (!starts_with(name, problem.name + '_')) return false;
  const std::string hash = name.substr(problem.name.size() + 1);
  if (hash.find_first_not_of("0123456789abcdef") != std::string::npos) return false;
  return hash.size() >= kFewestDigits || name == name_for(problem, hash_of(saved_text(path)));
}

bool holds_something_else(const fs::path& path, const std::string& text) {
  return fs::exists(path) && (!fs::is_regular_file(path) || saved_text(path) != text);
}

// A user may have edited a saved pair, so the hash goes up until no such file would be lost. It no
// longer matches the content then, so it must be long enough for is_saved.
std::string stem_for(const Problem& problem, const fs::path& folder, const TestCase& test) {
  constexpr std::uint32_t kLeastLongHash = 1U << 4 * (kFewestDigits - 1);
  for (std::uint32_t hash = hash_of(test.input);; hash = std::max(hash + 1, kLeastLongHash)) {
    std::string stem = (folder / name_for(problem, hash)).lexically_normal();
    const bool is_taken = holds_something_else(stem + ".in", test.input) ||
                          holds_something_else(stem + ".out", test.expected);
    if (!is_taken) return stem;
  }
}

}  // namespace

std::vector<fs::path> sample_inputs(const fs::path& folder, const std::string& problem) {
  if (!fs::is_directory(folder)) throw std::runtime_error("no such folder: " + folder.string());
  const fs::path chosen = fs::is_directory(folder / problem) ? folder / problem : folder;
  std::vector<fs::path> inputs = inputs_in(chosen);
  if (inputs.empty()) warn("found no NAME.in in " + chosen.string());
  return inputs;
}

// The files get their real names only when both are whole.
std::string save(const Problem& problem, const fs::path& folder, const TestCase& test) {
  fs::create_directories(folder);
  std::string stem = stem_for(problem, folder, test);
  try {
    write_file(stem + ".in.part", test.input);
    write_file(stem + ".out.part", test.expected);
    for (const char* ending : {".out", ".in"}) fs::rename(stem + ending + ".part", stem + ending);
  } catch (const std::runtime_error&) {
    for (const char* ending : {".out", ".in"}) fs::remove(stem + ending + ".part");
    throw;
  }
  return stem;
}

std::vector<fs::path> saved_inputs(const Problem& problem, const fs::path& folder) {
  std::vector<fs::path> saved;
  for (const fs::path& path : inputs_in(folder)) {
    if (is_saved(problem, path)) saved.push_back(path);
  }
  std::stable_sort(saved.begin(), saved.end(), [](const fs::path& a, const fs::path& b) {
    return fs::file_size(a) < fs::file_size(b);
  });
  return saved;
}

Files stored_files(const Problem& problem, const fs::path& saved_in,
                   const std::optional<fs::path>& samples) {
  Files files;
  const std::string ours = " (not official: see samples/" + problem.name + "/README.md)";
  const auto add = [&](const std::string& kind, const std::vector<fs::path>& paths,
                       bool are_shipped) {
    std::vector<Input> inputs;
    for (const fs::path& path : paths) {
      const std::string name = kind + ' ' + printable(path.stem().string());
      const std::string origin = is_official(problem, path) ? " (official)" : ours;
      try {
        inputs.push_back(from_file(are_shipped ? name + origin : name, problem, path, false));
      } catch (const BadInput& error) {
        files.skipped.push_back("skipped " + name + ": " + error.what());
      }
    }
    if (!paths.empty()) files.groups.push_back(listed(kind + 's', inputs));
  };
  std::vector<fs::path> all = sample_inputs(samples ? *samples : shipped("samples"), problem.name);
  std::stable_partition(all.begin(), all.end(),
                        [&](const fs::path& path) { return is_official(problem, path); });
  add("sample", all, !samples);
  add("saved counterexample", saved_inputs(problem, saved_in), false);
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
