// SWEA 1861, Square Room, made fast. The statement is in samples/square_room/README.md.
//
// Read textbook/square_room.cpp first. It keeps the grid, and walks from room to room. But a door
// always leads from room v to room v + 1, so it is enough to know which numbers have one:
//
//      9 3 4
//      6 1 5      1   2   3 -> 4 -> 5   6 -> 7 -> 8   9
//      7 8 2
//
// A walk is then a run of doors, and the answer is the first longest run. That idea is all that you
// need in an exam. With a border round the grid, it is:
//
//      for (int y = 1; y <= n; ++y) {
//        for (int x = 1; x <= n; ++x) {
//          const int next = rooms[y][x] + 1;
//          door[rooms[y][x]] = rooms[y - 1][x] == next || rooms[y + 1][x] == next ||
//                              rooms[y][x - 1] == next || rooms[y][x + 1] == next;
//        }
//      }
//      int best_start = 1, best_count = 1, start = 1;
//      for (int v = 1; v <= n * n; ++v) {
//        if (door[v]) continue;  // The run goes on.
//        if (v - start + 1 > best_count) {
//          best_start = start;
//          best_count = v - start + 1;
//        }
//        start = v + 1;
//      }
//
// Three steps lead from there to here.
//
// 1. Keep only three rows. solve_case marks a row's doors as soon as it has read the row below.
//
// 2. Keep the doors as bits. One word then shows many rooms, and rules out most runs all at once.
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

// On Windows, g++ does not align the stack for AVX2, under MinGW or under Cygwin.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__) && \
    !defined(FORCE_PORTABLE)
#define AVX2 __attribute__((target("avx2,bmi,popcnt")))
#define AVX2_INLINE AVX2 __attribute__((always_inline)) inline  // Even without optimisation.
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

// A word holds 32 rooms. Wherever in its first byte we begin, it shows 28 of them at least.
constexpr unsigned kView = 28;
// The door bit of each room in view. A hex digit covers two rooms, and A is 1010 in binary.
constexpr Word kAllDoors = 0xAAAAAAAAAAAAAA;

// The search looks up to one view past the last room, and loads a whole word there.
std::size_t bytes_for(unsigned rooms) { return (rooms + kView) / 4 + sizeof(Word); }

// ---- The doors and the search -------------------------------------------------------------------

// A mark holds what must be written for one room. Making the marks first, and writing them later,
// lets AVX2 make eight at once. The mark of room 6, with a door:
//
//      ... 0 0 0 1    0 0 1 1 0 0 0 0
//      byte 6 / 4     what goes into that byte: kDoor and kSeen, at bit 6 % 4 * 2
using Mark = unsigned;
constexpr unsigned kByteShift = 8;

// Columns count from 1. A 0 stands before and after each row, and no door leads to it.
void mark(const Room* north, const Room* row, const Room* south, unsigned side, Mark* marks) {
  for (std::size_t x = 1; x <= side; ++x) {
    const Room room = row[x];
    const Room next = room + 1;
    const bool door =
        north[x] == next || south[x] == next || row[x - 1] == next || row[x + 1] == next;
    const unsigned bits = door ? kSeen | kDoor : kSeen;
    marks[x] = (room / 4 << kByteShift) | (bits << room % 4 * 2);
  }
}

