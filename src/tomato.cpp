// BOJ 7569, Tomato: https://www.acmicpc.net/problem/7569
//
// Each day, every ripe tomato in a box ripens its six neighbours. How many days until all are ripe?
//
// A breadth-first search that starts from all ripe tomatoes at once reaches each tomato on the day
// it ripens. This one moves 64 cells at a time: the box is cut into 4x4x4 blocks, and a set of
// cells in a block is one word. A step along an axis is then a shift, and the cells that fall off
// a face enter the next block through the opposite face:
//
//      this block   next block         this block   next block
//      . . . #      . . . .            . . # o      # . . .
//      . . # .      . . . .     ->     . # o #      . . . .        # ripened today
//      . # . .      . . . .            # o # .      . . . .        o ripened yesterday
//
// Only the blocks on the frontier are awake. A block wakes when ripeness reaches one of its unripe
// tomatoes, and sleeps again after a day without change. So a block works at most two days for
// each tomato in it, and even a corridor that takes 250,000 days costs linear time.
//
// Time O(MNH). Memory: 16 bytes a block, and 24 more while it is awake.
// Tested against a plain search with one queue.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(FORCE_PORTABLE)
#define USE_SSE2
#include <emmintrin.h>
#endif

namespace {

// ---- Limits and layout --------------------------------------------------------------------------

constexpr int kMaxSide = 1000;  // The judge stops at 100.
constexpr int kMaxCells = 100000000;

using Cells = std::uint64_t;  // A set of cells in a block: (x, y, z) is bit 16x + 4z + y.
constexpr Cells kFaceY = 0x1111111111111111;  // y = 0
constexpr Cells kFaceZ = 0x000F000F000F000F;  // z = 0
constexpr Cells kCore = 0x0000066006600000;   // The eight cells that lie on no face.

// A hint that keeps a seldom-taken branch out of the hot loop.
#if defined(__GNUC__) && !defined(FORCE_PORTABLE)
bool rarely(bool condition) { return __builtin_expect(static_cast<long>(condition), 0) != 0; }
#else
bool rarely(bool condition) { return condition; }
#endif

// ---- The box and the search ---------------------------------------------------------------------

struct Block {
  Cells unripe;  // Zero while the block is awake: its Wave holds them, so nothing wakes it twice.
  Cells warm;    // Ripe from the start, or touched by a ripe tomato in another block.
};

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

Wave wake(Block& block, Cells fresh) { return {&block, std::exchange(block.unripe, 0), fresh}; }

// The neighbours of `cells` in their own block. The masks keep a step from wrapping round.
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
    if ((block.unripe & kCore & ~neighbours(block.unripe | block.warm)) != 0) return true;
  }
  return false;
}

// Passes the latest day's ripeness on to the six blocks around each wave. Those that it wakes are
// added at `last`. Returns the new end of the waves.
Wave* cross_faces(const Box& box, const Wave* first, Wave* last) {
  const auto warm_up = [&last](Block& block, Cells cells) {
    block.warm |= cells;
    if (rarely((cells & block.unripe) != 0)) *last++ = wake(block, 0);
  };
  for (const Wave *wave = first, *end = last; wave != end; ++wave) {
    Block* const block = wave->block;
    const Cells fresh = wave->fresh;
    warm_up(block[-1], fresh << 48);
    warm_up(block[+1], fresh >> 48);
    warm_up(block[-box.y_step], (fresh & kFaceY) << 3);
    warm_up(block[+box.y_step], fresh >> 3 & kFaceY);
    warm_up(block[-box.z_step], (fresh & kFaceZ) << 12);
    warm_up(block[+box.z_step], fresh >> 12 & kFaceZ);
  }
  return last;
}

// Ripens one day's tomatoes, and puts the blocks that have none to sleep. Returns the new end.
Wave* ripen(Wave* first, const Wave* last) {
  Wave* kept = first;
  for (const Wave* wave = first; wave != last; ++wave) {
    const Cells fresh = (neighbours(wave->fresh) | wave->block->warm) & wave->unripe;
    if (fresh != 0) {
      *kept++ = {wave->block, wave->unripe ^ fresh, fresh};
    } else {
      wave->block->unripe = wave->unripe;
    }
  }
  return kept;
}

// A shortcut for corridors: the only wave runs on by itself until it touches an unripe tomato in
// another block, or dies out. Returns the days that passed.
int run_alone(const Box& box, Wave& wave) {
  const Block* const block = wave.block;
  Cells exits = block[-1].unripe >> 48 | block[+1].unripe << 48;
  exits |= (block[-box.y_step].unripe >> 3 & kFaceY) | (block[+box.y_step].unripe & kFaceY) << 3;
  exits |= (block[-box.z_step].unripe >> 12 & kFaceZ) | (block[+box.z_step].unripe & kFaceZ) << 12;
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
    if (block.warm != 0) *last++ = wake(block, block.warm);
  }
  int days = 0;
  for (;; ++days) {
    if (last == first + 1) days += run_alone(box, *first);
    last = ripen(first, cross_faces(box, first, last));
    if (last == first) break;
  }
  const auto has_unripe = [](const Block& block) { return block.unripe != 0; };
  return std::any_of(box.blocks.begin(), box.blocks.end(), has_unripe) ? -1 : days;
}

