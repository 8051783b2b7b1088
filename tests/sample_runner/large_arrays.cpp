// Stands in for a right solution whose global arrays, of 773 MiB, are far larger than it needs.
#include <iostream>

// They are volatile so that the compiler keeps them.
volatile int box[1001][1001][101];
volatile int days[1001][1001][101];

int main() {
  box[1000][1000][100] = 1;
  days[1000][1000][100] = 3;
  std::cout << box[1000][1000][100] + days[1000][1000][100] << '\n';
}
