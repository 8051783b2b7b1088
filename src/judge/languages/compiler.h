// Builds a user's source file in a scratch folder, with the tools that this machine has.
#pragma once

#include "languages/fault.h"
#include "languages/source.h"

// The program to call for a language, unless it is missing.
std::optional<std::string> find_tool(const Language& language, const Place& place);

// A tool that is missing or does not work is not the user's mistake: it throws std::runtime_error.
class Compiler {
 public:
  Compiler(const std::filesystem::path& file, const Language& language, Site site, Place place);

  std::optional<std::string> compile();  // Returns the complaint, if there is one.
  Command command(std::int64_t heap_kib) const { return words_of(recipe_.run, source_, heap_kib); }
  void require_working_tools() const;

  // For C and C++: builds ./Sanitized, and returns whether that worked. As it starts, the program
  // removes the file that the environment variable NOT_STARTED names. A failed assertion in a
  // container ends it; other findings don't.
  bool sanitize(bool checks_containers) const;
  // The same, but at -O2 and not instrumented: AddressSanitizer only prints the stack trace.
  bool link_sanitizer() const;

  // For C and C++: the assembly names only the functions that #ifdef has left in the program.
  std::string assembly() const { return build_again("-S -o -").out; }
  // Builds ./Stubbed, in which freopen prints kAtFreopen and ends the program.
  bool link_freopen_stub() const;
  static constexpr const char* kAtFreopen = "freopen was called";

  const std::filesystem::path& folder() const { return place_.folder; }
  const std::vector<Fault>& warnings() const { return warnings_; }
  const Source& source() const { return source_; }
  const std::string& file_name() const { return file_name_; }

  // What a tool printed, with the user's file in place of the copy.
  std::string with_own_name(const std::string& text) const;

 private:
  Command words_of(const std::string& command, const Source& source,
                   std::int64_t memory_kib = 0) const;
  Run build(const std::string& flags, const Source& source, const Place& place) const;
  Run build_again(const std::string& flags) const;
  Run try_empty_program() const;
  Run build_best_version();
  bool may_be_too_old(const std::string& complaint) const;

  const Language& language_;
  const Recipe& recipe_;
  Place place_;
  std::string file_name_;
  Source source_;
  std::string tool_;
  std::vector<Fault> warnings_;
  std::string version_ = recipe_.versions.front().flags;
  bool lacks_optional_flag_ = false;
};
