// Stands in for a solution that reads with mmap, as some templates for fast input do. It prints its
// input.
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

int main() {
  struct stat input {};
  if (fstat(STDIN_FILENO, &input) != 0) return 1;
  const auto size = static_cast<std::size_t>(input.st_size);
  const void* const text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
  if (text == MAP_FAILED) return 1;
  std::fwrite(text, 1, size, stdout);
}
