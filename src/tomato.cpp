// BOJ 7569, Tomato, made fast: https://www.acmicpc.net/problem/7569
//
// Read textbook/tomato.cpp first. It is a breadth-first search from all ripe tomatoes at once, and
// its queue holds one cell at a time. Four steps lead from there to here.
//
// 1. Move 64 cells at a time. The box is cut into 4x4x4 blocks, and a set of cells in a block is
//    one word. A step along an axis is then a shift, and the cells that fall off a face enter the
//    next block through the opposite face:
//
//      this block   next block         this block   next block
//      . . . #      . . . .            . . # o      # . . .
//      . . # .      . . . .     ->     . # o #      . . . .        # ripened today
//      . # . .      . . . .            # o # .      . . . .        o ripened yesterday
//
// 2. Keep a list of the blocks that are awake, called waves, in place of the queue. A block wakes
//    when ripeness reaches one of its unripe tomatoes, and sleeps again after a day without change.
//    So it works at most two days for each tomato in it, and the time stays linear.
//
// 3. Take two shortcuts: to -1 if a tomato is walled in, and through a block without any list while
//    there is only one wave, as in a corridor that takes 250,000 days.
//
// 4. Read 64 bytes at a time, since reading is now half of the work. That takes AVX2; a plain twin
//    stands in where the processor has none.
//
// Time O(MNH). Memory: 16 bytes a block, and 24 more while it is awake.
// Tested against a plain search with one queue.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <utility>
#include <vector>

// On Windows, g++ does not align the stack for AVX2, under MinGW or under Cygwin.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__) && \
    !defined(FORCE_PORTABLE)
#define AVX2 __attribute__((target("avx2,bmi2,popcnt")))
#define RARELY(condition) __builtin_expect(condition, 0)  // Keeps a branch out of the hot loop.
#include <immintrin.h>
#else
#define RARELY(condition) (condition)
#endif

namespace {

// ---- Limits and layout --------------------------------------------------------------------------

constexpr int kMaxSide = 1000;  // The judge stops at 100.
constexpr int kMaxCells = 100000000;

// A set of cells in a block: (x, y, z) is bit 16x + 4z + y. So each hex digit of a mask is one
// line of four cells along y, and each four digits are one slice:
//
//      x = 3      x = 2      x = 1      x = 0        A step along y is a shift by 1,
//      z 3210     z 3210     z 3210     z 3210       along z by 4, and along x by 16.
//
// Any order of the axes would do for the search. This one suits the reader, which keeps a cell in
// 16 bits: four cells of a row, loaded as one word, are already 16 bits apart. The next three rows
// go into the bits beside them, and each layer is then shifted into its place.
using Cells = std::uint64_t;
constexpr Cells kFaceY = 0x1111'1111'1111'1111;  // y = 0: the lowest bit of every line.
constexpr Cells kFaceZ = 0x000F'000F'000F'000F;  // z = 0: the lowest line of every slice.
constexpr Cells kCore = 0x0000'0660'0660'0000;   // On no face: x, y and z are all 1 or 2.

// ---- The box and the search ---------------------------------------------------------------------

struct Block {
  // The unripe tomatoes that wait for the block to wake. When it does, they move into its Wave. So
  // none waits in a block that is awake, and nothing can wake it twice.
  Cells waiting;
  // Where ripeness enters the block: from the input on day 0, and through its faces after that.
  // It is never cleared. A tomato ripens on the very day that ripeness enters its cell, and only
  // unripe ones are looked for here, so an old entry cannot ripen anything again.
  Cells entries;
};

// The width counts columns (M), the depth rows (N), and the height layers (H).
// Empty blocks end every row and every layer of blocks, and lie below and above them all, so no
// step needs a bounds check.
struct Box {
  Box(int width, int depth, int height)
      : y_step(blocks_for(width) + 1),
        z_step(y_step * (blocks_for(depth) + 1)),
        blocks(static_cast<std::size_t>(z_step * (blocks_for(height) + 2))) {}

