// Starts one command under limits, measures it, and leaves none of its processes behind.
//
// This is a program of its own because a child's peak memory starts from its parent's at the fork.
// The judge holds large inputs; the launcher holds nothing.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "system/launch.h"
#include "system/proc.h"

namespace {

using namespace std::chrono_literals;

using PipeEnds = std::array<int, 2>;

constexpr std::int64_t kTickMs = 20;

std::int64_t now_ns() { return std::chrono::steady_clock::now().time_since_epoch() / 1ns; }

std::int64_t to_ms(timeval time) { return std::int64_t{time.tv_sec} * 1000 + time.tv_usec / 1000; }
timeval from_ms(std::int64_t ms) {
  return {static_cast<time_t>(ms / 1000), static_cast<suseconds_t>(ms % 1000 * 1000)};
}

bool is_past(std::int64_t used, std::int64_t limit) { return limit > 0 && used > limit; }

void set_limit(decltype(RLIMIT_STACK) resource, std::int64_t bytes) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(bytes), limit.rlim_max);
  setrlimit(resource, &limit);
}

#ifdef __linux__
// SIGKILL gives the launcher no chance to clean up, so the kernel must do it. Only the launcher
// keeps this pipe, which therefore closes when the launcher ends. With O_ASYNC, the closing of
// either end sends a signal to the owner of the other: here, SIGKILL to the process group that the
// caller leads. The group is named by the caller's own id, so it can never be the judge's group.
// PR_SET_PDEATHSIG would reach only the command, and not the processes that it starts.
void end_with_the_launcher(const PipeEnds& lifeline) {
  for (const int end : lifeline) {
    fcntl(end, F_SETFL, O_ASYNC);
    fcntl(end, F_SETSIG, SIGKILL);
    // The owner comes last, because gVisor signals it as soon as O_ASYNC is set on a ready pipe.
    fcntl(end, F_SETOWN, -getpid());
  }
}
#endif

