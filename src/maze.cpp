// BOJ 16985, Maaaaaaaaaze, made fast: https://www.acmicpc.net/problem/16985
//
// Read textbook/maze.cpp first. It picks each of 122,880 stacks with a depth-first search, and runs
// a breadth-first search (BFS) in each. Three steps lead from there to here.
//
// 1. Pick less. We skip blocked corners, turns that look alike, and the reverse of an order, which
//    is the same maze seen from the exit.
//
// 2. Search 128 stacks at once. The three middle plates have 4^3 = 64 turnings, so a cell becomes a
//    64-bit word, with one bit for each of those mazes. "Open, and next to a cell that is reached"
//    is then an AND and some ORs. A second word beside it takes the bottom plate's next turn along.
//
// 3. Count setbacks, not moves. The exit lies 12 moves forward (down, south or east) of the
//    entrance. A move the other way is a setback, and needs one more move forward. So a route with
//    k setbacks has 12 + 2k moves.
//
//    That needs no queue. We pass over the cells in reading order, and a cell is reached if it is
//    open and a neighbour is reached. Its neighbours above, north and west come earlier in the same
//    pass, so one pass makes any number of moves forward. Its other neighbours come later, so they
//    are still as the pass before left them: each pass allows just one more setback.
//
//      0 # 2 2 2
//      0 # 1 # 2      The pass that first reaches each cell of a flat maze.
//      0 0 0 # 2      Its exit is 6 moves forward, so the route has 6 + 2 x 2 moves.
//
// The passes end when they could no longer beat the best route so far, and everything ends at 12.
//
// Time: at most 60 x 4 x 2 searches, each some passes over 125 cells. Memory: a few KB.
// Tested against a plain search of every stack.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

// ---- Limits and layout --------------------------------------------------------------------------

constexpr std::size_t kSide = 5;
constexpr std::size_t kArea = kSide * kSide;
constexpr std::size_t kTurns = 4;
constexpr std::size_t kTop = 0;
constexpr std::size_t kBottom = kSide - 1;
constexpr int kFewestMoves = 12;
constexpr int kNoRoute = 125;  // More moves than any route has, since none visits a cell twice.

// A set of mazes. Each word has one bit for each of the 64 turnings of the middle plates.
using Word = std::uint64_t;
#if defined(__GNUC__) && !defined(FORCE_PORTABLE)
using Mazes = Word __attribute__((vector_size(16)));  // One SSE2 or NEON register.
#else
using Mazes = std::array<Word, 2>;
Mazes operator|(Mazes a, Mazes b) { return {a[0] | b[0], a[1] | b[1]}; }
Mazes operator&(Mazes a, Mazes b) { return {a[0] & b[0], a[1] & b[1]}; }
Mazes operator^(Mazes a, Mazes b) { return {a[0] ^ b[0], a[1] ^ b[1]}; }
#endif
bool any(Mazes mazes) { return (mazes[0] | mazes[1]) != 0; }

// The cube is one array, with a row of walls after each level and a level of walls at either end.
constexpr std::size_t kRowStep = kSide;
constexpr std::size_t kLevelStep = kArea + kRowStep;
using Cube = std::array<Mazes, (kSide + 2) * kLevelStep>;
constexpr std::size_t first_cell(std::size_t level) { return (level + 1) * kLevelStep; }
constexpr std::size_t kEntrance = first_cell(kTop);
constexpr std::size_t kExit = first_cell(kBottom) + kArea - 1;

// ---- The breadth-first search through 128 mazes -------------------------------------------------

// One pass. Returns whether it reached anything new.
bool spread(const Cube& open, Cube& reached) {
  Mazes changed{};
  const auto visit = [&](std::size_t cell, Mazes from_own_row) {
    const Mazes now =
        open[cell] & (reached[cell - kRowStep] | reached[cell + kRowStep] |
                      reached[cell - kLevelStep] | reached[cell + kLevelStep] | from_own_row);
    changed = changed | (now ^ reached[cell]);
    return reached[cell] = now;
  };
  for (std::size_t level = kTop; level <= kBottom; ++level) {
    for (std::size_t row = first_cell(level); row < first_cell(level) + kArea; row += kRowStep) {
      Mazes west = visit(row, reached[row] | reached[row + 1]);  // The entrance keeps itself.
      west = visit(row + 1, west | reached[row + 2]);
      west = visit(row + 2, west | reached[row + 3]);
      west = visit(row + 3, west | reached[row + 4]);
      visit(row + 4, west);
    }
  }
  return any(changed);
}

