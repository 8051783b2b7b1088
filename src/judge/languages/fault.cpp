#include "languages/fault.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <vector>

#include "base/text.h"

namespace {

using Lines = std::vector<std::string>;
using Line = Lines::const_iterator;

// A stack frame or a quoted line of code is indented; the lines of a message are not.
bool is_message(const std::string& line) { return !line.empty() && line[0] != ' '; }

std::string after(const std::string& text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == std::string::npos ? "" : text.substr(at + marker.size());
}

// The first word that ends in Error or Exception.
std::string error_name_in(const std::string& line) {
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

// The first line number in these lines that follows the file's name, as in `(a.java:3)` or
// `"a.py", line 3`. A library's file has a path before its name.
template <class Iterator>
int first_place(Iterator line, Iterator end, const std::string& file) {
  for (; !file.empty() && line != end; ++line) {
    for (const std::string& place :
         {'(' + file + ':', ' ' + file + ':', '"' + file + "\", line "}) {
      const long number = std::strtol(after(' ' + *line, place).c_str(), nullptr, 10);
      if (number > 0) return static_cast<int>(number);
    }
  }
  return 0;
}

Line first_with(const Lines& lines, std::string_view part) {
  return std::find_if(lines.begin(), lines.end(),
                      [&](const std::string& line) { return contains(line, part); });
}

// In a learner's words. `kind` is AddressSanitizer's.
std::string plainly(const std::string& kind, const std::string& errors) {
  if (kind == "stack-overflow") return kStackOverflow;
  if (contains(kind, "-buffer-") || contains(errors, "< this->size()") ||
      contains(errors, "std::out_of_range")) {
    return "an index out of range";
  }
  if (contains(errors, "!this->empty()")) return "a use of an empty container";
  if (kind == "SEGV") return "a use of a bad address";
  return kind == "ABRT" ? "a call that aborts" : kind;
}

}  // namespace

// The last error is the one that ended the program, or its cause. Python names it below the frames,
// and it need not be called an error there. Java and Node name it above them.
Fault exception_in(const std::string& errors, const std::string& file) {
  const Lines lines = lines_of(errors);
  Fault fault;
  auto at = lines.end();
  bool in_traceback = false;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!is_message(*line)) continue;
    const std::string name = in_traceback
                                 ? line->substr(0, std::min<std::size_t>(line->find(':'), 60))
                                 : error_name_in(*line);
    in_traceback = starts_with(*line, "Traceback (most recent call last)");
    if (name.empty()) continue;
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

Fault sanitizer_finding(const std::string& errors, const std::string& file) {
  constexpr std::string_view kUndefined = ": runtime error: ";
  constexpr std::string_view kAddress = "ERROR: AddressSanitizer: ";
  const Lines lines = lines_of(errors);
  if (const auto at = first_with(lines, kUndefined); at != lines.end()) {
    const std::string message = after(*at, kUndefined);
    const bool is_index = starts_with(message, "index ");
    return {is_index ? "an index out of range" : message.substr(0, message.find(':')),
            is_index ? "an index out of range (" + message + ')' : message,
            first_place(at, lines.end(), file)};
  }
  const auto at = first_with(lines, kAddress);
  if (at == lines.end()) return {};
  const std::string kind = after(*at, kAddress);
  const std::string name = plainly(kind.substr(0, kind.find(' ')), errors);
  const bool shows_every_call = contains(errors, " in main ");  // A long trace is cut off.
  return {name, name, first_place(at, lines.end(), file),
          name == kStackOverflow && shows_every_call};
}

Fault compile_error_in(const std::string& complaint, const std::string& file) {
  const Lines lines = lines_of(complaint);
  const auto at = first_with(lines, "error:");
  if (at == lines.end()) return exception_in(complaint, file);
  return {"", *at, first_place(at, lines.end(), file)};
}

bool names_stack_overflow(const std::string& errors) {
  const Fault fault = exception_in(errors);
  return fault.name == "StackOverflowError" || contains(fault.message, "Maximum call stack size");
}
