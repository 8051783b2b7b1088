// Draws why an answer is what it is. Colour only stresses what the plain text already shows.
#pragma once

#include <string>

#include "problems/square_room/model.h"

namespace tomato {
std::string explain(const Grid& box, bool colour);
}
namespace maze {
std::string explain(const Grid& plates, bool colour);
}
namespace square_room {
std::string explain(const Cases& cases, bool colour);
}
