// BOJ 16985, Maaaaaaaaaze: https://www.acmicpc.net/problem/16985
//
// Five 5x5 plates may be turned and stacked in any order. What is the shortest route from a corner
// of the cube to the opposite one, over all 5! x 4^5 = 122,880 stacks?
//
// A depth-first search picks the order of the plates and the turns of the two outer ones. It skips
// blocked corners, turns that look alike, and the reverse of an order, which is the same maze seen
// from the exit. The three middle plates need no picking. They have 4^3 = 64 turnings, so a cell is
// a word with one bit for each, and one breadth-first search runs through all 64 mazes at once. A
// second word beside it takes the bottom plate's next turn along.
//
// That search counts setbacks, not moves. The exit lies 12 moves forward (down, south or east) of
// the entrance, and each move back must be made up for, so a route with k setbacks has 12 + 2k
// moves. One pass over the cells in reading order finds all that one more setback can reach,
// because a cell hears this pass's news from behind it and the last pass's news from ahead:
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
#include <cstring>

namespace {

// ---- Limits and layout --------------------------------------------------------------------------

constexpr std::size_t kSide = 5;
constexpr std::size_t kArea = kSide * kSide;
constexpr std::size_t kTurns = 4;
constexpr std::size_t kTop = 0;
constexpr std::size_t kBottom = kSide - 1;
constexpr int kFewestMoves = 12;
constexpr int kNoRoute = 125;  // More moves than any route has, since none visits a cell twice.

// A set of mazes. Bit a + 4b + 16c of either word has the middle plates turned a, b and c times.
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
  Mazes news{};
  const auto visit = [&](std::size_t cell, Mazes from_own_row) {
    const Mazes now =
        open[cell] & (reached[cell - kRowStep] | reached[cell + kRowStep] |
                      reached[cell - kLevelStep] | reached[cell + kLevelStep] | from_own_row);
    news = news | (now ^ reached[cell]);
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
  return any(news);
}

// The shortest route in any of the mazes, or `best` if none is shorter than that.
int shortest_route(const Cube& open, int best) {
  Cube reached{};
  reached[kEntrance] = open[kExit];  // Only the mazes with an exit are worth entering.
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

Plate make_plate(Face face) {
  // The mazes that leave a middle level unturned. Each turn is 1, 4 or 16 bits further on.
  constexpr std::array<Word, 3> kUnturned = {0x1111111111111111, 0x000F000F000F000F, 0xFFFF};
  Plate plate{};
  for (std::size_t turn = 0; turn < kTurns; ++turn, face = turned(face)) {
    plate.faces[turn] = face;
    for (std::size_t middle = 0; middle < kUnturned.size(); ++middle) {
      for (std::size_t cell = 0; cell < kArea; ++cell) {
        const Word word = face[cell] ? kUnturned[middle] << (turn << 2 * middle) : 0;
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

constexpr int kWindow = 3;  // The most bytes that are looked at together.

#ifndef INPUT_BUFFER_SIZE  // The tests shrink it, to put a refill at every place in the input.
#define INPUT_BUFFER_SIZE 65536
#endif

struct BadInput {};  // Thrown once the error has been printed.

bool is_blank(unsigned char byte) { return byte == ' ' || ('\t' <= byte && byte <= '\r'); }

// A run of bytes between blanks. It is empty at the end of the input.
struct Token {
  static constexpr int kShown = 20;  // An error quotes this many bytes.
  unsigned char text[kShown];
  int length;  // Stops counting at kShown + 1.
  bool is_integer;
  long long value;

  bool is_within(int low, int high) const { return is_integer && low <= value && value <= high; }
};

// Standard input, one buffer at a time.
class Input {
 public:
  Token read_token() {
    constexpr long long kTooLarge = 1LL << 32;  // Beyond any int, so a value stops growing here.
    while (const int blank = blank_length()) skip(blank);
    Token token{};
    bool only_digits = true;
    for (; has(1) && blank_length() == 0; skip(1)) {
      const unsigned char byte = *next_;
      if ('0' <= byte && byte <= '9') {
        token.value = std::min(token.value * 10 + (byte - '0'), kTooLarge);
        token.is_integer = only_digits;
      } else if (token.length > 0 || (byte != '-' && byte != '+')) {
        token.is_integer = only_digits = false;
      }
      if (token.length < Token::kShown) token.text[token.length] = byte;
      if (token.length <= Token::kShown) ++token.length;
      if (token.length > Token::kShown && (!only_digits || token.value == kTooLarge)) break;
    }
    if (token.text[0] == '-') token.value = -token.value;
    return token;
  }

 private:
  // Whether `count` more bytes exist, at most kWindow. If so, they stand together at next_.
  bool has(int count) { return end_ - next_ >= count || refill(count); }
  void skip(int count) { next_ += count; }

  // The length of the blank that comes next, or 0. Text copied from a web page brings three more
  // than ASCII has: the no-break space, the zero-width space and the byte-order mark.
  int blank_length() {
    if (!has(1)) return 0;
    if (*next_ < 0x80) return is_blank(*next_) ? 1 : 0;
    if (comes_next("\xC2\xA0", 2)) return 2;
    return comes_next("\xE2\x80\x8B", 3) || comes_next("\xEF\xBB\xBF", 3) ? 3 : 0;
  }

  bool comes_next(const char* bytes, int count) {
    return has(count) && std::memcmp(next_, bytes, static_cast<std::size_t>(count)) == 0;
  }

  bool refill(int count) {
    while (end_ - next_ < count && !at_end_) {
      const auto kept = static_cast<std::size_t>(end_ - next_);
      std::memmove(buffer_, next_, kept);
      const std::size_t added = std::fread(buffer_ + kept, 1, INPUT_BUFFER_SIZE, stdin);
      at_end_ = added < INPUT_BUFFER_SIZE;
      next_ = buffer_;
      end_ = buffer_ + kept + added;
    }
    return end_ - next_ >= count;
  }

  const unsigned char* next_ = buffer_;
  const unsigned char* end_ = buffer_;
  bool at_end_ = false;
  // Last in the class, where a sanitizer can see an overrun.
  unsigned char buffer_[kWindow + INPUT_BUFFER_SIZE];
};

// Ends the error line that the caller began with what was found instead.
[[noreturn]] void refuse(const Token& token) {
  std::fprintf(stderr, ", found %s", token.length == 0 ? "the end of the input" : "\"");
  bool utf16 = false;
  for (int i = 0; i < token.length && i < Token::kShown; ++i) {
    const unsigned char byte = token.text[i];
    std::fprintf(stderr, ' ' < byte && byte <= '~' ? "%c" : "\\x%02X", byte);
    utf16 = utf16 || byte == 0x00 || byte == 0xFF;  // Neither occurs in UTF-8 text.
  }
  if (token.length > 0) std::fprintf(stderr, "%s\"", token.length > Token::kShown ? "..." : "");
  std::fprintf(stderr, "%s\n", utf16 ? ", which looks like UTF-16: save the input as UTF-8" : "");
  throw BadInput{};
}

// Delivers the output and warns about leftover input. Returns the program's status.
int finish(Input& input) {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    std::fprintf(stderr, "maze: cannot write to standard output\n");
    return 1;
  }
  if (input.read_token().length > 0) {
    std::fprintf(stderr, "maze: warning: ignored the input after the last plate\n");
  }
  return 0;
}

Plates read_plates(Input& input) {
  Plates plates;
  for (std::size_t plate = 0; plate < kSide; ++plate) {
    Face face{};
    for (std::size_t cell = 0; cell < kArea; ++cell) {
      const Token token = input.read_token();
      if (!token.is_within(0, 1)) {
        std::fprintf(stderr, "maze: plate %zu, row %zu, column %zu: expected 0 or 1", plate + 1,
                     cell / kSide + 1, cell % kSide + 1);
        refuse(token);
      }
      face[cell] = token.value == 1;
    }
    plates[plate] = make_plate(face);
  }
  return plates;
}

}  // namespace

int main() {
  Input input;
  try {
    std::printf("%d\n", fewest_moves(read_plates(input)));
  } catch (const BadInput&) {
    return 1;
  }
  return finish(input);
}
