// `spin MS` uses that much CPU time, however fast the machine is.
#include <ctime>
#include <string>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::clock_t end = std::stol(argv[1]) * (CLOCKS_PER_SEC / 1000);
  while (std::clock() < end) {
  }
}
