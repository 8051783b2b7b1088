// SWEA 1861, Square Room, made fast. The statement is in samples/square_room/README.md.
//
// Read textbook/square_room.cpp first. It keeps the grid, and walks from room to room. Three steps
// lead from there to here.
//
// 1. Forget the grid. A door always leads from room v to room v + 1, so it is enough to know which
//    numbers have one. Each row is compared with the rows beside it as they are read:
//
//      9 3 4
//      6 1 5      1   2   3 -> 4 -> 5   6 -> 7 -> 8   9
//      7 8 2
//
// 2. Scan instead of walking. A walk is now a run of doors, and the answer is the first longest
//    run. With the doors as bits, one word shows many rooms, and most runs are ruled out in bulk.
//
// 3. Read faster, since that is now most of the work. If the processor has AVX2, eight numbers are
//    converted, and eight rooms compared, at once. Each of the two has a plain twin.
//
// Time O(N^2). Memory: two bits a room, and three rows. Tested against a search from every room.
// SWEA does not publish its source filter. If it refuses this file, paste the textbook one.

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(FORCE_PORTABLE)
#define AVX2 __attribute__((target("avx2,bmi,popcnt")))  // Windows g++ misaligns the stack.
#endif

namespace {

// ---- Limits and layout --------------------------------------------------------------------------

constexpr unsigned kMaxSide = 5000;  // The judge stops at 1000.
constexpr unsigned kMaxCases = 1000000000;

using Room = unsigned;  // A room's number.
using Word = unsigned long long;

// Room v has two bits, from bit v % 4 * 2 of byte v / 4. A million rooms fit the cache.
using Building = std::vector<unsigned char>;
constexpr unsigned kSeen = 1;
constexpr unsigned kDoor = 2;  // It leads to the next number.
constexpr Room kView = 28;     // The rooms that a word shows, wherever in a byte they begin.
constexpr Word kAllDoors = 0xAAAAAAAAAAAAAA;

// ---- The doors and the search -------------------------------------------------------------------

// A mark says where a room's bits go and what they are: its byte's index, times 256, plus the bits.
void mark(const Room* north, const Room* row, const Room* south, Room side, Room* marks) {
  for (std::size_t x = 1; x <= side; ++x) {
    const Room up = row[x] + 1;
    const bool door = north[x] == up || south[x] == up || row[x - 1] == up || row[x + 1] == up;
    marks[x] = row[x] / 4 * 256 + ((door ? kSeen | kDoor : kSeen) << row[x] % 4 * 2);
  }
}

// Returns the column of a number that was seen before, or 0.
Room record(const Room* marks, Room side, unsigned char* building) {
  const auto is_repeated = [building](Room mark) {
    const unsigned char old = building[mark / 256];
    building[mark / 256] = static_cast<unsigned char>(old | mark);
    return (old & mark) != 0;
  };
  for (Room x = 1; x <= side; x += 4, marks += 4) {  // Fetched together, none waits for a store.
    const Room four[] = {marks[1], marks[2], marks[3], marks[4]};
    if (is_repeated(four[0])) return x;
    if (is_repeated(four[1])) return x + 1;
    if (is_repeated(four[2])) return x + 2;
    if (is_repeated(four[3])) return x + 3;
  }
  return 0;
}

// The door bits of kView rooms, from `room` on.
inline Word doors_from(const unsigned char* building, Room room) {
  const unsigned char* const b = building + room / 4;
  const Word bytes = Word{b[0]} | Word{b[1]} << 8 | Word{b[2]} << 16 | Word{b[3]} << 24 |
                     Word{b[4]} << 32 | Word{b[5]} << 40 | Word{b[6]} << 48 | Word{b[7]} << 56;
  return bytes >> room % 4 * 2 & kAllDoors;
}

// The rooms in a view before the first one whose bit is set.
Room before(Word bits) { return Room(std::bitset<64>(~bits & (bits - 1)).count() / 2); }

// The rooms in view that have `length` doors in a row ahead of them. For three:
//
//      doors from this room on     1 1 0 1 1 1 0 1
//      from the next room on       1 0 1 1 1 0 1 1
//      from the one after that     0 1 1 1 0 1 1 0
//      all three                   0 0 0 1 0 0 0 0
Word starts_of_runs(const unsigned char* building, Room first, Room length) {
  Word starts = kAllDoors;
  for (Room i = 0; i < length && starts != 0; ++i) starts &= doors_from(building, first + i);
  return starts;
}

struct Walk {
  Room start;
  unsigned count;
};

// Goes by rising number, which settles ties. To beat a walk of k rooms takes k doors in a row.
Walk longest_walk(const unsigned char* building, Room rooms) {
  Walk best{1, 1};
  for (Room first = 1; first < rooms;) {
    const Word starts = starts_of_runs(building, first, std::min(best.count, kView));
    if (starts == 0) {
      first += kView;
      continue;
    }
    const Room start = first + before(starts);
    for (first = start; doors_from(building, first) == kAllDoors;) first += kView;
    first += before(~doors_from(building, first) & kAllDoors) + 1;  // One past the dead end.
    if (first - start > best.count) best = {start, first - start};
  }
  return best;
}

// ---- Reading plain numbers in bulk (nothing below is needed to follow the search) ---------------

constexpr std::ptrdiff_t kBatch = 2048;  // The most numbers that are converted together.

bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
bool is_blank(char byte) { return byte == ' ' || ('\t' <= byte && byte <= '\r'); }

// Converts numbers from 1 to `most`, each with a blank after it, until `end` or anything else.
// Moves `text` past them, and returns the end of the numbers.
Room* convert(const char*& text, const char* end, Room most, Room* numbers) {
  for (const char* next = text;; text = ++next) {
    Room value = 0;
    while (next != end && is_digit(*next) && value <= most) value = value * 10 + (*next++ & 0xF);
    if (next == end || !is_blank(*next) || (next != text && value - 1 >= most)) return numbers;
    if (next != text) *numbers++ = value;
  }
}

#ifdef AVX2
// 32 bytes as lanes of each width. A comparison sets every bit of the lanes where it holds.
using Chars = char __attribute__((vector_size(32)));
using Shorts = short __attribute__((vector_size(32)));
using Rooms = Room __attribute__((vector_size(32)));
using Words = Word __attribute__((vector_size(32)));
using Unaligned __attribute__((aligned(1), may_alias)) = Rooms;
AVX2 inline Rooms load(const void* from) { return *static_cast<const Unaligned*>(from); }

AVX2 void mark_avx2(const Room* north, const Room* row, const Room* south, Room side, Room* marks) {
  for (std::size_t x = 1; x <= side; x += 8) {
    const Rooms room = load(row + x);
    const auto door = Rooms((load(north + x) == room + 1) | (load(south + x) == room + 1) |
                            (load(row + x - 1) == room + 1) | (load(row + x + 1) == room + 1));
    const Rooms bits = (kSeen | (door & kDoor)) << room % 4 * 2;
    *reinterpret_cast<Unaligned*>(marks + x) = (room / 4 * 256 + bits) & Rooms(room != 0);
  }
}

AVX2 inline Word to_bits(Chars c) { return static_cast<unsigned>(__builtin_ia32_pmovmskb256(c)); }
AVX2 inline Chars digits(Chars bytes) { return Chars((bytes >= '0') & (bytes <= '9')); }
// Digits and blanks. A blank is the byte that its last four bits pick from the table.
AVX2 inline Chars plain(Chars bytes) {
  const auto table = Chars(load(" \0\0\0\0\0\0\0\0\t\n\v\f\r\0\0 \0\0\0\0\0\0\0\0\t\n\v\f\r\0"));
  return digits(bytes) | Chars(__builtin_ia32_pshufb256(table, bytes) == bytes);
}

// Takes four tails, each the last eight bytes of a number, and gives each number as two halves of
// four digits, lowest first: "5 123456" -> "654321 5" -> 6 5 4 3 2 1 0 0 -> 56 34 12 0 -> 3456 12.
AVX2 inline auto to_halves(const Word* tails, Words& used) {
  const Words reverse = Words{0, 1, 0, 1} * 0x0808080808080808 + 0x0001020304050607;
  const Chars bytes = __builtin_ia32_pshufb256(Chars(load(tails)), Chars(reverse));
  const auto blanks = Words(bytes < '0');
  const Words number = (blanks - 1) & ~blanks;  // The bytes before the first blank.
  used |= number;
  const Chars ones = bytes & Chars(number) & 0xF;
  const Shorts pairs = __builtin_ia32_pmaddubsw256(ones, Chars(Shorts{} + (1 | 10 << 8)));
  return __builtin_ia32_pmaddwd256(pairs, Shorts(Rooms{} + (1 | 100 << 16)));
}

// First collects the tails, 64 bytes at a time, then converts them. In doubt, it asks its twin.
AVX2 Room* convert_avx2(const char*& text, const char* end, Room most, Room* numbers) {
  Word tails[kBatch + 32];
  int count = 0;
  int slots = 0;  // Every window fills as many, junk or not, so that the loop is easy to predict.
  const char* window = text;
  for (Word digit = 0; end - window >= 64; window += 64) {
    const Chars half[] = {Chars(load(window)), Chars(load(window + 32))};
    if (to_bits(plain(half[0]) & plain(half[1])) != 0xFFFFFFFF) break;
    const Word carry = digit >> 63;
    digit = to_bits(digits(half[0])) | to_bits(digits(half[1])) << 32;
    Word ends = ~digit & (digit << 1 | carry);
    while (slots < __builtin_popcountll(ends)) slots += 2;
    Word* tail = tails + count;
    count += __builtin_popcountll(ends);
    for (const Word* const last = tail + slots; tail != last; ends &= ends - 1) {
      std::memcpy(tail++, window - 8 + __builtin_ia32_tzcnt_u64(ends), 8);
      std::memcpy(tail++, window - 8 + __builtin_ia32_tzcnt_u64(ends &= ends - 1), 8);
    }
  }
  if (count == 0) return convert(text, end, most, numbers);
  std::fill_n(tails + count, 8, tails[0]);
  Words used{};
  Rooms largest{};  // Less one, so that 0 wraps round.
  for (int i = 0; i < count; i += 8) {
    const auto first = to_halves(tails + i, used);
    const Shorts halves = __builtin_ia32_packusdw256(first, to_halves(tails + i + 4, used));
    const auto two = Words(__builtin_ia32_pmaddwd256(halves, Shorts(Rooms{} + (1 | 10000 << 16))));
    *reinterpret_cast<Unaligned*>(numbers + i) = Rooms(Words{two[0], two[2], two[1], two[3]});
    largest = Rooms(two) - 1 > largest ? Rooms(two) - 1 : largest;
  }
  const Chars doubts = Chars(largest >= most) | Chars(used >> 56);  // A full tail may be cut off.
  if (to_bits(doubts) != 0) return convert(text, end, most, numbers);
  for (text = window; is_digit(text[-1]);) --text;  // That number goes on.
  return numbers + count;
}

bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"); }
#define FASTEST(f) (has_avx2() ? f##_avx2 : (f))
#else
#define FASTEST(f) f
#endif

// ---- Reading anything else, one token at a time -------------------------------------------------

#ifndef INPUT_BUFFER_SIZE  // The tests shrink it, to put a refill at every place in the input.
#define INPUT_BUFFER_SIZE 65536
#endif

struct Input {
  Input() { std::memset(buffer, ' ', 8); }

