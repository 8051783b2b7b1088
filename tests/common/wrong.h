// Wrong solutions, as tests of the tests. Each gives the output of a solution that makes this one
// mistake, or no mistake if it does not know the name.
#pragma once

#include "base/tokens.h"

using WrongAnswer = std::string(Tokens& input, std::string_view mistake);

namespace tomato {
WrongAnswer wrong_answer;
}
namespace maze {
WrongAnswer wrong_answer;
}
namespace square_room {
WrongAnswer wrong_answer;
}
