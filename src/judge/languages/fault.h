// Reads what a runtime, a sanitizer or a compiler wrote to stderr: what went wrong, and where.
#pragma once

#include <set>
#include <string>
#include <vector>

struct Fault {
  std::string name;     // Such as "IndexError". It is empty if stderr names no error.
  std::string message;  // The whole message, with the name.
  int line = 0;         // The line of the innermost stack frame in the user's file, or 0.
};

// One thing that the sanitizers report.
struct Finding : Fault {
  std::string index = {};         // Such as "index -1 out of bounds for type 'int [100]'".
  bool does_harm = false;         // Forbidden memory was really used, or the program had to end.
  bool is_abort = false;          // The program ended itself, as after a container's failed check.
  bool has_large_frames = false;  // A few stack frames have filled the stack.
  bool is_cause = false;          // There is evidence that it explains the failure.
};
// The names of some findings.
inline constexpr const char* kStackOverflow = "a stack overflow";
inline constexpr const char* kBadIndex = "an index out of range";
inline constexpr const char* kBadAddress = "a use of a bad address";
inline constexpr const char* kBadFree = "a bad free or delete";

// Java and Python print an error right after the program's own output, even in the middle of a
// line. In these lines, the error begins a new one.
std::vector<std::string> stderr_lines(const std::string& errors);

// `file` is the name of the user's file, if there is one.
Fault exception_in(const std::string& errors, const std::string& file = "");
Fault compile_error_in(const std::string& complaint, const std::string& file);
std::vector<Finding> findings_in(const std::string& errors, const std::string& file);

// The first few warnings about an unset variable or a missing return. Most others do no harm.
std::vector<Fault> serious_warnings_in(const std::string& warnings, const std::string& file);

// The innermost line of the user's file in each stack trace that follows this marker.
std::set<int> lines_after(const std::string& marker, const std::string& text,
                          const std::string& file);

// The lines of stderr, where each stack trace has lost its repeated frames and its blank lines.
// Keeping each frame of a recursion would hide the frame of its first caller.
std::vector<std::string> without_repeated_frames(const std::vector<std::string>& lines);

// Whether Java or Node says that its stack is full.
bool names_stack_overflow(const std::string& errors);

// Whether Java says that its heap is full.
bool names_full_heap(const std::string& errors);
