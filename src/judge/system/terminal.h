// The user's terminal.
#pragma once

#include "drawing/as_text.h"

// If stderr is a terminal, rewrites one line there and returns true. An empty text clears it.
bool show_progress(const std::string& text);

// Writes "judge: warning: ..." to stderr.
void warn(const std::string& text);

// The page for a drawing of so many lines. Its width is COLUMNS, or else the terminal's, or else
// 100.
Page terminal_page(int lines);

// While SIGPIPE is blocked, a write to a closed pipe fails and does not end the program.
void hold_back_sigpipe(bool holds);
