// The judge tool's command line.
#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <iostream>

#include "base/text.h"
#include "commands/commands.h"
#include "system/terminal.h"

namespace {

constexpr const char* kHelp = R"(usage: judge check <problem> [options] FILE...
       judge check <problem> [options] -- <command...>
       judge explain <problem> [--steps] [--svg PICTURE] [FILE]
       judge bench [<problem>] [options]

check runs your solution on the samples, on small random cases and on full-size
ones, and shrinks the first input that it fails. A FILE is in C, C++, Java,
Python or JavaScript; several give a table. It is not a sandbox.
  --pypy                 run Python with PyPy
  --time SECONDS         CPU time for one run   These three are the judge's
  --memory MIB           peak memory            for the language, unless you
  --stack MIB            stack size             give them.
  --seed N               picks the random cases (1)
  --cases N              how many small cases (below; a quarter outside C, C++)
  --samples FOLDER       take the samples from FOLDER/<problem> or FOLDER
  --shrink-time SECONDS  when to stop shrinking (8)
  --save FOLDER          where counterexamples are kept (the current folder)

explain draws why the answer to FILE, or to standard input, is what it is.
  --steps                also show the textbook search, step by step
  --svg PICTURE          also write the drawing as an SVG file

bench builds the solutions with BOJ's flags and prints a table of their times.
  --runs N               runs of each program on each shape (21)
  --compiler PROGRAM     instead of the one that built this tool
  --flag FLAG            a further compiler flag, such as -O0; may be repeated
  --samples FOLDER       also time each input in FOLDER/<problem> or FOLDER

Status: 0 accepted or done, 1 rejected or bad input, 2 a wrong call, or a file
or program that is missing.
)";

void print_help() {
  std::cout << kHelp << "\n<problem> is one of these names or numbers:\n";
  for (const Problem& problem : problems()) {
    std::cout << "  " << problem.name << ", " << problem.number << " (" << name_of(problem.site)
              << "; " << problem.small_cases << " small cases)\n";
  }
  std::cout << "\nexamples:\n  judge check " << problems().back().number << " Solution.java\n"
            << "  judge check " << problems().front().name << " -- ./a.out\n"
            << "  judge explain " << problems().front().name << " --steps input.txt\n";
}

class Arguments {
 public:
  Arguments(char** first, char** last) : words_(first, last) {}

  bool empty() const { return words_.empty(); }
  Command rest() const { return {words_.begin(), words_.end()}; }

  bool asks_for_help() const {
    return std::any_of(words_.begin(), std::find(words_.begin(), words_.end(), "--"),
                       [](const std::string& word) { return word == "--help" || word == "-h"; });
  }

  std::string take(const std::string& what) {
    if (empty()) throw std::runtime_error("missing " + what + " (see judge --help)");
    std::string word = words_.front();
    words_.pop_front();
    return word;
  }

  const Problem& take_problem() { return find_problem(take("a problem")); }

  std::string value_of(const std::string& option) { return take("a value for " + option); }

