// The least that any solution must do: start, and read the input to its end.
#include <array>
#include <cstdio>

int main() {
  static std::array<char, 65536> block;
  while (std::fread(block.data(), 1, block.size(), stdin) == block.size()) {
  }
}
