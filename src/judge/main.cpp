// The judge tool's command line.
#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <map>
#include <thread>
#include <utility>

#include "base/text.h"
#include "commands/commands.h"
#include "system/terminal.h"

namespace {

constexpr const char* kHelp = R"(usage: judge check <problem> [options] FILE...
       judge check <problem> [options] -- <command...>
       judge gen <problem> [NAME] [--seed N]
       judge explain <problem> [--steps] [--svg PICTURE] [FILE]
       judge bench [<problem>] [options]

check runs your solution on samples, small random cases and full-size inputs.
It makes the first input that fails as small as it can. A FILE is in C, C++,
Java, Python or JavaScript. Several files give a table. It is not a sandbox.
  --input INPUT          run only this input file; may be repeated
  --pypy                 run Python with PyPy
  --time SECONDS         CPU time for one run   By default, these three are
  --memory MIB           peak memory            the judge's limits for the
  --stack MIB            stack size             language.
  --jobs N               how many inputs run at once (the cores, up to 4)
  --seed N               picks the random cases (1)
  --cases N              how many small cases (see the list of problems)
  --samples FOLDER       take the samples from FOLDER/<problem> or FOLDER
  --shrink-time SECONDS  time for making the failing input smaller (8)
  --save FOLDER          where counterexamples are kept (the current folder)

gen prints an input that check makes. Without a NAME, it lists the names.

explain draws the answer to FILE, or to standard input.
  --steps                also show the textbook search, step by step
  --svg PICTURE          also write the drawing as an SVG file

bench builds our solutions with BOJ's flags and prints a table of their times.
  --runs N               runs of each program on each input (21)
  --compiler PROGRAM     use this, not the compiler that built this tool
  --flag FLAG            add a compiler flag, such as -O0; may be repeated
  --samples FOLDER       also time each input in FOLDER/<problem> or FOLDER

Status: 0 accepted or done; 1 rejected, or bad input; 2 a wrong call, a missing
file, or a tool that is missing or does not work.
)";

void print_help() {
  std::cout << kHelp << "\n<problem> is any of these names:\n";
  for (const Problem& problem : problems()) {
    std::cout << "  " << problem.name << ", " << problem.number << ", " << problem.title
              << "\n      " << name_of(problem.site) << "; " << problem.small_cases
              << " small cases in C and C++, " << problem.small_cases / 4
              << " in other languages\n";
  }
  std::cout << "\nexamples:\n  judge check " << problems().back().number << " Solution.java\n"
            << "  judge check " << problems().front().name << " -- ./a.out\n"
            << "  judge explain " << problems().front().name << " --steps input.txt\n";
}

[[noreturn]] void unexpected(const std::string& word) {
  throw std::runtime_error("unexpected '" + word + "' (see judge --help)");
}

[[noreturn]] void missing(const std::string& what) {
  throw std::runtime_error("missing " + what + " (see judge --help)");
}

class Arguments {
 public:
  Arguments(char** first, char** last) : words_(first, last) {}

  bool empty() const { return words_.empty(); }
  Command take_rest() { return std::exchange(words_, {}); }

  bool asks_for_help() const {
    return std::any_of(words_.begin(), std::find(words_.begin(), words_.end(), "--"),
                       [](const std::string& word) { return word == "--help" || word == "-h"; });
  }

  std::string take(const std::string& what) {
    if (empty()) missing(what);
    std::string word = words_.front();
    words_.erase(words_.begin());
    return word;
  }

  // A title of two words may come without quotes.
  const Problem& problem_called(const std::string& word) {
    for (const Problem& problem : problems()) {
      if (!empty() && problem.title == word + ' ' + words_.front())
        return find_problem(word + take(""));
    }
    return find_problem(word);
  }

  const Problem& take_problem() { return problem_called(take("a problem")); }

  // Reads all that is left. It calls the action of each option, and `other` for any other word.
  using Options = std::map<std::string, std::function<void()>>;
  void read(const Options& options, const std::function<void(const std::string&)>& other) {
    options_ = options;
    while (!empty()) {
      option_ = take("");
      if (options.count(option_) > 0) {
        options.at(option_)();
      } else {
        option_[0] == '-' ? unexpected(option_) : other(option_);
      }
    }
  }

  // A value may begin with a dash, as in --flag -O0, but may not be an option of this command.
  std::string value() {
    const std::string what = "a value for " + option_;
    if (!empty() && options_.count(words_.front()) > 0) missing(what);
    return take(what);
  }

  int count(int least, int most = 2'147'483'647) {
    Tokens tokens(value());
    try {
      const int number = tokens.read(least, most, [&] { return option_; });
      if (tokens.at_end()) return number;
    } catch (const BadInput& error) {  // It is a wrong call, not a bad input.
      throw std::runtime_error(error.what());
    }
    throw std::runtime_error(option_ + ": expected one integer");
  }

