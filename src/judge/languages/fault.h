// Reads what a runtime, a sanitizer or a compiler wrote to stderr: what went wrong, and where.
#pragma once

#include <string>
#include <vector>

struct Fault {
  std::string name;     // Such as "IndexError". It is empty if stderr names no error.
  std::string message;  // The whole message, with the name.
  int line = 0;         // The line of the innermost call in the user's file, or 0.
};

// One thing that the sanitizers report.
struct Finding : Fault {
  bool does_harm = false;         // Forbidden memory was really used, or the program had to end.
  bool is_abort = false;          // The program ended itself, as after a container's failed check.
  bool has_large_frames = false;  // A few calls have filled the stack.
};
inline constexpr const char* kStackOverflow = "a stack overflow";  // The name of that finding.

// `file` is the name of the user's file, if there is one.
Fault exception_in(const std::string& errors, const std::string& file = "");
Fault compile_error_in(const std::string& complaint, const std::string& file);
std::vector<Finding> findings_in(const std::string& errors, const std::string& file);

// Only the warnings that nearly always show a real mistake: an unset variable, or a missing return.
std::vector<Fault> serious_warnings_in(const std::string& warnings, const std::string& file);

// The line of the innermost call in the user's file, in the calls below a marker or above it. Or 0.
int line_next_to(const std::string& marker, bool is_above, const std::string& text,
                 const std::string& file);

// Whether Java or Node says that its stack is full.
bool names_stack_overflow(const std::string& errors);
