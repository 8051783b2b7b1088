// Each drawing is read back, and must prove its answer.
#include "common/drawn.h"
#include "problems/tomato/model.h"

namespace {

constexpr int kNoDay = 1'000'000;

Grid drawn_days(const Grid& box, const std::string& text) {
  std::istringstream words = words_after(text, 3);
  Grid days(box.sides);
  for (int i = 0; i < box.size(); ++i) {
    std::string word = next_word(words);
    if (word == "layer") {
      EXPECT_EQ(next_word(words), std::to_string(box.point(i)[2] + 1));
      word = next_word(words);
    }
    EXPECT_EQ(word == ".", box[i] == tomato::kEmpty);
    days[i] = word == "." || word == "x" ? kNoDay : std::stoi(word);
  }
  return days;
}

TEST(Explain, EachTomatoRipensADayAfterItsFirstNeighbour) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid box = tomato::varied_box(random, {1 + round % 7, 1 + round % 5, 1 + round % 3});
    const std::string text = tomato::explain(box, false);
    SCOPED_TRACE(text);
    EXPECT_EQ(text.rfind("Answer " + std::to_string(tomato::solve(box)) + ':', 0), 0U);
    const Grid days = drawn_days(box, text);
    for (int i = 0; i < box.size(); ++i) {
      int day = kNoDay;
      box.for_each_neighbour(i, [&](int next) { day = std::min(day, days[next] + 1); });
      ASSERT_EQ(days[i], box[i] == tomato::kRipe ? 0 : box[i] == tomato::kEmpty ? kNoDay : day);
    }
  }
}

TEST(Explain, ColourAddsNothingButEscapes) {
  const Grid box = tomato::snake({4, 3, 2});
  std::string text = tomato::explain(box, true);
  ASSERT_NE(text.find('\x1B'), std::string::npos);
  for (std::size_t at = 0; (at = text.find('\x1B')) != std::string::npos;) {
    text.erase(at, text.find('m', at) + 1 - at);
  }
  EXPECT_EQ(text, tomato::explain(box, false));
}

}  // namespace
