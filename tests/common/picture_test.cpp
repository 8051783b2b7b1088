// What holds for the drawings of every problem.
#include "common/drawn.h"
#include "drawing/as_text.h"

namespace {

TEST(Pictures, EveryShapeIsDrawnInUnderTwoMegabytes) {
  std::vector<std::string> inputs = {subject().valid()};
  Random random(1);
  for (const Shape& shape : subject().problem.check_shapes) inputs.push_back(shape.make(random));
  for (const std::string& input : inputs) {
    const std::string svg = svg_of(input);
    EXPECT_LT(svg.size(), 2'000'000U);
    EXPECT_NE(svg.find("class=\"panel\""), std::string::npos);
    EXPECT_EQ(svg.find("Left out"), std::string::npos);
  }
}

TEST(Pictures, ColourAddsNothingButEscapes) {
  Tokens input(subject().valid());
  subject().problem.explain(input, false, [](const Figure& figure) {
    std::string text = as_text(figure, {80, 60, true});
    ASSERT_NE(text.find('\x1B'), std::string::npos);
    for (std::size_t at = 0; (at = text.find('\x1B')) != std::string::npos;) {
      text.erase(at, text.find('m', at) + 1 - at);
    }
    EXPECT_EQ(text, as_text(figure, {80, 60, false}));
  });
}

}  // namespace