  static int blocks_for(int cells) { return (cells + 3) / 4; }
  Block* row_of_blocks(int y, int z) {
    return blocks.data() + (z / 4 + 1) * z_step + y / 4 * y_step;
  }

  std::ptrdiff_t y_step, z_step;
  std::vector<Block> blocks;
};

// A block that is awake.
struct Wave {
  Block* block;
  Cells unripe;
  Cells fresh;  // Ripened on the latest day.
};

Wave wake(Block& block, Cells fresh) { return {&block, std::exchange(block.waiting, 0), fresh}; }

// The neighbours of `cells` in their own block. A step up from y = 3 would land on y = 0 of the
// next line, and a step down from y = 0 in the line before, so that face is masked off; likewise z.
Cells neighbours(Cells cells) {
  return cells << 16 | cells >> 16 |                        // x
         (cells << 1 & ~kFaceY) | (cells & ~kFaceY) >> 1 |  // y
         (cells << 4 & ~kFaceZ) | (cells & ~kFaceZ) >> 4;   // z
}

// A shortcut to -1: in a box with many empty cells, even a glance at every eighth block nearly
// always finds an unripe tomato that touches no other.
bool spots_lonely_tomato(const Box& box) {
  for (std::size_t i = 0; i < box.blocks.size(); i += 8) {
    const Block& block = box.blocks[i];
    if ((block.waiting & kCore & ~neighbours(block.waiting | block.entries)) != 0) return true;
  }
  return false;
}

// Passes the latest day's ripeness on to the six blocks around each wave. Those that it wakes are
// added at `last`. Returns the new end of the waves. To cross a face is to take the cells on it and
// move them three steps back, to the opposite face: a shift by 48, 3 or 12.
Wave* cross_faces(const Box& box, const Wave* first, Wave* last) {
  const auto enter = [&last](Block& block, Cells cells) {
    block.entries |= cells;
    if (RARELY((cells & block.waiting) != 0)) *last++ = wake(block, 0);
  };
  for (const Wave *wave = first, *end = last; wave != end; ++wave) {
    Block* const block = wave->block;
    const Cells fresh = wave->fresh;
    enter(block[-1], fresh << 48);
    enter(block[+1], fresh >> 48);
    enter(block[-box.y_step], (fresh & kFaceY) << 3);
    enter(block[+box.y_step], fresh >> 3 & kFaceY);
    enter(block[-box.z_step], (fresh & kFaceZ) << 12);
    enter(block[+box.z_step], fresh >> 12 & kFaceZ);
  }
  return last;
}

// Ripens one day's tomatoes, and puts the blocks that have none to sleep. Returns the new end.
Wave* ripen(Wave* first, const Wave* last) {
  Wave* kept = first;
  for (const Wave* wave = first; wave != last; ++wave) {
    const Cells fresh = (neighbours(wave->fresh) | wave->block->entries) & wave->unripe;
    if (fresh != 0) {
      *kept++ = {wave->block, wave->unripe ^ fresh, fresh};
    } else {
      wave->block->waiting = wave->unripe;
    }
  }
  return kept;
}

// A shortcut for corridors: the only wave runs on by itself until it touches an unripe tomato in
// another block, or dies out. Returns the days that passed.
int run_alone(const Box& box, Wave& wave) {
  const Block* const block = wave.block;
  const auto waiting = [block](std::ptrdiff_t step) { return block[step].waiting; };
  Cells exits = waiting(-1) >> 48 | waiting(+1) << 48;
  exits |= (waiting(-box.y_step) >> 3 & kFaceY) | (waiting(+box.y_step) & kFaceY) << 3;
  exits |= (waiting(-box.z_step) >> 12 & kFaceZ) | (waiting(+box.z_step) & kFaceZ) << 12;
  int days = 0;
  for (; (wave.fresh & exits) == 0 && (neighbours(wave.fresh) & wave.unripe) != 0; ++days) {
    wave.fresh = neighbours(wave.fresh) & wave.unripe;
    wave.unripe ^= wave.fresh;
  }
  return days;
}

// The days until every tomato is ripe, or -1 if one never is.
int days_to_ripen(Box box) {
  if (spots_lonely_tomato(box)) return -1;
  // Left uninitialised: memory that no wave reaches costs neither time nor space.
  const std::unique_ptr<Wave[]> waves(new Wave[box.blocks.size()]);
  Wave* const first = waves.get();
  Wave* last = first;
  for (Block& block : box.blocks) {
    if (block.entries != 0) *last++ = wake(block, block.entries);
  }
  int days = 0;
  for (;; ++days) {
    if (last == first + 1) days += run_alone(box, *first);
    last = ripen(first, cross_faces(box, first, last));
    if (last == first) break;
  }
  const auto still_waits = [](const Block& block) { return block.waiting != 0; };
  return std::any_of(box.blocks.begin(), box.blocks.end(), still_waits) ? -1 : days;
}

// ---- Reading: tokens (nothing below is needed to follow the search) -----------------------------

constexpr int kWindow = 64;  // The most bytes that are looked at together.

#ifndef INPUT_BUFFER_SIZE  // The tests shrink it, to put a refill at every place in the input.
#define INPUT_BUFFER_SIZE 65536
#endif

bool is_blank(int byte) { return byte == ' ' || ('\t' <= byte && byte <= '\r'); }

// Standard input. The fast path fills the buffer, and single bytes come from there while they last.
struct Input {
  int get() { return next != end ? *next++ : std::getchar(); }

