// SWEA 1861, Square Room: https://swexpertacademy.com (problem 1861)
//
// The rooms of an N x N grid carry the numbers 1 to N^2, and a move goes next door to the room
// whose number is one higher. Which start visits the most rooms?
//
// This is the depth-first search for a longest increasing path, with two things taken away. Room
// numbers differ, so a room has at most one door onward: the search never branches and needs no
// stack. And that door always leads from v to v + 1, so the grid can be forgotten. Each row is
// compared with itself and the row above as it is read, and only the doors are kept:
//
//      9 3 4
//      6 1 5      1   2   3 -> 4 -> 5   6 -> 7 -> 8   9
//      7 8 2
//
// A start that a door leads into loses to the room before it, so the search starts only from the
// others, and enters every room once. It goes by rising number, which settles ties.
//
// Time O(N^2), most of it spent on reading. Memory: one byte a room, and two rows.
// Tested against a plain search from every room.
//
// SWEA screens submissions by a list that it does not publish, so this file keeps to headers and
// calls seen in accepted C++14 code.

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <vector>

namespace {

// ---- Limits, and eight bytes in a word ----------------------------------------------------------

constexpr int kJudgeSide = 1000;
constexpr int kMaxSide = 5000;
constexpr int kMaxNumber = 1000000000;

using Word = unsigned long long;
constexpr Word kEachByte = 0x0101010101010101;

// load: eight bytes, the first one lowest. first_byte: the lowest byte of a word that is not zero.
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && !defined(FORCE_PORTABLE)
Word load(const unsigned char* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}
int first_byte(Word word) { return word == 0 ? 8 : __builtin_ctzll(word) >> 3; }
#else
inline Word load(const unsigned char* b) {
  return Word{b[0]} | Word{b[1]} << 8 | Word{b[2]} << 16 | Word{b[3]} << 24 | Word{b[4]} << 32 |
         Word{b[5]} << 40 | Word{b[6]} << 48 | Word{b[7]} << 56;
}
int first_byte(Word word) {
  const Word below = ~word & (word - 1);  // The product adds up the bytes that this fills.
  return static_cast<int>((below >> 7 & kEachByte) * kEachByte >> 56);
}
#endif

// ---- The doors and the search -------------------------------------------------------------------

struct Walk {
  int start;
  int count;
};

class Building {
 public:
  Building() { marks_.reserve(kJudgeSide * kJudgeSide + kPadding); }

  void clear(int side) {
    rooms_ = side * side;
    marks_.assign(static_cast<std::size_t>(rooms_ + kPadding), 0);
    marks_[0] = kSeen;  // No room has this number.
    above_.assign(static_cast<std::size_t>(side), int{kNoRoom});
  }

  // Records the next row, up to a number that is no room's or is used already. Returns where it
  // stopped.
  const int* add_row(const int* room, const int* end) {
    unsigned char* const marks = marks_.data();
    const int rooms = rooms_;
    int* north = above_.data();
    for (int west = kNoRoom; room != end; ++room, ++north) {
      const int number = *room;
      if (number > rooms || marks[number] != 0) break;
      marks[number] = mark(number, west) | mark(number, *north);
      west = *north = number;
    }
    return room;
  }

  Walk longest_walk() const {
    Walk best{1, 1};
    for (int first = 1; first <= rooms_; first += 8) {
      // Of these eight rooms, those with a door out and no door in.
      Word starts = doors_from(first) & ~doors_from(first - 1);
      for (; starts != 0; starts &= starts - 1) {
        const int start = first + first_byte(starts);
        const int count = last_room(start) - start + 1;
        if (count > best.count) best = {start, count};
      }
    }
    return best;
  }

 private:
  // A door is marked on whichever of its two rooms was read later.
  enum : unsigned char { kSeen = 1, kDoorIn = 2, kDoorOut = 4 };
  static constexpr int kNoRoom = -1;   // Beyond the wall: one away from no room's number.
  static constexpr int kPadding = 16;  // Room 0, and a word's worth past the last room.

  // What a neighbour says about a room. A table, since a branch on this is often mispredicted.
  static unsigned char mark(int room, int neighbour) {
    static constexpr unsigned char kMarks[] = {kSeen | kDoorIn, kSeen, kSeen | kDoorOut, kSeen};
    const auto index = static_cast<unsigned>(neighbour - room + 1);  // Wraps round if negative.
    return kMarks[index < 3 ? index : 3];
  }

  // Byte i is 1 if a door leads from room + i to the next room, and 0 if not.
  Word doors_from(int room) const {
    const unsigned char* const marks = marks_.data() + room;
    return (load(marks) / kDoorOut | load(marks + 1) / kDoorIn) & kEachByte;
  }

  // The depth-first search: goes through the doors, eight at a time, to the dead end.
  int last_room(int room) const {
    while (doors_from(room) == kEachByte) room += 8;
    return room + first_byte(doors_from(room) ^ kEachByte);
  }

