#include "languages/fault.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "base/text.h"

namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t kMostWarnings = 3;
constexpr std::string_view kTraceback = "Traceback (most recent call last)";
constexpr std::string_view kUncaughtInJava = "Exception in thread \"";

// A stack frame or a quoted line of code is indented; the lines of a message are not.
bool is_message(const std::string& line) {
  return !line.empty() && line[0] != ' ' && line[0] != '\t';
}

std::string after(const std::string& text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == std::string::npos ? "" : text.substr(at + marker.size());
}

// The JVM gives the error's whole name. Any program may print its last word.
bool has_jvms_memory_error(std::string_view text) {
  return contains(text, "java.lang.OutOfMemoryError");
}

// The first word that ends in Error or Exception.
std::string error_name_in(const std::string& line) {
  // A JVM with no memory left for a stack trace puts "Exception: " before this name.
  if (has_jvms_memory_error(line)) return "OutOfMemoryError";
  std::string word;
  for (const char c : line + ' ') {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      word += c;
      continue;
    }
    const bool is_name = ends_with(word, "Error") || ends_with(word, "Exception");
    const bool is_plain = word == "Error" || word == "Exception";  // As in "Exception in thread".
    if (is_name && word.size() < 60 && (!is_plain || c == ':')) return word;
    word.clear();
  }
  return "";
}

bool names_an_error(const std::string& line) {
  return is_message(line) && !error_name_in(line).empty();
}

// For each line, whether it belongs to a stack frame or is the title of a Python traceback.
std::vector<bool> stack_trace_lines(const Lines& lines) {
  std::vector<bool> in_trace;
  bool in_python_frame = false;  // It names a file, and then quotes the code.
  bool in_other_frame = false;
  for (const std::string& line : lines) {
    in_python_frame = starts_with(line, "  File \"") || (in_python_frame && starts_with(line, " "));
    // Java puts a tab before a frame, and Node four blanks. Debugging output may begin in the same
    // way, so the first frame must also name a source file.
    in_other_frame = (starts_with(line, "\tat ") || starts_with(line, "    at ")) &&
                     (in_other_frame || contains(line, ".java:") || contains(line, "js:"));
    in_trace.push_back(starts_with(line, kTraceback) || in_python_frame || in_other_frame);
  }
  return in_trace;
}

// The first line number in these lines that follows the file's name, as in `(a.java:3)` or
// `"a.py", line 3`. A library's file has a path before its name.
template <class Iterator>
int first_place(Iterator line, Iterator end, const std::string& file) {
  for (; !file.empty() && line != end; ++line) {
    for (const std::string& place :
         {'(' + file + ':', ' ' + file + ':', '\t' + file + ':', '"' + file + "\", line "}) {
      const long number = std::strtol(after(' ' + *line, place).c_str(), nullptr, 10);
      if (number > 0) return static_cast<int>(number);
    }
  }
  return 0;
}

// Each line that has one of the markers begins a report, which goes on until the next such line.
// This gives the first line of each report that names a place in the file, and that place.
std::vector<Fault> reports_in(const std::string& text, const std::string& file,
                              std::initializer_list<std::string_view> markers) {
  const Lines lines = lines_of(text);
  const auto begins_one = [&](const std::string& line) { return has_any(line, markers); };
  std::vector<Fault> reports;
  for (auto at = std::find_if(lines.begin(), lines.end(), begins_one); at != lines.end();) {
    const auto next = std::find_if(at + 1, lines.end(), begins_one);
    if (const int line = first_place(at, next, file)) reports.push_back({"", *at, line});
    at = next;
  }
  return reports;
}

constexpr std::string_view kUndefined = ": runtime error: ";
constexpr std::string_view kAddress = "ERROR: AddressSanitizer: ";

// The first line of AddressSanitizer's report, in a learner's words. That line begins with a name
// or with a phrase, and goes on with addresses and sizes.
std::string plainly(const std::string& first_line, const std::string& errors) {
  // A write past the end of an array can damage the record of the next one. To free that array then
  // gives either of these reports, so we cannot tell the three causes apart.
  if (has_any(first_line, {"attempting free", "attempting double-free"})) {
    return std::string(kBadFree) +
           ": the memory was already freed, did not come from malloc or new, or was damaged by a "
           "bad index";
  }
  const std::string kind = first_line.substr(
      0, std::min({first_line.find(" on "), first_line.find(" ("), first_line.find(':')}));
  if (kind == "stack-overflow") return kStackOverflow;
  if (kind == "SEGV") return kBadAddress;
  if (kind != "ABRT") return contains(kind, "-buffer-") ? kBadIndex : kind;
  if (has_any(errors, {"< this->size()", "std::out_of_range"})) return kBadIndex;
  return contains(errors, "!this->empty()") ? "a use of an empty container" : "a call that aborts";
}

// A long stack trace is cut off before it comes to main. Its innermost frame may be at any line of
// the recursive function, but the hundredth is at the recursive call.
void read_full_stack(const std::string& trace, const std::string& file, Finding& overflow) {
  overflow.has_large_frames = contains(trace, " in main ");
  const std::vector<Fault> calls = reports_in(trace, file, {" #100 "});
  if (!calls.empty()) overflow.line = calls.front().line;
}

}  // namespace