  // Reads on if less than a window is left. A cell takes two bytes at least, so this asks for none
  // beyond the last cell's line: typed input is answered, and a window holds only cells.
  void top_up(std::ptrdiff_t cells_owed) {
    if (end - next < kWindow && 2 * cells_owed >= kWindow && std::feof(stdin) == 0) {
      const std::ptrdiff_t kept = end - next;
      const auto wanted = std::min<std::ptrdiff_t>(2 * cells_owed - kept, INPUT_BUFFER_SIZE);
      std::memmove(buffer, next, static_cast<std::size_t>(kept));
      next = buffer;
      end = next + kept + std::fread(buffer + kept, 1, static_cast<std::size_t>(wanted), stdin);
    }
  }

  const unsigned char* next = buffer;
  const unsigned char* end = buffer;
  unsigned char buffer[kWindow + INPUT_BUFFER_SIZE];  // Last, where a sanitizer sees an overrun.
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
    std::size_t blank = is_blank(byte) ? 1 : 0;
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
int read_integer(Input& input, int low, int high, Expected expected) {
  const std::string token = read_token(input);
  char* end = nullptr;
  const long long value = std::strtoll(token.c_str(), &end, 10);
  const bool is_integer = !token.empty() && end == token.c_str() + token.size();
  if (!is_integer || value < low || value > high) throw Failure(expected() + describe(token));
  return static_cast<int>(value);
}

// ---- Reading: cells, 64 bytes at a time ---------------------------------------------------------

// A cell as it is read. Four of these in a word are 16 bits apart, like steps along x in a block.
enum Cell : std::uint16_t { kEmpty = 0, kUnripe = 1, kRipe = 1 << 4 };

// Appends the cells that begin at `text`, and moves it past them, until `stop`, the last window
// before `end`, or anything but blanks, 0, 1 and -1. Returns the end of the cells.
Cell* convert(const unsigned char*& text, const unsigned char* end, Cell* cells, const Cell* stop) {
  const unsigned char* next = text;
  while (cells < stop && end - next >= kWindow) {
    if (is_blank(*next)) {
      ++next;
      continue;
    }
    const int minus = *next == '-' ? 1 : 0;
    const int digit = next[minus] - '0';
    if (digit < minus || digit > 1 || !is_blank(next[minus + 1])) break;
    constexpr Cell kCells[] = {kUnripe, kRipe, kEmpty};
    *cells++ = kCells[digit + minus];
    next += minus + 2;
  }
  text = next;
  return cells;
}

#ifdef AVX2
using Mask = std::uint64_t;  // One bit for each byte of the window.

AVX2 inline __m256i load(const unsigned char* text) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
}
AVX2 inline void store(Cell* cells, __m256i sixteen) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(cells), sixteen);
}

