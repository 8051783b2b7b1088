// Compiled once for each build, with BUILD as its name. Each solution is included unchanged, in a
// namespace where `std` is the standard library with its input and output turned into strings.
#include "common/embedded.h"

// Every header that a solution includes, so that its own #include lines do nothing.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <memory>
#include <utility>
#include <vector>
#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

#include <sstream>
#include <stdexcept>

namespace {

Outcome outcome;

namespace redirected {
using namespace ::std;

istringstream cin;
size_t fread(void* target, size_t /*size*/, size_t count, FILE* /*file*/) {
  return static_cast<size_t>(
      cin.read(static_cast<char*>(target), static_cast<streamsize>(count)).gcount());
}
template <class... Values>
void fprintf(FILE* file, const char* format, Values... values) {
  array<char, 256> text{};
  snprintf(text.data(), text.size(), format, values..., 0);  // A bare format would draw a warning.
  (file == stderr ? outcome.err : outcome.out) += text.data();
}
template <class... Values>
void printf(const char* format, Values... values) {
  redirected::fprintf(stdout, format, values...);
}
int fflush(FILE* /*file*/) { return 0; }
int ferror(FILE* /*file*/) { return 0; }
}  // namespace redirected

// NOLINTBEGIN(bugprone-suspicious-include)
namespace tomato {
namespace std = redirected;
#include "tomato.cpp"
}  // namespace tomato

namespace maze {
namespace std = redirected;
#include "maze.cpp"
}  // namespace maze

namespace square_room {
namespace std = redirected;
#include "square_room.cpp"
}  // namespace square_room
// NOLINTEND(bugprone-suspicious-include)

}  // namespace

Outcome BUILD(std::string_view problem, const std::string& input) {
  redirected::cin.clear();
  redirected::cin.str(input);
  outcome = {};
  if (problem == "tomato") {
    outcome.status = tomato::main();
  } else if (problem == "maze") {
    outcome.status = maze::main();
  } else if (problem == "square_room") {
    outcome.status = square_room::main();
  } else {
    throw std::invalid_argument("no such problem");
  }
  return outcome;
}