  int count_of(const std::string& option, int least) {
    Tokens tokens(value_of(option));
    const int count = tokens.read(least, 2'147'483'647, [&] { return option; });
    if (!tokens.at_end()) throw std::runtime_error(option + ": expected one integer");
    return count;
  }

  // An amount such as 0.5, in a unit that is `scale` times smaller.
  std::int64_t amount_of(const std::string& option, double scale, bool may_be_zero = false) {
    const std::string word = value_of(option);
    char* end = nullptr;
    const double amount = std::strtod(word.c_str(), &end);
    if (word.empty() || *end != '\0' ||
        !(amount <= 1e6 && (amount > 0 || (may_be_zero && amount == 0)))) {
      throw std::runtime_error(option + ": expected a positive number up to 1000000, found \"" +
                               word + '"');
    }
    return static_cast<std::int64_t>(std::ceil(amount * scale));
  }

 private:
  std::deque<std::string> words_;
};

[[noreturn]] void unexpected(const std::string& word) {
  throw std::runtime_error("unexpected '" + word + "' (see judge --help)");
}

Status check_command(Arguments& arguments) {
  const Problem& problem = arguments.take_problem();
  CheckOptions options;
  SolutionOptions solution;
  std::vector<std::string> files;
  while (!arguments.empty() && solution.command.empty()) {
    const std::string word = arguments.take("");
    if (word == "--") {
      solution.command = arguments.rest();
    } else if (word == "--pypy") {
      solution.wants_pypy = true;
    } else if (word == "--time") {
      solution.overrides.cpu_ms = arguments.amount_of(word, 1000);
    } else if (word == "--memory") {
      solution.overrides.memory_kib = arguments.amount_of(word, 1024);
    } else if (word == "--stack") {
      solution.overrides.stack_kib = arguments.amount_of(word, 1024);
    } else if (word == "--seed") {
      options.seed = static_cast<std::uint64_t>(arguments.count_of(word, 0));
    } else if (word == "--cases") {
      options.small_cases = arguments.count_of(word, 0);
    } else if (word == "--samples") {
      options.samples = arguments.value_of(word);
    } else if (word == "--shrink-time") {
      options.shrink_time = std::chrono::milliseconds(arguments.amount_of(word, 1000, true));
    } else if (word == "--save") {
      options.save_in = arguments.value_of(word);
    } else if (word[0] != '-') {
      files.push_back(word);
    } else {
      unexpected(word);
    }
  }
  if (files.empty() == solution.command.empty()) {
    throw std::runtime_error("give either source files, or -- and a command (see judge --help)");
  }
  if (files.empty()) options.solutions.push_back(solution);
  for (const std::string& file : files) {
    solution.file = file;
    options.solutions.push_back(solution);
  }
  catch_interrupts();
  return check(problem, options);
}

Status explain_command(Arguments& arguments) {
  const Problem& problem = arguments.take_problem();
  ExplainOptions options;
  while (!arguments.empty()) {
    const std::string word = arguments.take("");
    if (word == "--steps") {
      options.steps = true;
    } else if (word == "--svg") {
      options.picture = arguments.value_of(word);
    } else if (word[0] != '-' && !options.file) {
      options.file = word;
    } else {
      unexpected(word);
    }
  }
  return explain(problem, options);
}

Status bench_command(Arguments& arguments) {
  std::vector<Problem> chosen = problems();
  BenchOptions options;
  while (!arguments.empty()) {
    const std::string word = arguments.take("");
    if (word == "--runs") {
      options.runs = arguments.count_of(word, 1);
    } else if (word == "--compiler") {
      options.compiler = arguments.value_of(word);
    } else if (word == "--flag") {
      options.flags.push_back(arguments.value_of(word));
    } else if (word == "--samples") {
      options.samples = arguments.value_of(word);
    } else if (word[0] != '-' && chosen.size() > 1) {
      chosen = {find_problem(word)};
    } else {
      unexpected(word);
    }
  }
  catch_interrupts();
  return bench(chosen, options);
}

Status dispatch(Arguments arguments) {
  if (arguments.asks_for_help()) {
    print_help();
    return Status::kDone;
  }
  const std::string command = arguments.take("check, explain or bench");
  if (command == "check") return check_command(arguments);
  if (command == "explain") return explain_command(arguments);
  if (command == "bench") return bench_command(arguments);
  unexpected(command);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const Status status = dispatch({argv + 1, argv + argc});
    std::cout.flush();
    throw_if_interrupted();
    if (!std::cout) throw std::runtime_error("cannot write to standard output");
    return static_cast<int>(status);
  } catch (const Interrupted& interrupted) {
    show_progress("");
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
  } catch (const std::exception& error) {
    show_progress("");
    std::cerr << "judge: " << printable(error.what()) << '\n';
  }
  return static_cast<int>(Status::kNotDone);
}
