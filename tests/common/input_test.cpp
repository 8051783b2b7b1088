// The input rules, which hold the fast solutions' readers alike.
#include "common/expect.h"
#include "common/spacing.h"

namespace {

class InputRules : public testing::Test {
 protected:
  const Subject& subject_ = subject();

  testing::AssertionResult accepts(const std::string& input) const {
    return answers(input, subject_.answer);
  }
  testing::AssertionResult refuses_token(const std::string& input, const std::string& found) const {
    return complains(input, 1, subject_.earlier,
                     {subject_.place + ": expected ", ", found " + found});
  }
};

TEST_F(InputRules, AnyKindOfBlank) {
  const std::string valid = subject_.valid();
  EXPECT_TRUE(accepts(valid.substr(0, valid.size() - 1)));
  EXPECT_TRUE(accepts("\xEF\xBB\xBF" + valid));
  for (const char* space :
       {" ", "\t", "   ", "\n", "\v", "\f", "\xC2\xA0", "\xE2\x80\x8B", " \xE2\x80\x8B"}) {
    for (const char* line_end : {"\n", "\r\n", "\r", " \n", "\n\n\n", " ", "\xC2\xA0\r\n"}) {
      EXPECT_TRUE(accepts(respaced(valid, space, line_end)));
    }
  }
}

TEST_F(InputRules, ABufferBoundaryAtEveryByte) {
  Random random(1);
  for (const std::string& input : {subject_.valid(), untidy(random, subject_.valid(), 3)}) {
    for (std::size_t before = 0; before <= input.size(); ++before) {
      ASSERT_TRUE(accepts(std::string(65536 - before, ' ') + input)) << before;
    }
  }
}

TEST_F(InputRules, OtherSpellingsOfAnInteger) {
  for (const char* one : {"+1", "01", "+0000000000000000000000000000001"}) {
    EXPECT_TRUE(accepts(subject_.with(one)));
  }
}

TEST_F(InputRules, LeftoverInputGetsAWarning) {
  for (const std::string& rest :
       {subject_.answer, subject_.valid(), repeated("0 ", 100), std::string("\x1A")}) {
    EXPECT_TRUE(complains(subject_.valid() + rest, 0, subject_.answer, {"warning"}));
  }
}

TEST_F(InputRules, Utf16IsNamed) {
  std::string little;
  for (const char c : subject_.valid()) little += {c, '\0'};
  const std::string big = '\0' + little.substr(0, little.size() - 1);
  for (const std::string& input : {"\xFF\xFE" + little, "\xFE\xFF" + big, little, big}) {
    EXPECT_TRUE(complains(input, 1, "", {"UTF-16", "save the input as UTF-8"}));
  }
}

TEST_F(InputRules, EmptyOrCutShort) {
  EXPECT_TRUE(complains("", 1, "", {"found the end of the input"}));
  EXPECT_TRUE(complains(" \r\n", 1, "", {"found the end of the input"}));
  EXPECT_TRUE(refuses_token(subject_.head, "the end of the input"));
  const std::string valid = subject_.valid();
  for (std::size_t length = subject_.head.size(); length + 1 < valid.size(); ++length) {
    ASSERT_TRUE(complains(valid.substr(0, length), 1, subject_.earlier, {"expected"}));
  }
}

TEST_F(InputRules, ABadTokenIsQuotedAtItsPlace) {
  for (const std::string token : {"17",  "-2",  "-11", "101", "4294967297", "18446744073709551617",
                                  "0.5", "4x",  "1,2", "-",   "+",          "--1",
                                  "+-1", "1-1", "1-",  "1e0", "0x1",        "1:",
                                  "/1",  "%s"}) {
    for (std::size_t shift = 0; shift < 64; ++shift) {
      ASSERT_TRUE(refuses_token(subject_.head + std::string(shift, ' ') + token + subject_.tail,
                                '"' + token + '"'));
    }
  }
  EXPECT_TRUE(refuses_token(subject_.with("\xE2\x88\x92"
                                          "1"),
                            R"("\xE2\x88\x921")"));  // A Unicode minus.
  EXPECT_TRUE(
      refuses_token(subject_.with(std::string(100000, '1')), '"' + std::string(20, '1') + "...\""));
  EXPECT_TRUE(complains("Input:\n" + subject_.valid(), 1, "", {R"(found "Input:")"}));
}

TEST_F(InputRules, NoOtherByteIsABlankOrADigit) {
  for (int code = 0; code < 256; ++code) {
    const auto byte = static_cast<char>(code);
    if (std::string_view(" \t\n\v\f\r0123456789").find(byte) != std::string_view::npos) continue;
    ASSERT_TRUE(refuses_token(subject_.with({'1', byte}), "\"1")) << code;
    ASSERT_TRUE(refuses_token(subject_.with({byte, ' ', '1'}), "\"")) << code;
  }
}

}  // namespace
