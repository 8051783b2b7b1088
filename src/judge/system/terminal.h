// The user's terminal.
#pragma once

#include <string>

// If stderr is a terminal, rewrites one line there and returns true. An empty text clears it.
bool show_progress(const std::string& text);

// Writes "judge: warning: ..." to stderr.
void warn(const std::string& text);

// COLUMNS, or else the terminal's width, or else 100.
int terminal_columns();

// Whether stdout is a terminal, or COLUMNS is set.
bool has_stated_width();

// While it is held back, writing to a closed pipe only fails.
void hold_back_sigpipe(bool holds);

// Whether stdout is a terminal, and NO_COLOR is not set.
bool wants_colour();
