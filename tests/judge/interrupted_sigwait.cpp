// Linked into a second launcher. Every other call returns without a signal, as an interrupted one
// does on macOS.
#include <csignal>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int sigwait(const sigset_t* signals, int* signal) {
  static bool is_interrupted = false;
  is_interrupted = !is_interrupted;
  if (!is_interrupted) *signal = sigwaitinfo(signals, nullptr);
  return 0;
}