Lines stderr_lines(const std::string& errors) {
  std::string text = errors;
  for (const std::string_view beginning : {kUncaughtInJava, kTraceback}) {
    // One that already begins a line must not get a second line end.
    const std::string on_a_new_line = '\n' + std::string(beginning);
    text = replaced(replaced(text, on_a_new_line, beginning), beginning, on_a_new_line);
  }
  return lines_of(text);
}

// The last error is the one that ended the program, or its cause. Python names it below the frames,
// and it need not be called an error there. Java and Node name it above them.
Fault exception_in(const std::string& errors, const std::string& file) {
  const Lines lines = stderr_lines(errors);
  Fault fault;
  auto at = lines.end();
  bool in_traceback = false;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!is_message(*line)) continue;
    const std::string name = in_traceback
                                 ? line->substr(0, std::min<std::size_t>(line->find(':'), 60))
                                 : error_name_in(*line);
    in_traceback = starts_with(*line, kTraceback);
    if (name.empty()) continue;
    // When one thread has run out of memory, another may fail for lack of its result.
    if (at != lines.end() && has_jvms_memory_error(*at) && !has_jvms_memory_error(*line)) continue;
    fault.name = name;
    at = line;
  }
  for (auto line = at; line != lines.end() && is_message(*line); ++line) {
    fault.message += (line == at ? "" : " ") + *line;
  }
  fault.line = first_place(at, lines.end(), file);
  if (fault.line == 0) fault.line = first_place(std::make_reverse_iterator(at), lines.rend(), file);
  return fault;
}

std::vector<Finding> findings_in(const std::string& errors, const std::string& file) {
  std::vector<Finding> findings;
  for (const Fault& report : reports_in(errors, file, {kUndefined, kAddress})) {
    Finding& found = findings.emplace_back();
    found.line = report.line;
    const std::string undefined = after(report.message, kUndefined);
    if (undefined.empty()) {
      const std::string first_line = after(report.message, kAddress);
      found.message = plainly(first_line, errors);
      found.is_abort = starts_with(first_line, "ABRT");
    } else {
      if (starts_with(undefined, "index ")) found.index = undefined;
      found.message = found.index.empty() ? undefined : kBadIndex;
    }
    found.name = found.message.substr(0, found.message.find(':'));
    if (found.name == kStackOverflow) read_full_stack(after(errors, report.message), file, found);
    found.does_harm = undefined.empty() || contains(undefined, "without returning a value");
  }
  return findings;
}

std::vector<Fault> serious_warnings_in(const std::string& warnings, const std::string& file) {
  std::vector<Fault> serious;
  for (Fault warning : reports_in(warnings, file, {": warning: "})) {
    warning.message = after(warning.message, ": warning: ");
    const bool is_unset = contains(warning.message, "uninitialized]");
    const bool lacks_return = has_any(
        warning.message, {"control reaches end", "no return statement", "does not return a value"});
    if ((is_unset || lacks_return) && serious.size() < kMostWarnings) serious.push_back(warning);
  }
  return serious;
}

Fault compile_error_in(const std::string& complaint, const std::string& file) {
  const std::vector<Fault> errors = reports_in(complaint, file, {" error:"});
  return errors.empty() ? exception_in(complaint, file) : errors.front();
}

std::set<int> lines_after(const std::string& marker, const std::string& text,
                          const std::string& file) {
  std::set<int> lines;
  // Java also lists the threads that are not running, and each of those ends the trace before it.
  for (const Fault& report : reports_in(text, file, {marker, "Thread.State: "})) {
    if (contains(report.message, marker)) lines.insert(report.line);
  }
  return lines;
}

Lines without_repeated_frames(const Lines& lines) {
  const std::vector<bool> in_trace = stack_trace_lines(lines);
  const auto is_the_runtimes = [&](std::size_t i) {
    return i < lines.size() && (in_trace[i] || names_an_error(lines[i]));
  };
  Lines kept;
  std::set<std::string_view> seen_in_trace;
  bool trace_has_ended = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (in_trace[i]) {
      if (trace_has_ended) seen_in_trace.clear();
      trace_has_ended = false;
      if (seen_in_trace.insert(line).second) kept.push_back(line);
    } else if (!line.empty()) {
      // With these words, Python joins the traces of two errors into one.
      trace_has_ended = !contains(line, "above exception");
      kept.push_back(line);
    } else if (i == 0 || !(is_the_runtimes(i - 1) || is_the_runtimes(i + 1))) {
      kept.push_back(line);
    }
  }
  return kept;
}

bool names_stack_overflow(const std::string& errors) {
  const Fault fault = exception_in(errors);
  return fault.name == "StackOverflowError" || contains(fault.message, "Maximum call stack size");
}

bool names_full_heap(const std::string& errors) {
  return has_jvms_memory_error(exception_in(errors).message);
}
