// Stands in for a solution whose queue grows without end. It takes no more than 800 MiB, so it does
// no harm if nothing stops it.
#include <unistd.h>

#include <string>
#include <vector>

int main() {
  std::vector<std::string> queue;
  while (queue.size() < 800) queue.emplace_back(1 << 20, 'x');
  sleep(15);  // A sanitizer looks at the memory only now and then.
  return queue.back().back() == 'x' ? 0 : 1;
}
