// Recognises a wrong answer that is only the right one with further lines.
#pragma once

#include "judging/verdict.h"

// What the further lines look like, in an output that has all the expected lines in their order.
enum class Extra { kNone, kAnswers, kDebugging };
Extra extra_lines(const Trial& failure);