// ---- Reading: tokens (nothing below is needed to follow the search) -----------------------------

constexpr int kWindow = 64;  // The most bytes that are looked at together.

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
    std::fprintf(stderr, "tomato: cannot write to standard output\n");
    return 1;
  }
  if (input.read_token().length > 0) {
    std::fprintf(stderr, "tomato: warning: ignored the input after the last cell\n");
  }
  return 0;
}

// ---- Reading: cells, 64 bytes at a time ---------------------------------------------------------

// A cell as it is read. Four of these in a word are 16 bits apart, like steps along x in a block.
enum Cell : std::uint16_t { kEmpty = 0, kUnripe = 1, kRipe = 1 << 4 };

using Mask = std::uint64_t;  // One bit for each byte of the window.
struct Masks {
  Mask zero, one, minus, blank;
};

#ifdef USE_SSE2
Masks classify(const unsigned char* text) {
  const auto where = [text](auto test) {
    const auto part = [&](int i) {
      const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text + i));
      return Mask{static_cast<unsigned>(_mm_movemask_epi8(test(bytes)))} << i;
    };
    return part(0) | part(16) | part(32) | part(48);
  };
  const auto is = [](char c) {
    return [c](__m128i bytes) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(c)); };
  };
  const auto is_blank = [&](__m128i bytes) {
    // The sum puts the five bytes from '\t' to '\r' at the top of the signed range.
    const __m128i raised = _mm_add_epi8(bytes, _mm_set1_epi8(127 - '\r'));
    return _mm_or_si128(is(' ')(bytes), _mm_cmpgt_epi8(raised, _mm_set1_epi8(127 - 5)));
  };
  return {where(is('0')), where(is('1')), where(is('-')), where(is_blank)};
}

// A shortcut for stretches without -1: if the window is 32 times a digit and a space or LF, then
// each pair of bytes becomes a cell where it stands.
bool convert_pairs(const unsigned char* text, Cell* cells) {
  const auto part = [&](std::ptrdiff_t i) {
    const __m128i pairs = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text + 2 * i));
    const __m128i ripe = _mm_and_si128(pairs, _mm_set1_epi16(1));  // '1' is '0' + 1.
    const __m128i rest = _mm_xor_si128(pairs, ripe);
    const __m128i rise = _mm_mullo_epi16(ripe, _mm_set1_epi16(kRipe - kUnripe));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(cells + i),
                     _mm_add_epi16(rise, _mm_set1_epi16(kUnripe)));
    return _mm_movemask_epi8(_mm_or_si128(_mm_cmpeq_epi16(rest, _mm_set1_epi16('0' | ' ' << 8)),
                                          _mm_cmpeq_epi16(rest, _mm_set1_epi16('0' | '\n' << 8))));
  };
  return (part(0) & part(8) & part(16) & part(24)) == 0xFFFF;
}
#else
// Each byte's class as one bit, in one of four 16-bit lanes: 16 bytes add up to four masks.
struct ClassTable {
  constexpr ClassTable() {
    lane[int{'0'}] = 1;
    lane[int{'1'}] = Mask{1} << 16;
    lane[int{'-'}] = Mask{1} << 32;
    for (const int blank : {' ', '\t', '\n', '\v', '\f', '\r'}) lane[blank] = Mask{1} << 48;
  }
  Mask lane[256] = {};
};

Masks classify(const unsigned char* text) {
  static constexpr ClassTable kClasses;
  Masks masks{};
  for (int i = 0; i < kWindow; i += 16) {
    Mask lanes = 0;
    for (int j = 15; j >= 0; --j) lanes = lanes * 2 + kClasses.lane[text[i + j]];
    masks.zero |= (lanes & 0xFFFF) << i;
    masks.one |= (lanes >> 16 & 0xFFFF) << i;
    masks.minus |= (lanes >> 32 & 0xFFFF) << i;
    masks.blank |= (lanes >> 48) << i;
  }
  return masks;
}

bool convert_pairs(const unsigned char* text, Cell* cells) {
  for (int i = 0; i < kWindow; i += 2) {
    if ((text[i] | 1) != '1' || (text[i + 1] != ' ' && text[i + 1] != '\n')) return false;
    cells[i / 2] = text[i] == '1' ? kRipe : kUnripe;
  }
  return true;
}
#endif

