// Compiled once for each SOLUTION and BUILD. The solution is included unchanged, in a
// namespace where `std` is the standard library with its input and output turned into strings.
#include "common/embedded.h"

// Every header that a solution includes, so that its own #include lines do nothing.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>
#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <sstream>

namespace {

namespace redirected {
using namespace ::std;

istringstream cin;
ostringstream cout;
ostringstream cerr;

// The buffer is faster than cin.get(), which is needed only to set the flag that feof reads.
[[maybe_unused]] int getchar() {
  const int byte = cin.rdbuf()->sbumpc();
  return byte == EOF ? cin.get() : byte;
}
[[maybe_unused]] size_t fread(void* target, size_t /*size*/, size_t count, FILE* /*file*/) {
  return static_cast<size_t>(
      cin.read(static_cast<char*>(target), static_cast<streamsize>(count)).gcount());
}
template <class... Values>
void fprintf(FILE* file, const char* format, Values... values) {
  array<char, 512> text{};
  snprintf(text.data(), text.size(), format, values..., 0);  // A bare format would draw a warning.
  (file == stderr ? cerr : cout) << text.data();
}
template <class... Values>
void printf(const char* format, Values... values) {
  redirected::fprintf(stdout, format, values...);
}
[[maybe_unused]] int fflush(FILE* /*file*/) { return 0; }
[[maybe_unused]] int feof(FILE* /*file*/) { return cin.eof() ? 1 : 0; }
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
  redirected::cout.str("");
  redirected::cerr.str("");
  const int status = solution::main();
  return {status, redirected::cout.str(), redirected::cerr.str()};
}
