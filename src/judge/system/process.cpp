#include "system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>
#include <sstream>
#include <system_error>

#include "base/text.h"
#include "system/files.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it.

namespace {

constexpr std::size_t kKeptErrors = 1 << 17;
constexpr rlim_t kMostFileBytes = 512 << 20;

std::atomic<int> interrupt = 0;

// A child inherits a pipe until FD_CLOEXEC is set, so no thread may start a process just then.
std::mutex spawning;

struct Pipe {
  Pipe() {
    const std::lock_guard lock(spawning);
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_end(0);
    close_end(1);
  }

  void close_end(std::size_t i) {
    if (ends[i] >= 0) close(ends[i]);
    ends[i] = -1;
  }

  void read_some() {
    std::array<char, 1 << 14> block{};
    const ssize_t count = read(ends[0], block.data(), block.size());
    if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    if (count == 0) close_end(0);
  }

  std::array<int, 2> ends{};
  std::string text;
};
using Pipes = std::array<Pipe, 3>;  // For the launcher's descriptors 1, 2 and kMeasuresFd.

// Returns false if nothing came within the time.
bool read_some(Pipes& pipes, int wait_ms) {
  std::array<pollfd, 3> ready{};
  for (std::size_t i = 0; i < pipes.size(); ++i) ready[i] = {pipes[i].ends[0], POLLIN, 0};
  const int count = poll(ready.data(), ready.size(), wait_ms);
  for (std::size_t i = 0; i < pipes.size(); ++i) {
    if (ready[i].revents != 0) pipes[i].read_some();
  }
  return count != 0;
}

// Puts a mark where the middle of stderr was taken out. The two lines that were cut there go too.
// But a long one stays, with dots: it may be debugging output with an error's name at its end.
void mark_the_gap(std::string& errors) {
  constexpr std::size_t kLongLine = 1000;
  std::string start = errors.substr(0, kKeptErrors);
  const std::size_t half_line = start.size() - (start.rfind('\n') + 1);
  start = half_line < kLongLine ? start.substr(0, start.size() - half_line) : start + "...\n";
  std::string end = errors.substr(kKeptErrors);
  const std::size_t line_end = end.find('\n');
  end = line_end < kLongLine ? end.substr(line_end + 1) : "..." + end;
  errors = start + kGapMark + '\n' + end;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);  // The last stays null.
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

pid_t spawn(Command words, const std::filesystem::path& input, Place place, Pipes& pipes) {
  const std::vector<char*> argv = pointers_to(words);
  const std::vector<char*> settings = pointers_to(place.environment);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, pipes[0].ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes[1].ends[1], STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes[2].ends[1], kMeasuresFd);
  pid_t id = 0;
  const std::lock_guard lock(spawning);
  const int error = posix_spawn(&id, argv[0], &actions, nullptr, argv.data(),
                                place.environment.empty() ? environ : settings.data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + words[0]);
  }
  for (Pipe& pipe : pipes) pipe.close_end(1);
  return id;
}

}  // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    // A signal that is ignored, as under nohup, stays so.
    if (std::signal(signal, [](int caught) { interrupt = caught; }) == SIG_IGN) {
      std::signal(signal, SIG_IGN);
    }
  }
}

void throw_if_interrupted() {
  if (interrupt != 0) throw Interrupted{interrupt};
}