// Writes a row's marks into the building. Returns the column of a number that was seen before, or
// 0. The marks past the row's end are 0, and change nothing.
unsigned record(const Mark* marks, unsigned side, unsigned char* building) {
  const auto is_repeated = [building](Mark mark) {
    const unsigned char old = building[mark >> kByteShift];
    building[mark >> kByteShift] = static_cast<unsigned char>(old | mark);
    return (old & mark) != 0;
  };
  for (unsigned x = 1; x <= side; x += 4, marks += 4) {
    // Four are loaded before any is written, so that no load waits for a write.
    const Mark four[] = {marks[1], marks[2], marks[3], marks[4]};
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

// How far into a view the first room lies whose bit is set.
unsigned first_in_view(Word bits) {
  const Word below_it = ~bits & (bits - 1);  // Taking 1 away sets just the bits below the lowest.
  return static_cast<unsigned>(std::bitset<64>(below_it).count() / 2);
}

// The rooms in view that have `length` doors in a row ahead of them. For three:
//
//      doors from this room on     1 1 0 1 1 1 0 1
//      from the next room on       1 0 1 1 1 0 1 1
//      from the one after that     0 1 1 1 0 1 1 0
//      all three                   0 0 0 1 0 0 0 0
Word starts_of_runs(const unsigned char* building, Room first, unsigned length) {
  Word starts = kAllDoors;
  for (unsigned i = 0; i < length && starts != 0; ++i) starts &= doors_from(building, first + i);
  return starts;
}

struct Walk {
  Room start;
  unsigned count;
};

// Goes by rising number, which settles ties. To beat a walk of k rooms takes k doors in a row.
Walk longest_walk(const unsigned char* building, Room highest) {
  Walk best{1, 1};
  for (Room first = 1; first < highest;) {
    const Word starts = starts_of_runs(building, first, std::min(best.count, kView));
    if (starts == 0) {
      first += kView;
      continue;
    }
    const Room start = first + first_in_view(starts);
    Room last = start;
    while (doors_from(building, last) == kAllDoors) last += kView;
    last += first_in_view(~doors_from(building, last) & kAllDoors);  // The first without a door.
    if (last - start + 1 > best.count) best = {start, last - start + 1};
    first = last + 1;
  }
  return best;
}

// ---- Reading plain numbers in bulk (to follow the search, skip to "One case") -------------------

using Number = unsigned;  // Any number of the input: the count of cases, a side or a room.
constexpr std::ptrdiff_t kBatch = 2048;  // The most numbers that are converted together.

bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
bool is_blank(char byte) { return byte == ' ' || ('\t' <= byte && byte <= '\r'); }

// Converts numbers from 1 to `most`, each with a blank after it, until `end` or anything else.
// Moves `text` past them, and returns the end of the numbers.
Number* convert(const char*& text, const char* end, Number most, Number* numbers) {
  while (end != text && !is_blank(end[-1])) --end;  // Now a blank ends the last number too.
  const char* start = text;
  while (start != end) {
    const char* next = start;
    Number value = 0;
    while (is_digit(*next)) value = value * 10 + (*next++ & 0xF);
    if (!is_blank(*next)) break;
    if (next != start) {
      const bool may_have_overflowed = next - start > 9;
      if (may_have_overflowed || value == 0 || value > most) break;
      *numbers++ = value;
    }
    start = next + 1;
  }
  text = start;
  return numbers;
}

#ifdef AVX2
// 32 bytes as lanes of each width. A comparison sets every bit of the lanes where it holds.
using Chars = char __attribute__((vector_size(32)));
using Shorts = short __attribute__((vector_size(32)));
using Ints = int __attribute__((vector_size(32)));
using Numbers = Number __attribute__((vector_size(32)));
using Words = Word __attribute__((vector_size(32)));
using Unaligned __attribute__((aligned(1), may_alias)) = Numbers;

// The processor's instructions, by name. SWEA may refuse the usual header for them.
AVX2_INLINE Numbers load(const void* from) { return *static_cast<const Unaligned*>(from); }
AVX2_INLINE void store(void* to, Numbers eight) { *static_cast<Unaligned*>(to) = eight; }
AVX2_INLINE int count_bits(Word bits) { return __builtin_popcountll(bits); }
AVX2_INLINE Word lowest_bit(Word bits) { return __builtin_ia32_tzcnt_u64(bits); }  // 64 for none.
// One bit for each byte: its highest.
AVX2_INLINE Word to_bits(Chars c) { return static_cast<unsigned>(__builtin_ia32_pmovmskb256(c)); }
// Each byte of `which` picks, by its last four bits, a byte from the same half of `table`.
AVX2_INLINE Chars pick(Chars table, Chars which) { return __builtin_ia32_pshufb256(table, which); }
// Each two lanes a, b become one lane of twice the width: a + b * weight.
AVX2_INLINE Shorts join_chars(Chars lanes, short weight) {
  const auto one_and_weight = static_cast<short>(1 | weight << 8);
  return __builtin_ia32_pmaddubsw256(lanes, Chars(Shorts{} + one_and_weight));
}
AVX2_INLINE Ints join_shorts(Shorts lanes, int weight) {
  return __builtin_ia32_pmaddwd256(lanes, Shorts(Ints{} + (1 | weight << 16)));
}
// Halves each lane's width. The order is a's first half, b's first, a's second, b's second.
AVX2_INLINE Shorts narrow(Ints a, Ints b) { return __builtin_ia32_packusdw256(a, b); }

// The twin of mark. It goes past the row's end, where the rooms and so the marks are 0.
AVX2 void mark_avx2(const Room* north, const Room* row, const Room* south, unsigned side,
                    Mark* marks) {
  for (std::size_t x = 1; x <= side; x += 8) {
    const Numbers room = load(row + x);
    const Numbers next = room + 1;
    const auto door = Numbers((load(north + x) == next) | (load(south + x) == next) |
                              (load(row + x - 1) == next) | (load(row + x + 1) == next));
    const Numbers bits = kSeen | (door & kDoor);
    store(marks + x, ((room / 4 << kByteShift) | (bits << room % 4 * 2)) & Numbers(room != 0));
  }
}

constexpr std::ptrdiff_t kWindow = 64;  // The bytes that are looked at together.

AVX2_INLINE Chars digits(Chars bytes) { return Chars((bytes >= '0') & (bytes <= '9')); }
// A blank is the byte that its last four bits pick from this table.
AVX2_INLINE Chars blanks(Chars bytes) {
  const auto table = Chars(load(" \0\0\0\0\0\0\0\0\t\n\v\f\r\0\0 \0\0\0\0\0\0\0\0\t\n\v\f\r\0"));
  return Chars(pick(table, bytes) == bytes);
}

// A tail is the eight bytes up to a number's last digit. This collects the tails in whole
// windows of digits and blanks, moves `window` past those, and returns how many it found.
AVX2_INLINE int collect_tails(const char*& window, const char* end, Word* tails) {
  int count = 0;
  int slots = 0;  // Every window fills as many, junk or not, so that the loop is easy to predict.
  for (Word digit = 0; end - window >= kWindow; window += kWindow) {
    const auto low = Chars(load(window));
    const auto high = Chars(load(window + 32));
    if (to_bits((digits(low) | blanks(low)) & (digits(high) | blanks(high))) != 0xFFFFFFFF) break;
    const Word follows_a_digit = digit >> 63;  // For the window's first byte.
    digit = to_bits(digits(low)) | to_bits(digits(high)) << 32;
    Word ends = ~digit & (digit << 1 | follows_a_digit);  // The blank after each number.
    const int found = count_bits(ends);
    while (slots < found) slots += 2;
    Word* const last = tails + count + slots;
    for (Word* tail = tails + count; tail != last; tail += 2) {
      std::memcpy(tail, window + lowest_bit(ends) - 8, 8);
      ends &= ends - 1;  // This clears the lowest bit.
      std::memcpy(tail + 1, window + lowest_bit(ends) - 8, 8);
      ends &= ends - 1;
    }
    count += found;
  }
  return count;
}

// Takes four tails, and gives each number as two halves of four digits, the lower first.
// Adds the bytes that are its digits to `used`.
//
//      the tail    reversed    its digits         in pairs      in fours
//      "5 123456"  "654321 5"  6 5 4 3 2 1 0 0    56 34 12 0    3456 12
AVX2_INLINE Ints to_halves(const Word* tails, Words& used) {
  const Chars backwards = {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8,
                           7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
  const Chars reversed = pick(Chars(load(tails)), backwards);
  const auto gaps = Words(reversed < '0');
  const Words number = (gaps - 1) & ~gaps;  // The bytes before the first gap.
  used |= number;
  return join_shorts(join_chars(reversed & Chars(number) & 0xF, 10), 100);
}

// Joins the halves, for eight numbers at a time. Returns false if a number is not from 1 to
// `most`, or fills its whole tail and so may be longer.
AVX2_INLINE bool convert_tails(const Word* tails, int count, Number most, Number* numbers) {
  Words used{};
  Numbers largest{};  // Less one, so that a 0 becomes the largest of all.
  for (int i = 0; i < count; i += 8) {
    const Shorts halves = narrow(to_halves(tails + i, used), to_halves(tails + i + 4, used));
    const auto twos = Words(join_shorts(halves, 10000));
    const Words in_order = {twos[0], twos[2], twos[1], twos[3]};  // This undoes narrow's order.
    store(numbers + i, Numbers(in_order));
    const Numbers less_one = Numbers(twos) - 1;
    largest = less_one > largest ? less_one : largest;
  }
  const auto too_large = Chars(largest >= most);
  const auto too_long = Chars(used >> 56);
  return to_bits(too_large | too_long) == 0;
}

// The twin of convert. When in doubt, it leaves the work to convert.
AVX2 Number* convert_avx2(const char*& text, const char* end, Number most, Number* numbers) {
  Word tails[kBatch + kWindow / 2];  // A window may add junk: at most a tail for every two bytes.
  const char* window = text;
  const int count = collect_tails(window, end, tails);
  if (count == 0) return convert(text, end, most, numbers);
  std::fill_n(tails + count, 8, tails[0]);  // So that the last eight are all numbers.
  if (!convert_tails(tails, count, most, numbers)) return convert(text, end, most, numbers);
  while (is_digit(window[-1])) --window;  // That number goes on, and is left for the next call.
  text = window;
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
  Number *first = batch, *last = batch;  // Numbers that are converted, but not yet taken.
  std::ptrdiff_t owed = 1;               // Numbers that the case at hand still needs.
  Number batch[kBatch + 8];              // The last store of eight may go past the end.
  char buffer[8 + INPUT_BUFFER_SIZE];    // The first tail begins before the text.
};

using Failure = std::string;  // It is thrown, and main prints it.

constexpr std::size_t kLongestToken = 60;  // Reading stops here, so no token can fill the memory.
constexpr std::size_t kManyZeros = 40;     // Half of so many leading zeros are dropped.

// The next run of bytes between blanks, or "" at the end of the input. Text from a web page has
// three blanks beyond ASCII's: the no-break space, the zero-width space and the byte-order mark.
std::string read_token(Input& input) {
  std::string token;
  for (int byte = 0, last3 = 0; token.size() < kLongestToken && (byte = input.get()) != EOF;) {
    token += static_cast<char>(byte);
    last3 = (last3 & 0xFFFF) << 8 | byte;
    std::size_t blank = is_blank(token.back()) ? 1 : 0;
    if ((last3 & 0xFFFF) == 0xC2A0) blank = 2;
    if (last3 == 0xE2808B || last3 == 0xEFBBBF) blank = 3;
    token.erase(token.size() - blank);
    if (blank > 0 && !token.empty()) return token;
    // An integer can be this long only through leading zeros, and those need not all be kept.
    if (token.size() < kLongestToken || token[0] > '0') continue;
    if (token.find_first_not_of('0', 1) > kManyZeros) token.erase(1, kManyZeros / 2);
  }
  if (std::cin.bad() || std::ferror(stdin) != 0) throw Failure("cannot read standard input");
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

// Converts the plain numbers that come next in the buffer, if there are any. A number takes two
// bytes or more, so the batch stays within the case at hand.
void fill_batch(Input& input, Number most) {
  const std::ptrdiff_t bytes = 2 * (input.owed < kBatch ? input.owed : kBatch);
  const char* const end = input.end - input.next < bytes ? input.end : input.next + bytes;
  input.first = input.batch;
  input.last = FASTEST(convert)(input.next, end, most, input.batch);
}

// The slow way, for any spelling of a number. The error begins with expected(i).
template <class Expected>
Number read_slowly(Input& input, Number most, Expected expected, std::ptrdiff_t i) {
  const std::string token = read_token(input);
  char* end = nullptr;
  const long long value = std::strtoll(token.c_str(), &end, 10);
  if (end != token.c_str() + token.size() || value < 1 || value > most) {
    throw Failure(expected(i) + " from 1 to " + std::to_string(most) + describe(token));
  }
  return static_cast<Number>(value);
}

// Reads `count` of the numbers that are owed, each from 1 to `most`.
template <class Expected>
void read(Input& input, Number* numbers, std::ptrdiff_t count, Number most, Expected expected) {
  std::ptrdiff_t done = 0;
  while (done < count) {
    if (input.first == input.last) fill_batch(input, most);
    if (input.first == input.last) *input.last++ = read_slowly(input, most, expected, done);
    const std::ptrdiff_t ready = input.last - input.first;
    const std::ptrdiff_t taken = count - done < ready ? count - done : ready;
    std::memcpy(numbers + done, input.first, static_cast<std::size_t>(taken) * sizeof(Number));
    input.first += taken;
    input.owed -= taken;
    done += taken;
  }
}

template <class Name>
Number read_count(Input& input, Number most, Name name) {
  Number count = 0;
  input.owed = 1;
  read(input, &count, 1, most, [=](std::ptrdiff_t) { return name() + ": expected an integer"; });
  return count;
}

// ---- One case, three rows at a time -------------------------------------------------------------

Walk solve_case(Input& input, unsigned test_case) {
  constexpr std::size_t kSpare = 8;            // Zeros after a row. One more stands before it.
  static Room rows[3][1 + kMaxSide + kSpare];  // Row y, counted from 1, is at y % 3.
  static Mark marks[1 + kMaxSide + kSpare];
  static Building building;
  const auto name = [=] { return "case " + std::to_string(test_case); };
  const auto place = [=](unsigned y, std::ptrdiff_t x) {
    return name() + ", row " + std::to_string(y) + ", column " + std::to_string(x);
  };
  const auto read_row = [&](unsigned y, unsigned count) {
    const auto expected = [=](auto i) { return place(y, i + 1) + ": expected a room number"; };
    read(input, rows[y % 3] + 1, count, count * count, expected);
  };

  const unsigned side = read_count(input, kMaxSide, [=] { return name() + ", side N"; });
  building.assign(bytes_for(side * side), 0);
  for (unsigned* row : {rows[0], rows[1], rows[2], marks})
    std::memset(row + 1 + side, 0, kSpare * sizeof *row);
  input.owed = side * side;
  read_row(1, side);
  for (unsigned y = 1; y <= side; ++y) {
    if (y < side) read_row(y + 1, side);
    // Where a row is missing, the row itself stands in: no room has a door to itself.
    const Room* const row = rows[y % 3];
    const Room* const north = y > 1 ? rows[(y - 1) % 3] : row;
    const Room* const south = y < side ? rows[(y + 1) % 3] : row;
    FASTEST(mark)(north, row, south, side, marks);
    if (const unsigned x = record(marks, side, building.data())) {
      throw Failure(place(y, x) + ": expected a new room number, found \"" +
                    std::to_string(row[x]) + "\" repeated");
    }
  }
  return longest_walk(building.data(), side * side);
}

constexpr const char* kCannotWrite = "cannot write to standard output";

// Writes "#case start count", from its last digit to its first. With many tiny cases, snprintf
// would take longer than solving them.
void print(unsigned test_case, Walk best) {
  char line[40];
  char* const end = line + sizeof line;
  char* first = end;
  const auto prepend = [&first](char before, unsigned number) {
    for (; number != 0; number /= 10) *--first = static_cast<char>('0' + number % 10);
    *--first = before;
  };
  *--first = '\n';
  prepend(' ', best.count);
  prepend(' ', best.start);
  prepend('#', test_case);
  if (std::cout.rdbuf()->sputn(first, end - first) != end - first) throw Failure(kCannotWrite);
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);  // Only then can std::cin tell how much has arrived.
  Input input;
  try {
    const unsigned cases = read_count(input, kMaxCases, [] { return std::string("case count T"); });
    for (unsigned test_case = 1; test_case <= cases; ++test_case) {
      print(test_case, solve_case(input, test_case));
    }
    if (!std::cout.flush()) throw Failure(kCannotWrite);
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
