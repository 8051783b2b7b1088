// What a user's source file says: what it must be called, what runs it, and what its judge would
// refuse.
#pragma once

#include "languages/language.h"

struct Source {
  std::string text;
  std::string name;
  std::string main_class = {};  // With its package.
  std::vector<std::string> notes = {};
  bool needs_utf8 = false;  // It has other bytes, in a place where its compiler refuses them.
  bool names_a_shared_folder = false;  // Such as /tmp, where all of its runs see the same files.
};

Source inspect(std::string text, const Language& language, Site site);
