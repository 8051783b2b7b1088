// Compiled once for each SOLUTION and BUILD. The solution is included unchanged, in a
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

namespace {

Outcome outcome;

namespace redirected {
using namespace ::std;

istringstream cin;
[[maybe_unused]] size_t fread(void* target, size_t /*size*/, size_t count, FILE* /*file*/) {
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

namespace solution {
namespace std = redirected;
#include SOLUTION  // NOLINT(bugprone-suspicious-include)
}  // namespace solution

}  // namespace

Outcome BUILD(const std::string& input) {
  redirected::cin.clear();
  redirected::cin.str(input);
  outcome = {};
  outcome.status = solution::main();
  return outcome;
}