  std::uint64_t seed() { return static_cast<std::uint64_t>(count(0)); }

  // An amount such as 0.5, in a unit that is `scale` times smaller.
  std::int64_t amount(double scale, bool may_be_zero = false) {
    const std::string word = value();
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    const bool is_allowed = number <= 1e6 && (number > 0 || (may_be_zero && number == 0));
    if (word.empty() || *end != '\0' || !is_allowed) {
      throw std::runtime_error(option_ + ": expected a positive number up to 1000000, found \"" +
                               word + '"');
    }
    return static_cast<std::int64_t>(std::ceil(number * scale));
  }

 private:
  Command words_;
  Options options_;     // Those of the command.
  std::string option_;  // The one that is being read.
};

Status check_command(Arguments& arguments) {
  const Problem& problem = arguments.take_problem();
  CheckOptions options;
  options.jobs = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 4);
  SolutionOptions solution;
  std::vector<std::string> files;
  using std::chrono::milliseconds;
  const Arguments::Options known = {
      {"--", [&] { solution.command = arguments.take_rest(); }},
      {"--input", [&] { options.inputs.emplace_back(arguments.value()); }},
      {"--jobs", [&] { options.jobs = arguments.count(1, 64); }},
      {"--pypy", [&] { solution.wants_pypy = true; }},
      {"--time", [&] { solution.overrides.cpu_ms = arguments.amount(1000); }},
      {"--memory", [&] { solution.overrides.memory_kib = arguments.amount(1024); }},
      {"--stack", [&] { solution.overrides.stack_kib = arguments.amount(1024); }},
      {"--seed", [&] { options.seed = arguments.seed(); }},
      {"--cases", [&] { options.small_cases = arguments.count(0); }},
      {"--samples", [&] { options.samples = arguments.value(); }},
      {"--shrink-time", [&] { options.shrink_time = milliseconds(arguments.amount(1000, true)); }},
      {"--save", [&] { options.save_in = arguments.value(); }}};
  arguments.read(known, [&](const std::string& word) { files.push_back(word); });
  if (files.empty() == solution.command.empty()) {
    throw std::runtime_error("give either source files, or -- and a command (see judge --help)");
  }
  if (files.empty()) options.solutions.push_back(solution);
  for (const std::string& file : files) {
    solution.file = file;
    options.solutions.push_back(solution);
  }
  return check(problem, options);
}

Status gen_command(Arguments& arguments) {
  const Problem& problem = arguments.take_problem();
  std::optional<std::string> name;
  std::uint64_t seed = CheckOptions().seed;
  arguments.read({{"--seed", [&] { seed = arguments.seed(); }}}, [&](const std::string& word) {
    name = name ? *name + ' ' + word : word;  // It may come without quotes.
  });
  return gen(problem, name, seed);
}

Status explain_command(Arguments& arguments) {
  const Problem& problem = arguments.take_problem();
  ExplainOptions options;
  const Arguments::Options known = {{"--steps", [&] { options.steps = true; }},
                                    {"--svg", [&] { options.picture = arguments.value(); }}};
  arguments.read(known, [&](const std::string& word) {
    if (options.file) unexpected(word);
    options.file = word;
  });
  return explain(problem, options);
}

Status bench_command(Arguments& arguments) {
  std::vector<Problem> chosen = problems();
  BenchOptions options;
  const Arguments::Options known = {{"--runs", [&] { options.runs = arguments.count(1); }},
                                    {"--compiler", [&] { options.compiler = arguments.value(); }},
                                    {"--flag", [&] { options.flags.push_back(arguments.value()); }},
                                    {"--samples", [&] { options.samples = arguments.value(); }}};
  arguments.read(known, [&](const std::string& word) {
    if (chosen.size() == 1) unexpected(word);
    chosen = {arguments.problem_called(word)};
  });
  catch_interrupts();
  return bench(chosen, options);
}

Status dispatch(Arguments arguments) {
  if (arguments.asks_for_help()) {
    print_help();
    return Status::kDone;
  }
  const std::string command = arguments.take("check, gen, explain or bench");
  if (command == "check") return check_command(arguments);
  if (command == "gen") return gen_command(arguments);
  if (command == "explain") return explain_command(arguments);
  if (command == "bench") return bench_command(arguments);
  unexpected(command);
}

int fail(Status status, const std::string& reason) {
  show_progress("");
  std::cerr << "judge: " << printable(reason) << '\n';
  return static_cast<int>(status);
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
  } catch (const BadInput& error) {
    return fail(Status::kRejected, error.what());
  } catch (const std::ios::failure& error) {
    return fail(Status::kRejected, "cannot read the input: " + error.code().message());
  } catch (const std::bad_alloc&) {
    return fail(Status::kNotDone, "out of memory");
  } catch (const std::exception& error) {
    return fail(Status::kNotDone, error.what());
  }
  return static_cast<int>(Status::kNotDone);
}