// Digits never touch, so a pair of bytes holds at most one and fits a 2-bit code: 0 no digit,
// 1 unripe, 2 ripe, 3 empty. This table turns four codes into cells with the gaps squeezed out.
struct SqueezeTable {
  constexpr SqueezeTable() {
    const Cell cell_for[] = {kUnripe, kRipe, kEmpty};
    for (int codes = 0; codes < 256; ++codes) {
      for (int rest = codes; rest != 0; rest /= 4) {
        if (rest % 4 != 0) cells[codes][count[codes]++] = cell_for[rest % 4 - 1];
      }
    }
  }
  Cell cells[256][4] = {};
  std::uint8_t count[256] = {};
};

// The fast path. Appends the cells of one window after another, 32 at most from each, until it has
// reached `stop` or a window holds anything but blanks, 0, 1 and -1. Returns the end of the cells.
Cell* read_windows(Input& input, Cell* cells, const Cell* stop) {
  static constexpr SqueezeTable kSqueeze;
  constexpr Mask kEven = 0x5555555555555555;
  constexpr Mask kAllButLast = ~Mask{0} >> 1;
  for (bool after_minus = false; cells < stop && input.has(kWindow);) {
    const unsigned char* const text = input.next();
    if (!after_minus && convert_pairs(text, cells)) {
      input.skip(kWindow);
      cells += kWindow / 2;
      continue;
    }
    const Masks is = classify(text);
    const Mask stray = ~(is.zero | is.one | is.minus | is.blank) |
                       ((is.zero | is.one) << 1 & ~is.blank) |  // A blank follows each digit,
                       (is.minus << 1 & ~is.one);               // and a 1 each minus.
    if (stray != 0) break;
    after_minus = is.minus != 0;
    // A token that reaches the last byte may go on, so it is left for the next window.
    input.skip(kWindow - (text[kWindow - 1] > ' ' ? 1 : 0) - (text[kWindow - 2] == '-' ? 1 : 0));
    // The two bits of each digit's code, moved to the even and the odd place of its pair.
    const Mask low = (is.zero | is.minus << 1) & kAllButLast;
    const Mask high = is.one & kAllButLast;
    Mask codes = ((low | low >> 1) & kEven) | ((high | high << 1) & ~kEven);
    for (; codes != 0; codes >>= 8) {
      std::memcpy(cells, kSqueeze.cells[codes & 0xFF], sizeof kSqueeze.cells[0]);
      cells += kSqueeze.count[codes & 0xFF];
    }
  }
  return cells;
}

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
    block->unripe |= (slice & inside) << (z % 4 * 4);
    block->warm |= (slice / kRipe & inside) << (z % 4 * 4);
  }
}

int read_side(Input& input, const char* name, int most) {
  const Token token = input.read_token();
  if (token.is_within(1, most)) return static_cast<int>(token.value);
  std::fprintf(stderr, "tomato: %s: expected an integer from 1 to %d", name, most);
  if (most < kMaxSide) std::fprintf(stderr, " (%d cells at most)", kMaxCells);
  refuse(token);
}

// The slow path, which takes any spelling of a cell and words the error.
Cell read_cell(Input& input, int index, int width, int depth) {
  const Token token = input.read_token();
  if (token.is_within(-1, 1)) return token.value < 0 ? kEmpty : token.value == 0 ? kUnripe : kRipe;
  std::fprintf(stderr, "tomato: layer %d, row %d, column %d: expected -1, 0 or 1",
               index / width / depth + 1, index / width % depth + 1, index % width + 1);
  refuse(token);
}

Box read_box(Input& input) {
  const int width = read_side(input, "width M", kMaxSide);
  const int depth = read_side(input, "depth N", kMaxSide);
  const int height = read_side(input, "height H", std::min(kMaxSide, kMaxCells / (width * depth)));
  const int total = width * depth * height;
  Box box(width, depth, height);
  std::vector<Cell> pending(static_cast<std::size_t>(4 * width + kWindow));
  Cell* const first = pending.data();
  Cell* last = first;  // The cells from first to last are read, but not yet in the box.
  int packed = 0;
  for (int z = 0; z < height; ++z) {
    for (int y = 0; y < depth; y += 4) {
      const int rows = std::min(4, depth - y);
      const int wanted = rows * width;
      // A window must not run past the last cell of the box.
      const Cell* const stop = first + std::max(0, std::min(wanted, total - packed - kWindow / 2));
      while ((last = read_windows(input, last, stop)) < first + wanted) {
        *last = read_cell(input, packed + static_cast<int>(last - first), width, depth);
        ++last;
      }
      pack_rows(first, width, rows, z, box.row_of_blocks(y, z));
      last = std::copy(first + wanted, last, first);
      packed += wanted;
    }
  }
  return box;
}

}  // namespace

int main() {
  Input input;
  try {
    std::printf("%d\n", days_to_ripen(read_box(input)));
  } catch (const BadInput&) {
    return 1;
  }
  return finish(input);
}
