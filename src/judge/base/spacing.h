// Inputs as people save them.
#pragma once

#include <string>

#include "base/random.h"

// The same numbers, with every space and line end replaced.
std::string respaced(const std::string& input, const std::string& space,
                     const std::string& line_end);

// The same numbers, with about one gap in `one_in` replaced by a run of blanks of any kind.
std::string untidy(Random& random, const std::string& input, int one_in);
