// The ways to make an input simpler, boldest first. Each candidate is smaller or plainer than the
// input, so shrinking ends, and is built only when it is tried.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problems/square_room/model.h"

using Candidates = std::vector<std::function<std::string()>>;

namespace tomato {
Candidates simpler(const Grid& box);
}
namespace maze {
Candidates simpler(const Grid& plates);
}
namespace square_room {
Candidates simpler(const Cases& cases);
}
