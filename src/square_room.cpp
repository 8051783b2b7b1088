// SWEA 1861, Square Room: https://swexpertacademy.com (problem 1861)
//
// The rooms of an N x N grid carry the numbers 1 to N^2, and a move goes next door to the room
// whose number is one higher. Which start visits the most rooms?
//
// This is the depth-first search for a longest increasing path, with two things taken away. Room
// numbers differ, so a room has at most one door onward: the search never branches and needs no
// stack. And that door always leads from v to v + 1, so the grid can be forgotten. Each row is
// compared with the rows beside it as they are read, and one bit a room is kept, for its door:
//
//      9 3 4
//      6 1 5      1   2   3 -> 4 -> 5   6 -> 7 -> 8   9
//      7 8 2
//
// A start that a door leads into loses to the room before it, so the search starts only from the
// others, and enters no room twice. It goes by rising number, which settles ties.
//
// Time O(N^2), most of it spent on reading. Memory: two bits a room, and three rows.
// Tested against a plain search from every room.
//
// SWEA screens submissions by a list that it does not publish, so this file keeps to headers seen
// in accepted C++14 code, and reads through std::cin.

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <vector>

namespace {

// ---- Limits and layout --------------------------------------------------------------------------

constexpr int kMaxSide = 5000;  // The judge stops at 1000.
constexpr int kMaxCases = 1000000000;

using Room = unsigned;          // A room's number.
using Row = std::vector<Room>;  // N rooms, with a wall (0) at either end.
using Word = unsigned long long;

// lowest_bit is 64 if no bit is set. load takes eight bytes, the first one lowest.
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && !defined(FORCE_PORTABLE)
unsigned lowest_bit(Word word) {
  return word == 0 ? 64 : static_cast<unsigned>(__builtin_ctzll(word));
}
Word load(const unsigned char* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}
#else
unsigned lowest_bit(Word word) {
  return static_cast<unsigned>(std::bitset<64>(~word & (word - 1)).count());
}
inline Word load(const unsigned char* b) {
  return Word{b[0]} | Word{b[1]} << 8 | Word{b[2]} << 16 | Word{b[3]} << 24 | Word{b[4]} << 32 |
         Word{b[5]} << 40 | Word{b[6]} << 48 | Word{b[7]} << 56;
}
#endif

// ---- The doors and the search -------------------------------------------------------------------

// Room v is bit v % 64 of group v / 64. A million rooms take 250 KB, and stay in the cache.
struct Group {
  Word seen;
  Word doors;  // The rooms with a door to the next number.
};
using Building = std::vector<Group>;

struct Walk {
  Room start;
  unsigned count;
};

// Records the doors out of a row's rooms. Returns the column of a number seen before, or 0.
std::size_t record_doors(const Row& above, const Row& row, const Row& below, Building& building) {
  const Room* const north = above.data();  // Plain pointers stay fast without optimisation.
  const Room* const here = row.data();
  const Room* const south = below.data();
  Group* const groups = building.data();
  for (std::size_t x = 1, wall = row.size() - 1; x < wall; ++x) {
    const Room room = here[x];
    Group& group = groups[room / 64];
    const Word bit = Word{1} << room % 64;
    if ((group.seen & bit) != 0) return x;
    group.seen |= bit;
    // Written this way it needs no branches, which would often be mispredicted.
    Word door = north[x] == room + 1 ? bit : 0;
    door = south[x] == room + 1 ? bit : door;
    door = here[x - 1] == room + 1 ? bit : door;
    door = here[x + 1] == room + 1 ? bit : door;
    group.doors |= door;
  }
  return 0;
}

// The depth-first search: goes through the doors from `room`, a group at a time, to the dead end.
Room dead_end(const Building& building, Room room) {
  for (;; room += 64 - room % 64) {
    const Word without_door = ~building[room / 64].doors >> room % 64;
    if (without_door != 0) return room + lowest_bit(without_door);
  }
}

Walk longest_walk(const Building& building) {
  Walk best{1, 1};
  Room first = 0;
  Word door_into_first = 0;
  for (const Group& group : building) {
    const Word doors_in = group.doors << 1 | door_into_first;
    Word starts = group.doors & ~doors_in;
    // Drops the starts that meet a dead end too soon to beat the best.
    for (unsigned step = 1; starts != 0 && step < best.count && step < 64; ++step) {
      starts &= ~(~group.doors >> step);
    }
    for (; starts != 0; starts &= starts - 1) {
      const Room start = first + lowest_bit(starts);
      const unsigned count = dead_end(building, start) - start + 1;
      if (count > best.count) best = {start, count};
    }
    first += 64;
    door_into_first = group.doors >> 63;
  }
  return best;
}

// ---- Reading: tokens (nothing below is needed to follow the search) -----------------------------

constexpr int kWindow = 9;  // The most bytes that are looked at together.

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

// Standard input, one buffer at a time. A window of zeros follows the buffered bytes, and stops the
// fast path without a bounds check.
class Input {
 public:
  Input() { std::memset(buffer_, 0, kWindow); }
  const unsigned char* next() const { return next_; }
  void skip(int count) { next_ += count; }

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
  // Whether `count` more bytes exist, at most kWindow. If so, they stand together at next().
  bool has(int count) { return end_ - next_ >= count || refill(count); }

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
      std::cin.read(reinterpret_cast<char*>(buffer_ + kept), INPUT_BUFFER_SIZE);
      const auto added = static_cast<std::size_t>(std::cin.gcount());
      at_end_ = added < INPUT_BUFFER_SIZE;
      next_ = buffer_;
      end_ = buffer_ + kept + added;
      std::memset(buffer_ + kept + added, 0, kWindow);
    }
    return end_ - next_ >= count;
  }

  const unsigned char* next_ = buffer_;
  const unsigned char* end_ = buffer_;
  bool at_end_ = false;
  // Last in the class, where a sanitizer can see an overrun.
  unsigned char buffer_[kWindow + INPUT_BUFFER_SIZE + kWindow];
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
    std::fprintf(stderr, "square_room: cannot write to standard output\n");
    return 1;
  }
  if (input.read_token().length > 0) {
    std::fprintf(stderr, "square_room: warning: ignored the input after the last case\n");
  }
  return 0;
}

