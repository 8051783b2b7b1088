// What a program or a compiler printed may hold anything, so it is shown indented, escaped and cut
// short.
#pragma once

#include <string>
#include <vector>

// At most `most` lines under a title, among them the one numbered `focus` from 0.
std::string excerpt(const std::string& title, const std::vector<std::string>& lines,
                    std::size_t most, std::size_t focus = 0);

// The lines around the error's name, or else the last lines. Three or more equal lines in a row are
// shown once, with their count, which says "at least" beside a part that was left out. A stack
// trace loses its repeated frames and its blank lines.
std::string error_excerpt(const std::string& errors);

// The compiler's output from its first error on.
std::string compiler_excerpt(const std::string& complaint);
