#include "system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>

#include "system/files.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it.

namespace {

constexpr std::size_t kMostOutput = 1 << 20;
constexpr std::size_t kKeptErrors = 4096;

volatile std::sig_atomic_t interrupt = 0;

struct Pipe {
  Pipe() {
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
    static std::array<char, 1 << 16> block;
    const ssize_t count = read(ends[0], block.data(), block.size());
    if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    if (count == 0) close_end(0);
  }

  std::array<int, 2> ends{};
  std::string text;
};
using Pipes = std::array<Pipe, 3>;  // For the launcher's descriptors 1, 2 and kReportFd.

pid_t spawn(Command words, const std::filesystem::path& input, Pipes& pipes) {
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, pipes[0].ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes[1].ends[1], STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes[2].ends[1], kReportFd);
  pid_t id = 0;
  const int error = posix_spawn(&id, argv[0], &actions, nullptr, argv.data(), environ);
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

Run run(const Command& command, const std::filesystem::path& input, Limits limits) {
  Command words = {shipped("launcher"), std::to_string(limits.cpu_ms),
                   std::to_string(limits.memory_kib), std::to_string(limits.stack_kib)};
  words.insert(words.end(), command.begin(), command.end());
  Pipes pipes;
  const pid_t launcher = spawn(words, input, pipes);
  auto& [out, err, report] = pipes;
  bool flooded = false;
  while (report.ends[0] >= 0) {
    std::array<pollfd, 3> ready{};
    for (std::size_t i = 0; i < pipes.size(); ++i) ready[i] = {pipes[i].ends[0], POLLIN, 0};
    poll(ready.data(), ready.size(), 100);
    for (std::size_t i = 0; i < pipes.size(); ++i) {
      if (ready[i].revents != 0) pipes[i].read_some();
    }
    if (err.text.size() > kKeptErrors) err.text.erase(0, err.text.size() - kKeptErrors);
    if (out.text.size() > kMostOutput) {
      out.text.resize(kMostOutput);
      flooded = true;
    }
    if (flooded || interrupt != 0) kill(launcher, SIGTERM);
  }
  waitpid(launcher, nullptr, 0);
  throw_if_interrupted();
  if (report.text.size() != sizeof(Report)) throw std::runtime_error("the launcher failed");
  Report received{};
  std::memcpy(&received, report.text.data(), sizeof received);
  if (received.start_error != 0) {
    throw std::system_error(received.start_error, std::generic_category(),
                            "cannot start " + command[0]);
  }
  return {received, out.text, err.text, flooded};
}