// ---- Reading: room numbers, eight bytes at a time -----------------------------------------------

// Digits become a number in three products, each joining neighbouring groups: ones to pairs, pairs
// to fours, fours to all eight. The first factor also shifts out all but the first `length` bytes.
constexpr Word scale_for(unsigned length) { return Word{1 + (10 << 8)} << (64 - 8 * length); }

inline Room to_number(Word digits, Word scale) {
  const Word pairs = digits * scale >> 8 & 0x00FF00FF00FF00FF;
  const Word fours = pairs * (1 + (100 << 16)) >> 16 & 0x0000FFFF0000FFFF;
  return static_cast<Room>(fours * (1 + (10000ULL << 32)) >> 32);
}

// The fast path. Reads numbers from 1 to `rooms` until `end`, the end of the buffer or anything
// unusual, and returns where it got to.
Room* read_rooms(Input& input, Room* room, const Room* end, Room rooms) {
  // XOR with kZeros turns digits into 0 to 9, and adding kLimits sets the top bit of anything more.
  // A carry can only spoil the bytes after that one.
  constexpr Word kZeros = 0x3030303030303030;
  constexpr Word kLimits = 0x7676767676767676;  // 0x7F - 9 in each byte.
  constexpr Word kTopBits = 0x8080808080808080;
  // Most numbers are as long as the middle one. Betting on that many digits and a space lets the
  // processor start on the next number before it has measured this one.
  unsigned usual = 1;
  for (Room rest = rooms / 20; rest > 0 && usual < 7; rest /= 10) ++usual;
  const Word bet_zeros = kZeros ^ (Word{'0' ^ ' '} << 8 * usual);  // The space turns into 0,
  const Word bet_limits = kLimits + (Word{9} << 8 * usual);        // and may be no more.
  const Word bet_top_bits = kTopBits >> (56 - 8 * usual);
  const Word bet_scale = scale_for(usual);

  const unsigned char* text = input.next();
  while (room != end) {
    Word digits = load(text) ^ bet_zeros;
    unsigned length = usual;
    if ((((digits + bet_limits) | digits) & bet_top_bits) == 0) {
      *room = to_number(digits, bet_scale);
    } else {
      digits = load(text) ^ kZeros;
      length = lowest_bit(((digits + kLimits) | digits) & kTopBits) / 8;
      if (!is_blank(text[length])) break;
      if (length == 0) {
        ++text;
        continue;
      }
      *room = to_number(digits, scale_for(length));
    }
    if (*room - 1 >= rooms) break;  // 0 wraps round.
    ++room;
    text += length + 1;
  }
  input.skip(static_cast<int>(text - input.next()));
  return room;
}