  // Typed input is answered: this waits for no more than is owed, and std::cin flushes std::cout.
  int get() {
    if (next == end) {
      const auto wanted = std::max<std::streamsize>(std::cin.rdbuf()->in_avail(), 2 * owed - 1);
      std::cin.read(buffer + 8, std::min<std::streamsize>(wanted, INPUT_BUFFER_SIZE));
      next = buffer + 8;
      end = next + std::cin.gcount();
    }
    return next == end ? EOF : *next++ & 0xFF;
  }

  const char *next = buffer + 8, *end = next;
  Room *first = batch, *last = batch;  // Numbers that are converted, but not yet taken.
  std::ptrdiff_t owed = 1;             // Numbers that the case at hand still needs.
  Room batch[kBatch + 8];
  char buffer[8 + INPUT_BUFFER_SIZE];  // The first tail begins before the text.
};

using Failure = std::string;        // It is thrown, and main prints it.
constexpr std::size_t kShown = 20;  // An error quotes this many bytes of a token.

// The next run of bytes between blanks, or "" at the end of the input. Text from a web page has
// three blanks beyond ASCII's: the no-break space, the zero-width space and the byte-order mark.
std::string read_token(Input& input) {
  std::string token;
  for (int byte = 0, last3 = 0; token.size() < 3 * kShown && (byte = input.get()) != EOF;) {
    token += static_cast<char>(byte);
    last3 = (last3 & 0xFFFF) << 8 | byte;
    std::size_t blank = is_blank(token.back()) ? 1 : 0;
    if ((last3 & 0xFFFF) == 0xC2A0) blank = 2;
    if (last3 == 0xE2808B || last3 == 0xEFBBBF) blank = 3;
    token.erase(token.size() - blank);
    if (blank > 0 && !token.empty()) return token;
    // An integer can be this long only through leading zeros, and those need not all be kept.
    if (token.size() < 3 * kShown || token[0] > '0') continue;
    if (token.find_first_not_of('0', 1) > 2 * kShown) token.erase(kShown, kShown);
  }
  if (std::cin.bad() || std::ferror(stdin) != 0) throw Failure("cannot read standard input");
  return token;
}

// What an error says was found.
std::string describe(const std::string& token) {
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

// Reads `count` of the numbers that are owed. The error for number i begins with expected(i).
template <class Expected>
void read(Input& input, Room* numbers, std::ptrdiff_t count, Room most, Expected expected) {
  for (std::ptrdiff_t i = 0, n = 0; i < count; i += n, input.first += n, input.owed -= n) {
    if (input.first == input.last) {  // A number takes two bytes, so a batch stays within its case.
      const std::ptrdiff_t bytes = 2 * (input.owed < kBatch ? input.owed : kBatch);
      const char* const end = input.end - input.next < bytes ? input.end : input.next + bytes;
      input.last = FASTEST(convert)(input.next, end, most, input.first = input.batch);
    }
    if (input.first == input.last) {
      const std::string token = read_token(input);
      char* end = nullptr;
      const long long value = std::strtoll(token.c_str(), &end, 10);
      if (end != token.c_str() + token.size() || value < 1 || value > most) {
        throw Failure(expected(i) + " from 1 to " + std::to_string(most) + describe(token));
      }
      *input.last++ = static_cast<Room>(value);
    }
    n = count - i < input.last - input.first ? count - i : input.last - input.first;
    std::memcpy(numbers + i, input.first, static_cast<std::size_t>(n) * sizeof(Room));
  }
}

template <class Name>
Room read_count(Input& input, Room most, Name name) {
  Room count = 0;
  input.owed = 1;
  read(input, &count, 1, most, [=](std::ptrdiff_t) { return name() + ": expected an integer"; });
  return count;
}

Walk solve_case(Input& input, Room test_case) {
  static Room rows[4][1 + kMaxSide + 8];  // Row y at y % 3, between walls (0); then the marks.
  static Building building;
  const auto name = [=] { return "case " + std::to_string(test_case); };
  const auto place = [=](Room y, std::ptrdiff_t x) {
    return name() + ", row " + std::to_string(y) + ", column " + std::to_string(x);
  };
  const Room side = read_count(input, kMaxSide, [=] { return name() + ", side N"; });
  const Room rooms = side * side;
  building.assign((rooms + 3 * kView) / 4, 0);
  for (Room* each : rows) std::memset(each, 0, (1 + side + 8) * sizeof(Room));
  input.owed = rooms;
  for (Room y = 0; y <= side; ++y) {
    Room* const row = rows[y % 3];
    Room* const below = y < side ? rows[(y + 1) % 3] : row;  // A row adds no door to itself.
    const auto expected = [=](auto i) { return place(y + 1, i + 1) + ": expected a room number"; };
    if (y < side) read(input, below + 1, side, rooms, expected);
    if (y == 0) continue;
    FASTEST(mark)(rows[(y - 1) % 3], row, below, side, rows[3]);
    if (const Room x = record(rows[3], side, building.data())) {
      throw Failure(place(y, x) + ": expected a new room number, found \"" +
                    std::to_string(row[x]) + "\" repeated");
    }
  }
  return longest_walk(building.data(), rooms);
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);  // Only then can std::cin tell how much has arrived.
  Input input;
  try {
    const Room cases = read_count(input, kMaxCases, [] { return std::string("case count T"); });
    for (Room test_case = 1; test_case <= cases; ++test_case) {
      const Walk best = solve_case(input, test_case);
      char line[40];
      const int n = std::snprintf(line, 40, "#%u %u %u\n", test_case, best.start, best.count);
      std::cout.write(line, n);
    }
    if (!std::cout.flush()) throw Failure("cannot write to standard output");
    input.owed = 1;
    if (read_token(input).empty()) return 0;
    std::cerr << "square_room: warning: ignored the input after the last case\n";
    return 0;
  } catch (const Failure& failure) {
    std::cerr << "square_room: " << failure << '\n';
  } catch (const std::bad_alloc&) {
    std::cerr << "square_room: out of memory\n";
  }
  return 1;
}