Place clean_place(const std::filesystem::path& folder) {
  std::vector<std::string> settings = {
      "TMPDIR=" + folder.string(),  // Temporary files go away with the folder.
      "LC_ALL=C.UTF-8",             // For a Java class with a Korean name.
      "PYPY_GC_NURSERY=4M",         // Or else PyPy's memory follows the processor's cache.
      "PYTHONPATH=.",               // For our sitecustomize.py, which hides installed packages.
      "PYTHONDONTWRITEBYTECODE=1",  // Or else Apple's Python keeps a cache folder for each run.
      "PYTHONHASHSEED=0"};          // Or else a set of strings has another order in each run.
  for (char** setting = environ; *setting != nullptr; ++setting) {
    for (const char* kept :
         {"PATH=", "HOME=", "JAVA_HOME=", "LD_LIBRARY_PATH=", "DEVELOPER_DIR=", "SDKROOT=",
          "PYENV_", "JENV_", "NODENV_", "ASDF_", "MISE_", "VOLTA_", "NIX_"}) {
      if (starts_with(*setting, kept)) settings.emplace_back(*setting);
    }
  }
  rlimit file_bytes{};
  getrlimit(RLIMIT_FSIZE, &file_bytes);
  const rlim_t file_kib = std::min(file_bytes.rlim_cur, kMostFileBytes) / 1024;
  return {folder, settings, static_cast<std::int64_t>(file_kib)};
}

Run run(const Command& command, const std::filesystem::path& input, Limits limits,
        const Place& place, const IsUnwanted& is_unwanted) {
  limits.file_kib = place.file_kib;
  Command words = {shipped("launcher"), place.folder};
  for (const auto limit : kLauncherLimits) words.push_back(std::to_string(limits.*limit));
  words.insert(words.end(), command.begin(), command.end());
  Pipes pipes;
  const pid_t launcher = spawn(words, input, place, pipes);
  auto& [out, err, measures] = pipes;
  bool flooded = false;
  bool errors_have_a_gap = false;
  // When the launcher has ended, the pipes may still hold what the program wrote.
  for (bool may_bring_more = true; may_bring_more;) {
    const bool is_running = measures.ends[0] >= 0;
    may_bring_more = read_some(pipes, is_running ? 20 : 0) || is_running;
    if (err.text.size() > 2 * kKeptErrors) {
      err.text.erase(kKeptErrors, err.text.size() - 2 * kKeptErrors);
      errors_have_a_gap = true;
    }
    if (limits.output_bytes > 0 && out.text.size() > limits.output_bytes) {
      out.text.resize(limits.output_bytes);
      flooded = true;
    }
    if (flooded || interrupt != 0 || (is_unwanted && is_unwanted())) kill(launcher, kStopSignal);
  }
  int status = 0;
  waitpid(launcher, &status, 0);
  // Ctrl-C can end a launcher that is just starting, before our own handler has run.
  if (WIFSIGNALED(status) && is_interrupt(WTERMSIG(status))) interrupt = WTERMSIG(status);
  throw_if_interrupted();
  if (is_unwanted && is_unwanted()) return {{Ending::kSignalled, SIGKILL, 0, 0, 0}, "", ""};
  if (measures.text.size() != sizeof(Measures)) throw std::runtime_error("the launcher failed");
  Measures received{};
  std::memcpy(&received, measures.text.data(), sizeof received);
  if (received.ending == Ending::kNotStarted) {
    throw std::system_error(received.code, std::generic_category(), "cannot start " + command[0]);
  }
  if (errors_have_a_gap) mark_the_gap(err.text);
  if (flooded) received.ending = Ending::kOutput;
  return {received, std::move(out.text), std::move(err.text)};
}

std::optional<Run> run_unless_it_reads(
    const std::string& input, const std::function<Run(const std::filesystem::path& pipe)>& run_on) {
  constexpr std::size_t kFitsAnyPipe = 512;
  Pipe pipe;
  const ssize_t given = write(pipe.ends[1], input.data(), std::min(input.size(), kFitsAnyPipe));
  pipe.close_end(1);
  Run ran = run_on("/dev/fd/" + std::to_string(pipe.ends[0]));
  pipe.read_some();
  if (static_cast<ssize_t>(pipe.text.size()) != given) return std::nullopt;
  return ran;
}

bool is_on_path(const std::string& program) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/bin:/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

std::int64_t most_stack_kib() {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  return static_cast<std::int64_t>(limit.rlim_max / 1024);
}