// Begins an error line, after the answers so far.
void print_place(int test_case, std::size_t y, std::size_t x) {
  std::fflush(stdout);
  std::fprintf(stderr, "square_room: case %d, row %u, column %u: ", test_case,
               static_cast<unsigned>(y), static_cast<unsigned>(x));
}

// The slow path takes over for one token at a time: it reads any spelling, and words the error.
void read_row(Input& input, int test_case, std::size_t y, Row& row) {
  const auto rooms = static_cast<Room>((row.size() - 2) * (row.size() - 2));
  const Room* const end = &row.back();
  for (Room* room = &row[1]; (room = read_rooms(input, room, end, rooms)) != end; ++room) {
    const Token token = input.read_token();
    if (!token.is_within(1, static_cast<int>(rooms))) {
      print_place(test_case, y, static_cast<std::size_t>(room - row.data()));
      std::fprintf(stderr, "expected a room number from 1 to %u", rooms);
      refuse(token);
    }
    *room = static_cast<Room>(token.value);
  }
}

void read_building(Input& input, int test_case, Building& building) {
  const Token token = input.read_token();
  if (!token.is_within(1, kMaxSide)) {
    std::fflush(stdout);
    std::fprintf(stderr, "square_room: case %d, side N: expected an integer from 1 to %d",
                 test_case, kMaxSide);
    refuse(token);
  }
  const auto side = static_cast<std::size_t>(token.value);
  building.assign(side * side / 64 + 1, Group{});
  Row above(side + 2);
  Row row(side + 2);
  Row below(side + 2);
  read_row(input, test_case, 1, row);
  for (std::size_t y = 1; y <= side; ++y) {
    if (y < side) {
      read_row(input, test_case, y + 1, below);
    } else {
      below.assign(side + 2, 0);
    }
    if (const std::size_t x = record_doors(above, row, below, building)) {
      print_place(test_case, y, x);
      std::fprintf(stderr, "expected a new room number, found \"%u\" repeated\n", row[x]);
      throw BadInput{};
    }
    above.swap(row);
    row.swap(below);
  }
}

int read_case_count(Input& input) {
  const Token token = input.read_token();
  if (token.is_within(1, kMaxCases)) return static_cast<int>(token.value);
  std::fprintf(stderr, "square_room: case count T: expected an integer from 1 to %d", kMaxCases);
  refuse(token);
}

}  // namespace

int main() {
  Input input;
  Building building;
  try {
    for (int test_case = 1, cases = read_case_count(input); test_case <= cases; ++test_case) {
      read_building(input, test_case, building);
      const Walk best = longest_walk(building);
      std::printf("#%d %u %u\n", test_case, best.start, best.count);
    }
  } catch (const BadInput&) {
    return 1;
  }
  return finish(input);
}