// The shortest route in any of the mazes, or `best` if none is shorter than that.
int shortest_route(const Cube& open, int best) {
  Cube reached{};
  // We enter only the mazes whose exit is open. In the others, a search would be wasted.
  const Mazes worth_entering = open[kExit];
  reached[kEntrance] = worth_entering;
  for (int moves = kFewestMoves; moves < best && spread(open, reached); moves += 2) {
    if (any(reached[kExit])) return moves;
  }
  return best;
}

// ---- The depth-first search through the stacks --------------------------------------------------

using Face = std::array<bool, kArea>;  // A plate as it lies, row by row; true is open.

Face turned(const Face& face) {
  Face result{};
  for (std::size_t row = 0; row < kSide; ++row) {
    for (std::size_t column = 0; column < kSide; ++column) {
      result[column * kSide + (kSide - 1 - row)] = face[row * kSide + column];
    }
  }
  return result;
}

struct Plate {
  std::array<Face, kTurns> faces;                     // After 0 to 3 quarter turns.
  std::size_t distinct_turns;                         // 1, 2 or 4: from there on the faces repeat.
  std::array<std::array<Mazes, kArea>, 3> in_middle;  // Its cells on each of the middle levels.
};
using Plates = std::array<Plate, kSide>;
using Order = std::array<std::size_t, kSide>;  // The plate on each level.

// The mazes in which middle level 0, 1 or 2 has this turn. Written in base 4, a maze's number has
// one digit for each of those levels:
//
//      maze       0  1  2  3  4  5  6  7 ... 15 16 ... 63
//      level 0    0  1  2  3  0  1  2  3      3  0      3
//      level 1    0  0  0  0  1  1  1  1      3  0      3
//      level 2    0  0  0  0  0  0  0  0      0  1      3
Word mazes_with_turn(std::size_t middle, std::size_t turn) {
  constexpr Word kWithTurnZero[] = {0x1111111111111111, 0x000F000F000F000F, 0xFFFF};
  constexpr std::size_t kMazesToNextTurn[] = {1, 4, 16};
  return kWithTurnZero[middle] << turn * kMazesToNextTurn[middle];
}

Plate make_plate(Face face) {
  Plate plate{};
  for (std::size_t turn = 0; turn < kTurns; ++turn, face = turned(face)) {
    plate.faces[turn] = face;
    for (std::size_t middle = 0; middle < plate.in_middle.size(); ++middle) {
      for (std::size_t cell = 0; cell < kArea; ++cell) {
        const Word word = face[cell] ? mazes_with_turn(middle, turn) : 0;
        plate.in_middle[middle][cell] = plate.in_middle[middle][cell] | Mazes{word, word};
      }
    }
  }
  plate.distinct_turns = face == plate.faces[1] ? 1 : face == plate.faces[2] ? 2 : kTurns;
  return plate;
}

// Lays an outer level: one face in the mazes of the first word, another in those of the second.
void lay(Cube& open, std::size_t level, const Face& first, const Face& second) {
  for (std::size_t cell = 0; cell < kArea; ++cell) {
    open[first_cell(level) + cell] = Mazes{first[cell] ? ~Word{0} : 0, second[cell] ? ~Word{0} : 0};
  }
}

// The shortest route with the plates in this order, or `best` if none is shorter than that.
int try_turns(const Plates& plates, const Order& order, int best) {
  Cube open{};
  for (std::size_t level = kTop + 1; level < kBottom; ++level) {
    const auto& cells = plates[order[level]].in_middle[level - 1];
    std::copy(cells.begin(), cells.end(), &open[first_cell(level)]);
  }
  const Plate& top = plates[order[kTop]];
  const Plate& bottom = plates[order[kBottom]];
  for (std::size_t bottom_turn = 0; bottom_turn < bottom.distinct_turns; bottom_turn += 2) {
    lay(open, kBottom, bottom.faces[bottom_turn], bottom.faces[bottom_turn + 1]);
    if (!any(open[kExit])) continue;
    for (std::size_t top_turn = 0; top_turn < top.distinct_turns; ++top_turn) {
      if (!top.faces[top_turn].front()) continue;
      lay(open, kTop, top.faces[top_turn], top.faces[top_turn]);
      best = shortest_route(open, best);
    }
  }
  return best;
}

