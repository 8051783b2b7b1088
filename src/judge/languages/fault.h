// Reads what a runtime, a sanitizer or a compiler wrote to stderr: what went wrong, and where.
#pragma once

#include <string>

struct Fault {
  std::string name;               // Such as "IndexError". It is empty if stderr names no error.
  std::string message;            // The whole of it, with the name.
  int line = 0;                   // The innermost in the user's file, or 0.
  bool has_large_frames = false;  // A few calls have filled the stack.
};

// `file` is the name of the user's file, if there is one.
Fault exception_in(const std::string& errors, const std::string& file = "");
Fault sanitizer_finding(const std::string& errors, const std::string& file);
Fault compile_error_in(const std::string& complaint, const std::string& file);

inline constexpr const char* kStackOverflow = "a stack overflow";  // As a finding's name.

// Whether Java or Node says that its stack is full.
bool names_stack_overflow(const std::string& errors);