// Where the window equals these two halves.
AVX2 inline Mask equal(const unsigned char* text, __m256i low, __m256i high) {
  const int first = _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(text), low));
  const int second = _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(text + 32), high));
  return static_cast<unsigned>(first) | Mask{static_cast<unsigned>(second)} << 32;
}
AVX2 inline Mask equal(const unsigned char* text, char byte) {
  return equal(text, _mm256_set1_epi8(byte), _mm256_set1_epi8(byte));
}

// Sixteen cells: `cell` where a bit is set, and kEmpty elsewhere.
AVX2 inline __m256i to_cells(Mask bits, Cell cell) {
  const __m256i own = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096,
                                        8192, 16384, -32768);
  const __m256i all = _mm256_set1_epi16(static_cast<short>(bits));
  return _mm256_cmpeq_epi16(all & own, own) & _mm256_set1_epi16(static_cast<short>(cell));
}

// A shortcut for stretches without -1: if 32 bytes are pairs of a digit and a space or LF, then
// each pair becomes a cell where it stands.
AVX2 inline bool convert_pairs(__m256i pairs, Cell* cells) {
  const __m256i ripe = pairs & _mm256_set1_epi16(1);  // '1' is '0' + 1.
  store(cells, _mm256_max_epi16(_mm256_slli_epi16(ripe, 4), _mm256_set1_epi16(kUnripe)));
  return _mm256_movemask_epi8(
             _mm256_cmpeq_epi16(pairs ^ ripe, _mm256_set1_epi16('0' | ' ' << 8)) |
             _mm256_cmpeq_epi16(pairs ^ ripe, _mm256_set1_epi16('0' | '\n' << 8))) == -1;
}

// The twin of convert, a window at a time. It may append up to 32 cells past `stop`.
AVX2 Cell* convert_avx2(const unsigned char*& text, const unsigned char* end, Cell* cells,
                        const Cell* stop) {
  // A blank is the byte that its last four bits pick from this table.
  const __m256i blanks = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0));
  const unsigned char* next = text;
  for (Mask minus = 0; cells < stop && end - next >= kWindow;) {
    if (minus == 0 && convert_pairs(load(next), cells)) {
      next += 32;
      cells += 16;
      continue;
    }
    minus = equal(next, '-');
    const Mask zero = equal(next, '0');
    const Mask one = equal(next, '1');
    const Mask blank = equal(next, _mm256_shuffle_epi8(blanks, load(next)),
                             _mm256_shuffle_epi8(blanks, load(next + 32)));
    const Mask stray = ~(zero | one | minus | blank) |
                       ((zero | one) << 1 & ~blank) |  // A blank follows each digit,
                       (minus << 1 & ~one);            // and a 1 each minus.
    if (stray != 0) break;
    // A token that reaches the last byte may go on, so it is left for the next window.
    next += kWindow - (next[kWindow - 1] > ' ' ? 1 : 0) - (next[kWindow - 2] == '-' ? 1 : 0);
    const Mask digits = (zero | one) & blank >> 1;
    const Mask unripe = _pext_u64(zero, digits);  // This squeezes out the bits of all other bytes.
    const Mask ripe = _pext_u64(one & ~(minus << 1), digits);
    store(cells, to_cells(unripe, kUnripe) | to_cells(ripe, kRipe));
    store(cells + 16, to_cells(unripe >> 16, kUnripe) | to_cells(ripe >> 16, kRipe));
    cells += __builtin_popcountll(digits);
  }
  text = next;
  return cells;
}

bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"); }
#define FASTEST(f) (has_avx2() ? f##_avx2 : (f))
#else
#define FASTEST(f) f
#endif

// Puts up to four rows of layer z, which stand one after another, into a row of blocks. Shifting
// row y by y bits gives each block its slice, with the ripe cells four bits above the unripe.
void pack_rows(const Cell* cells, int width, int rows, int z, Block* block) {
  const auto four_cells = [cells](std::ptrdiff_t i) {
    const Cell* const c = cells + i;
    return Cells{c[0]} | Cells{c[1]} << 16 | Cells{c[2]} << 32 | Cells{c[3]} << 48;
  };
  Cells inside = kFaceZ & (kFaceZ >> (4 - rows));  // What is read past the box is masked off.
  const std::ptrdiff_t w = width;
  for (std::ptrdiff_t x = 0; x < w; x += 4, ++block) {
    if (w - x < 4) inside >>= 16 * (4 - (w - x));
    const Cells slice = four_cells(x) + four_cells(x + w) * 2 + four_cells(x + 2 * w) * 4 +
                        four_cells(x + 3 * w) * 8;
    block->waiting |= (slice & inside) << (z % 4 * 4);
    block->entries |= (slice / kRipe & inside) << (z % 4 * 4);
  }
}

int read_side(Input& input, const char* name, int most) {
  return read_integer(input, 1, most, [=] {
    return name + (": expected an integer from 1 to " + std::to_string(most)) +
           (most < kMaxSide ? " (" + std::to_string(kMaxCells) + " cells at most)" : "");
  });
}

// The slow path, which takes any spelling of a cell and words the error.
Cell read_cell(Input& input, int index, int width, int depth) {
  const int value = read_integer(input, -1, 1, [=] {
    return "layer " + std::to_string(index / width / depth + 1) + ", row " +
           std::to_string(index / width % depth + 1) + ", column " +
           std::to_string(index % width + 1) + ": expected -1, 0 or 1";
  });
  return value < 0 ? kEmpty : value == 0 ? kUnripe : kRipe;
}

Box read_box(Input& input) {
  const int width = read_side(input, "width M", kMaxSide);
  const int depth = read_side(input, "depth N", kMaxSide);
  const int height = read_side(input, "height H", std::min(kMaxSide, kMaxCells / (width * depth)));
  Box box(width, depth, height);
  std::vector<Cell> pending(static_cast<std::size_t>(4 * width + kWindow));
  Cell* const first = pending.data();
  Cell* last = first;  // The cells from first to last are read, but not yet in the box.
  for (int z = 0; z < height; ++z) {
    for (int y = 0; y < depth; y += 4) {
      const int rows = std::min(4, depth - y);
      Cell* const stop = first + rows * width;
      const auto index = [&] { return (z * depth + y) * width + static_cast<int>(last - first); };
      while (last < stop) {
        input.top_up(width * depth * height - index());
        const Cell* const before = last;
        last = FASTEST(convert)(input.next, input.end, last, stop);
        if (last != before) continue;
        *last = read_cell(input, index(), width, depth);
        ++last;
      }
      pack_rows(first, width, rows, z, box.row_of_blocks(y, z));
      last = std::copy(first + rows * width, last, first);
    }
  }
  return box;
}

}  // namespace

int main() {
  Input input;
  try {
    std::printf("%d\n", days_to_ripen(read_box(input)));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw Failure("cannot write to standard output");
    }
    if (read_token(input).empty()) return 0;
    std::fprintf(stderr, "tomato: warning: ignored the input after the last cell\n");
    return 0;
  } catch (const Failure& failure) {
    std::fprintf(stderr, "tomato: %s\n", failure.c_str());
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "tomato: out of memory\n");
  }
  return 1;
}