  int rooms_ = 0;
  std::vector<unsigned char> marks_;  // By room number.
  std::vector<int> above_;
};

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
  // Whether `count` more bytes exist, at most kWindow. If so, they stand together at next().
  bool has(int count) { return end_ - next_ >= count || refill(count); }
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

  unsigned char buffer_[kWindow + INPUT_BUFFER_SIZE + kWindow];
  const unsigned char* next_ = buffer_;
  const unsigned char* end_ = buffer_;
  bool at_end_ = false;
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

// The number spelt by eight bytes from 0 to 9. Each product joins neighbouring groups of digits:
// ones to pairs, pairs to fours, fours to all eight.
inline int to_number(Word digits) {
  const Word pairs = digits * (1 + (10 << 8)) >> 8 & 0x00FF00FF00FF00FF;
  const Word fours = pairs * (1 + (100 << 16)) >> 16 & 0x0000FFFF0000FFFF;
  return static_cast<int>(fours * (1 + (10000ULL << 32)) >> 32);
}

// The fast path. Reads numbers of up to eight digits until `end`, the end of the buffer or anything
// unusual, and returns where it got to. It bets on `usual` digits and a space, which lets the
// processor start on the next number before it has measured this one.
int* read_numbers(Input& input, int* number, const int* end, int usual) {
  // XOR with kZeros turns digits into 0 to 9; adding kLimits sets the top bit of anything more. A
  // carry can only spoil the bytes after that one. The bet does the same for its space, up to 0.
  constexpr Word kZeros = kEachByte * '0';
  constexpr Word kLimits = kEachByte * (0x7F - 9);
  constexpr Word kTopBits = kEachByte * 0x80;
  const Word bet_zeros = kZeros ^ Word { '0' ^ ' ' } << 8 * usual;
  const Word bet_limits = kLimits + (Word{9} << 8 * usual);
  const Word bet_top_bits = kTopBits >> (56 - 8 * usual);
  const int bet_shift = 64 - 8 * usual;  // Shifts the rest out, and leading zeros in.

  const unsigned char* text = input.next();
  while (number != end) {
    Word digits = load(text) ^ bet_zeros;
    if ((((digits + bet_limits) | digits) & bet_top_bits) == 0) {
      *number++ = to_number(digits << bet_shift);
      text += usual + 1;
      continue;
    }
    digits = load(text) ^ kZeros;
    const int length = first_byte(((digits + kLimits) | digits) & kTopBits);
    if (!is_blank(text[length])) break;
    if (length > 0) *number++ = to_number(digits << (64 - 8 * length));
    text += length + 1;
  }
  input.skip(static_cast<int>(text - input.next()));
  return number;
}

// Reads one row into the building. The slow path takes any spelling, and words the errors.
void read_row(Input& input, int test_case, int y, std::vector<int>& row, Building& building) {
  const auto rooms = static_cast<int>(row.size() * row.size());
  int usual = 1;  // Most numbers are as long as the middle one.
  for (int rest = rooms / 20; rest > 0 && usual < 7; rest /= 10) ++usual;
  int* const first = row.data();
  const int* const end = first + row.size();
  int* last = first;
  Token token{};
  while ((last = read_numbers(input, last, end, usual)) != end) {
    token = input.read_token();
    if (!token.is_within(0, kMaxNumber)) break;
    *last++ = static_cast<int>(token.value);
  }
  const int* const fault = building.add_row(first, last);
  if (fault == end) return;
  std::fflush(stdout);
  std::fprintf(stderr, "square_room: case %d, row %d, column %d: ", test_case, y + 1,
               static_cast<int>(fault - first) + 1);
  std::fprintf(stderr, "expected a room number from 1 to %d", rooms);
  if (fault == last) refuse(token);
  std::fprintf(stderr, ", found \"%d\"%s\n", *fault,
               1 <= *fault && *fault <= rooms ? " a second time" : "");
  throw BadInput{};
}

void read_building(Input& input, int test_case, Building& building) {
  const Token token = input.read_token();
  if (!token.is_within(1, kMaxSide)) {
    std::fflush(stdout);
    std::fprintf(stderr, "square_room: case %d, side N: expected an integer from 1 to %d",
                 test_case, kMaxSide);
    refuse(token);
  }
  const auto side = static_cast<int>(token.value);
  building.clear(side);
  std::vector<int> row(static_cast<std::size_t>(side));
  for (int y = 0; y < side; ++y) read_row(input, test_case, y, row, building);
}

int read_case_count(Input& input) {
  const Token token = input.read_token();
  if (token.is_within(1, kMaxNumber)) return static_cast<int>(token.value);
  std::fprintf(stderr, "square_room: case count T: expected an integer from 1 to %d", kMaxNumber);
  refuse(token);
}

}  // namespace

int main() {
  Input input;
  Building building;
  try {
    for (int test_case = 1, cases = read_case_count(input); test_case <= cases; ++test_case) {
      read_building(input, test_case, building);
      const Walk best = building.longest_walk();
      std::printf("#%d %d %d\n", test_case, best.start, best.count);
    }
  } catch (const BadInput&) {
    return 1;
  }
  return finish(input);
}
