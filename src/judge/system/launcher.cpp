// Starts one command under limits, measures it, and leaves none of its processes behind.
//
// This is a program of its own because a child's peak memory starts from its parent's at the fork.
// The judge holds large inputs; the launcher holds nothing.
#include <dirent.h>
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
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "system/launch.h"

namespace {

std::int64_t now_ns() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec;
}

std::int64_t to_ms(timeval time) { return std::int64_t{time.tv_sec} * 1000 + time.tv_usec / 1000; }
timeval from_ms(std::int64_t ms) {
  return {static_cast<time_t>(ms / 1000), static_cast<suseconds_t>(ms % 1000 * 1000)};
}

struct Process {
  pid_t id;
  pid_t parent;
  pid_t session;
  std::int64_t cpu_ms;  // With that of the children that it has waited for.
  std::int64_t resident_kib;
};

// Linux lists processes in /proc. Elsewhere this visits none.
template <class Visit>
void for_each_process(Visit visit) {
  DIR* const proc = opendir("/proc");
  if (proc == nullptr) return;
  while (const dirent* const entry = readdir(proc)) {
    const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
    std::array<char, 1024> text{};
    std::snprintf(text.data(), text.size(), "/proc/%d/stat", id);
    std::FILE* const file = id > 0 ? std::fopen(text.data(), "r") : nullptr;
    if (file == nullptr) continue;
    text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
    std::fclose(file);
    char* cursor = std::strrchr(text.data(), ')');  // Ends field 2, the name. Field 3 is a letter.
    if (cursor == nullptr) continue;
    cursor += std::strlen(") S");
    std::array<long long, 25> field{};
    for (std::size_t i = 4; i < field.size(); ++i) field[i] = std::strtoll(cursor, &cursor, 10);
    visit(Process{id, static_cast<pid_t>(field[4]), static_cast<pid_t>(field[6]),
                  (field[14] + field[15] + field[16] + field[17]) * 1000 / sysconf(_SC_CLK_TCK),
                  field[24] * sysconf(_SC_PAGESIZE) / 1024});
  }
  closedir(proc);
}

void set_limit(decltype(RLIMIT_STACK) resource, std::int64_t bytes) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(static_cast<rlim_t>(bytes), limit.rlim_max);
  setrlimit(resource, &limit);
}

// In the child. The measures are in shared memory, and clock_ns holds the start until the end is
// known.
[[noreturn]] void become(char** command, std::int64_t cpu_ms, std::int64_t stack_kib,
                         Measures& measures) {
  setsid();
  set_limit(RLIMIT_CORE, 0);
  if (stack_kib > 0) set_limit(RLIMIT_STACK, stack_kib * 1024);
  const itimerval cpu_timer{{}, from_ms(cpu_ms)};  // It outlasts the exec.
  setitimer(ITIMER_PROF, &cpu_timer, nullptr);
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
// more address space than it uses.
void look_at(pid_t child, std::int64_t clock_ms, std::int64_t cpu_ms, std::int64_t memory_kib,
             Measures& measures) {
  std::int64_t used_ms = 0;
  for_each_process([&](const Process& process) {
    if (process.session != child) return;
    used_ms += process.cpu_ms;
    measures.peak_kib = std::max(measures.peak_kib, process.resident_kib);
  });
  measures.cpu_ms = std::max(measures.cpu_ms, used_ms);
  if (cpu_ms > 0 && clock_ms > 2 * cpu_ms + 1000) measures.ending = Ending::kWaiting;
  if (cpu_ms > 0 && measures.cpu_ms > cpu_ms) measures.ending = Ending::kCpuTime;
  if (memory_kib > 0 && measures.peak_kib > memory_kib) measures.ending = Ending::kMemory;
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

// Waits for the child, and kills it at a limit or when the launcher is told to stop. The clock is a
// count of ticks, so time that passes while the job is suspended is not held against the child.
void watch(pid_t child, const sigset_t& signals, std::int64_t cpu_ms, std::int64_t memory_kib,
           Measures& measures) {
  constexpr std::int64_t kTickMs = 20;
  const itimerval ticks{from_ms(kTickMs), from_ms(kTickMs)};
  if (cpu_ms > 0 || memory_kib > 0) setitimer(ITIMER_REAL, &ticks, nullptr);
  std::int64_t clock_ms = 0;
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
      clock_ms += kTickMs;
      look_at(child, clock_ms, cpu_ms, memory_kib, measures);
      if (measures.ending != Ending::kExited) kill(child, SIGKILL);
    } else if (signal == SIGINT || signal == SIGTERM || signal == SIGHUP || signal == SIGQUIT) {
      kill(child, SIGKILL);
    }
  }
  measures.clock_ns = now_ns() - measures.clock_ns;
  measures.cpu_ms = std::max(measures.cpu_ms, to_ms(usage.ru_utime) + to_ms(usage.ru_stime));
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;  // It counts bytes there.
#endif
  measures.peak_kib = std::max<std::int64_t>(measures.peak_kib, usage.ru_maxrss);
  if (memory_kib > 0 && measures.peak_kib > memory_kib) measures.ending = Ending::kMemory;
  note_ending(status, measures);
}

// On Linux the launcher adopts every orphan, so it also finds those that left the process group.
void kill_descendants(pid_t child) {
  kill(-child, SIGKILL);
  while (waitpid(-1, nullptr, WNOHANG) != -1) {
    for_each_process([](const Process& process) {
      if (process.parent == getpid() && kill(process.id, SIGKILL) == 0) {
        waitpid(process.id, nullptr, 0);
      }
    });
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 6 || fcntl(kMeasuresFd, F_SETFD, FD_CLOEXEC) != 0 || chdir(argv[4]) != 0) return 2;
  const std::int64_t cpu_ms = std::strtoll(argv[1], nullptr, 10);
  const std::int64_t memory_kib = std::strtoll(argv[2], nullptr, 10);
  const std::int64_t stack_kib = std::strtoll(argv[3], nullptr, 10);
  void* const shared =
      mmap(nullptr, sizeof(Measures), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (shared == MAP_FAILED) return 2;
  Measures& measures = *static_cast<Measures*>(shared) = {};

  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGCHLD, SIGALRM, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    sigaddset(&signals, signal);
  }
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  // A signal that is ignored by default might never reach sigwait.
  for (const int signal : {SIGCHLD, SIGCONT}) std::signal(signal, [](int) {});
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

  const pid_t child = fork();
  if (child < 0) return 2;
  if (child == 0) become(argv + 5, cpu_ms, stack_kib, measures);
  watch(child, signals, cpu_ms, memory_kib, measures);
  kill_descendants(child);
  return write(kMeasuresFd, &measures, sizeof measures) == sizeof measures ? 0 : 2;
}
