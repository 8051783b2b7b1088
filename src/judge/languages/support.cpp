#include "languages/support.h"

#include "base/text.h"
#include "system/files.h"

namespace {

// What solutions expect of <bits/stdc++.h>, which comes only with GCC's library.
std::string all_headers() {
  std::string text;
  for (const std::string& name : words_in(
           "algorithm any array bit bitset cassert cctype cfloat charconv chrono climits cmath "
           "complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream "
           "functional iomanip iostream iterator limits list map memory numbers numeric optional "
           "queue random ranges regex set span sstream stack stdexcept string string_view tuple "
           "unordered_map unordered_set utility valarray variant vector")) {
    text += replaced("#if __has_include(<*>)\n#include <*>\n#endif\n", "*", name);
  }
  return text;
}

// The judges have only Python's standard library. Python runs this file as it starts, since
// PYTHONPATH names its folder. The option -S would also hide the packages, but it removes exit().
constexpr const char* kOnlyTheStandardLibrary = R"(import sys

# The standard library comes first, and all that is installed comes from site-packages on.
while any(folder.endswith(('site-packages', 'dist-packages')) for folder in sys.path):
    sys.path.pop()

# A package from "pip install -e" may have added a finder of its own.
sys.meta_path[:] = [each for each in sys.meta_path if each.__module__.startswith('_frozen_')]
)";

}  // namespace

void write_support_file(Family family, const std::filesystem::path& folder) {
  switch (family) {
    case Family::kC:  // Only the compiler needs it, so it lies where no run gets a copy.
      std::filesystem::create_directory(folder / "../bits");
      return write_file(folder / "../bits/stdc++.h", all_headers());
    case Family::kPython: return write_file(folder / "sitecustomize.py", kOnlyTheStandardLibrary);
    case Family::kJavaScript:  // Without this file, Node would obey one in a parent folder.
      return write_file(folder / "package.json", R"({"type": "commonjs"})");
    case Family::kJava: return;
  }
}