// Turns the child into the command. The measures are in shared memory, and clock_ns holds the time
// of the start until the end is known.
[[noreturn]] void become(char** command, const Limits& limits, Measures& measures) {
  if (limits.stack_kib > 0) set_limit(RLIMIT_STACK, limits.stack_kib * 1024);
  if (limits.file_kib > 0) {
    set_limit(RLIMIT_FSIZE, limits.file_kib * 1024);
    std::signal(SIGXFSZ, SIG_IGN);  // By default, a write past the limit would end the command.
  }
#ifdef __linux__
  if (limits.reserved_kib > 0) set_limit(RLIMIT_AS, limits.reserved_kib * 1024);
  // Where core dumps are piped to a program, as on WSL 2 and Ubuntu, Linux ignores every limit but
  // one byte. That is also too small for a core file. Under a hard limit of 0, one byte cannot be
  // set, so a piped dump is still made.
  set_limit(RLIMIT_CORE, 1);
#else
  set_limit(RLIMIT_CORE, 0);
#endif
  const itimerval cpu_timer{{}, from_ms(limits.cpu_ms)};  // The timer survives the exec.
  setitimer(ITIMER_PROF, &cpu_timer, nullptr);
  // A job in the background starts with SIGINT and SIGQUIT ignored.
  if (limits.signal > 0) std::signal(static_cast<int>(limits.signal), SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  measures.clock_ns = now_ns();
  execvp(command[0], command);
  measures.ending = Ending::kNotStarted;
  measures.code = errno;
  _exit(127);
}

// Notes which limit the child has passed, if any. Memory is watched, not capped: a JVM reserves far
// more address space than it uses. A tick counts as waiting only if no thread is ready to run, so a
// busy machine is not held against the child.
void look_at(pid_t child, const Limits& limits, Measures& measures) {
  std::int64_t used_ms = 0;
  bool is_at_work = false;
  for_each_id("/proc", [&](pid_t id) {
    if (getsid(id) != child) return;
    const Task process = read_task(id);
    used_ms += process.cpu_ms;
    measures.peak_kib = std::max(measures.peak_kib, process.resident_kib);
    is_at_work = is_at_work || process.wants_processor || has_thread_at_work(id);
  });
  measures.cpu_ms = std::max(measures.cpu_ms, used_ms);
  if (!is_at_work) measures.waited_ms += kTickMs;
  if (!measures.got_signal &&
      is_past(std::max(measures.cpu_ms, measures.waited_ms), limits.signal_ms)) {
    measures.got_signal = kill(child, static_cast<int>(limits.signal)) == 0;
  }
  const std::int64_t most_waiting_ms = limits.cpu_ms > 0 ? 2 * limits.cpu_ms + 1000 : 0;
  if (is_past(measures.waited_ms, most_waiting_ms)) measures.ending = Ending::kWaiting;
  if (is_past(measures.cpu_ms, limits.cpu_ms)) measures.ending = Ending::kCpuTime;
  if (is_past(measures.peak_kib, limits.memory_kib)) measures.ending = Ending::kMemory;
}

void note_ending(int status, Measures& measures) {
  if (measures.ending != Ending::kExited) return;  // It is known already.
  if (WIFEXITED(status)) {
    measures.code = WEXITSTATUS(status);
  } else if (WTERMSIG(status) == SIGPROF) {
    measures.ending = Ending::kCpuTime;
  } else {
    measures.ending = Ending::kSignalled;
    measures.code = WTERMSIG(status);
  }
}

// Waits for the child, and kills it at a limit or when the launcher is told to stop. Time that
// passes while the job is suspended does not count.
void watch(pid_t child, const sigset_t& signals, const Limits& limits, Measures& measures) {
  const itimerval ticks{from_ms(kTickMs), from_ms(kTickMs)};
  if (limits.cpu_ms > 0 || limits.memory_kib > 0) setitimer(ITIMER_REAL, &ticks, nullptr);
  bool suspended = false;
  int status = 0;
  rusage usage{};
  while (wait4(child, &status, WNOHANG, &usage) == 0) {
    int signal = 0;  // On macOS, an interrupted sigwait returns without setting it.
    sigwait(&signals, &signal);
    // Ctrl-Z and fg do not reach the child's session, so they are passed on.
    if (signal == SIGTSTP || signal == SIGCONT) {
      suspended = signal == SIGTSTP;
      kill(-child, suspended ? SIGSTOP : SIGCONT);
    } else if (signal == SIGALRM && !suspended) {
      look_at(child, limits, measures);
      if (measures.ending != Ending::kExited) kill(child, SIGKILL);
    } else if (signal == kStopSignal || is_interrupt(signal)) {
      kill(child, SIGKILL);
    }
  }
  measures.clock_ns = now_ns() - measures.clock_ns;
  measures.cpu_ms = std::max(measures.cpu_ms, to_ms(usage.ru_utime) + to_ms(usage.ru_stime));
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;  // It counts bytes there.
#endif
  measures.peak_kib = std::max<std::int64_t>(measures.peak_kib, usage.ru_maxrss);
  if (is_past(measures.peak_kib, limits.memory_kib)) measures.ending = Ending::kMemory;
  note_ending(status, measures);
}

// On Linux the launcher is a subreaper: it adopts orphans, even those that left the process group.
void kill_descendants(pid_t child) {
  kill(-child, SIGKILL);
  while (waitpid(-1, nullptr, WNOHANG) != -1) {
    for_each_id("/proc", [](pid_t id) {
      if (read_task(id).parent == getpid() && kill(id, SIGKILL) == 0) waitpid(id, nullptr, 0);
    });
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3 + static_cast<int>(kLauncherLimits.size())) return 2;
  if (fcntl(kMeasuresFd, F_SETFD, FD_CLOEXEC) != 0 || chdir(argv[1]) != 0) return 2;
  char** word = argv + 2;
  Limits limits;
  for (const auto limit : kLauncherLimits) limits.*limit = std::strtoll(*word++, nullptr, 10);
  void* const shared =
      mmap(nullptr, sizeof(Measures), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (shared == MAP_FAILED) return 2;
  Measures& measures = *static_cast<Measures*>(shared) = {};

  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGCHLD, SIGALRM, SIGTSTP, SIGCONT, kStopSignal})
    sigaddset(&signals, signal);
  for (const int signal : kInterrupts) {  // One that is ignored, as under nohup, stays so.
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  // A signal that is ignored by default might never reach sigwait.
  for (const int signal : {SIGCHLD, SIGCONT}) std::signal(signal, [](int) {});
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, kStopSignal);  // The run stops if the judge is killed.
  PipeEnds lifeline{};
  if (pipe2(lifeline.data(), O_CLOEXEC) != 0) return 2;
#endif

  const pid_t child = fork();
  if (child < 0) return 2;
  if (child == 0) {
    setsid();
#ifdef __linux__
    end_with_the_launcher(lifeline);
#endif
    become(word, limits, measures);
  }
  watch(child, signals, limits, measures);
  kill_descendants(child);
  return write(kMeasuresFd, &measures, sizeof measures) == sizeof measures ? 0 : 2;
}