// Tries each plate that is left on `level`, and goes on down. The levels above it are settled.
//
// Unlike the textbook search, this one never undoes a choice. Each call has its own copy of the
// order, so a deeper call cannot change ours. And each swap brings up a plate that has not been on
// this level yet. The others stay below it, in an order that does not matter.
int try_orders(const Plates& plates, Order order, std::size_t level, int best) {
  // Of an order and its reverse, only the one with the lower plate number on top is tried.
  if (level == kBottom) return order[kTop] < order[kBottom] ? try_turns(plates, order, best) : best;
  for (std::size_t pick = level; pick < kSide && best > kFewestMoves; ++pick) {
    std::swap(order[level], order[pick]);
    best = try_orders(plates, order, level + 1, best);
  }
  return best;
}

// The fewest moves over all stacks, or -1 if none has a route.
int fewest_moves(const Plates& plates) {
  const int best = try_orders(plates, {0, 1, 2, 3, 4}, kTop, kNoRoute);
  return best == kNoRoute ? -1 : best;
}

// ---- Reading (nothing below is needed to follow the search) -------------------------------------

using Failure = std::string;  // It is thrown, and main prints it.

constexpr std::size_t kLongestToken = 60;  // Reading stops here, so no token can fill the memory.
constexpr std::size_t kManyZeros = 40;     // Half of so many leading zeros are dropped.

// The next run of bytes between blanks, or "" at the end of the input. Text from a web page has
// three blanks beyond ASCII's: the no-break space, the zero-width space and the byte-order mark.
std::string read_token() {
  std::string token;
  for (int byte = 0, last3 = 0; token.size() < kLongestToken && (byte = std::getchar()) != EOF;) {
    token += static_cast<char>(byte);
    last3 = (last3 & 0xFFFF) << 8 | byte;
    std::size_t blank = byte == ' ' || ('\t' <= byte && byte <= '\r') ? 1 : 0;
    if ((last3 & 0xFFFF) == 0xC2A0) blank = 2;
    if (last3 == 0xE2808B || last3 == 0xEFBBBF) blank = 3;
    token.erase(token.size() - blank);
    if (blank > 0 && !token.empty()) return token;
    // An integer can be this long only through leading zeros, and those need not all be kept.
    if (token.size() < kLongestToken || token[0] > '0') continue;
    if (token.find_first_not_of('0', 1) > kManyZeros) token.erase(1, kManyZeros / 2);
  }
  if (std::ferror(stdin) != 0) throw Failure("cannot read standard input");
  return token;
}

// What an error says was found.
std::string describe(const std::string& token) {
  constexpr std::size_t kShown = 20;  // This many bytes of the token are quoted.
  std::string text = ", found \"";
  for (const char byte : token.substr(0, kShown)) {
    char shown[5];
    std::snprintf(shown, sizeof shown, ' ' < byte && byte <= '~' ? "%c" : "\\x%02X", byte & 0xFF);
    text += shown;
  }
  text += token.size() > kShown ? "...\"" : "\"";
  const bool utf16 = token.find_first_of("\xFF\0", 0, 2) < kShown;  // Neither occurs in UTF-8 text.
  if (utf16) text += ", which looks like UTF-16: save the input as UTF-8";
  return token.empty() ? ", found the end of the input" : text;
}

// If the next token is no integer from low to high, the error begins with expected().
template <class Expected>
int read_integer(int low, int high, Expected expected) {
  const std::string token = read_token();
  char* end = nullptr;
  const long long value = std::strtoll(token.c_str(), &end, 10);
  const bool is_integer = !token.empty() && end == token.c_str() + token.size();
  if (!is_integer || value < low || value > high) throw Failure(expected() + describe(token));
  return static_cast<int>(value);
}

Plates read_plates() {
  Plates plates;
  for (std::size_t plate = 0; plate < kSide; ++plate) {
    Face face{};
    for (std::size_t cell = 0; cell < kArea; ++cell) {
      const auto expected = [=] {
        return "plate " + std::to_string(plate + 1) + ", row " + std::to_string(cell / kSide + 1) +
               ", column " + std::to_string(cell % kSide + 1) + ": expected 0 or 1";
      };
      face[cell] = read_integer(0, 1, expected) == 1;
    }
    plates[plate] = make_plate(face);
  }
  return plates;
}

}  // namespace

int main() {
  try {
    std::printf("%d\n", fewest_moves(read_plates()));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw Failure("cannot write to standard output");
    }
    if (read_token().empty()) return 0;
    std::fprintf(stderr, "maze: warning: ignored the input after the last plate\n");
    return 0;
  } catch (const Failure& failure) {
    std::fprintf(stderr, "maze: %s\n", failure.c_str());
    return 1;
  }
}
