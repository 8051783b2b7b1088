// The input rules, which hold the three readers alike.
#include <algorithm>

#include "base/cases.h"
#include "common/expect.h"

namespace {

// A valid input, long enough for the fast paths, as head + "1" + tail.
struct Reader {
  std::string problem;
  std::string head;
  std::string tail;
  std::string place;    // Of that "1".
  std::string earlier;  // What is printed before it is read.
  std::string answer;

  std::string with(const std::string& token) const { return head + token + tail; }
  std::string valid() const { return with("1"); }
};

std::ostream& operator<<(std::ostream& out, const Reader& reader) { return out << reader.problem; }

std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

std::vector<Reader> readers() {
  const std::string unripe = "0 0 0 -1 0\n";
  const std::string open = "1 1 1 1 1\n";
  return {
      {"tomato", "5 4 6\n" + repeated("0 0 0 0 0\n", 6) + "0 ", " 0 0 0\n" + repeated(unripe, 17),
       "layer 2, row 3, column 2", "", "9\n"},
      {"maze", repeated(open, 7) + "1 ", " 1 1 1\n" + repeated(open, 17),
       "plate 2, row 3, column 2", "", "12\n"},
      {"square_room", "2\n2\n1 2\n3 4\n4\n16 15 14 13\n9 10 11 12\n8 ", " 6 5\n7 2 3 4\n",
       "case 2, row 3, column 2", "#1 1 2\n", "#1 1 2\n#2 7 10\n"},
  };
}

bool is_one_line(const std::string& text) {
  return !text.empty() && text.find('\n') == text.size() - 1;
}

// Whether every build gives this status and output, and one line on stderr with all these parts.
testing::AssertionResult complains(const std::string& problem, const std::string& input, int status,
                                   const std::string& out, const std::vector<std::string>& parts) {
  for (Build* const build : kBuilds) {
    const Outcome outcome = build(problem, input);
    const auto is_said = [&](const std::string& part) {
      return outcome.err.find(part) != std::string::npos;
    };
    if (outcome.status != status || outcome.out != out || !is_one_line(outcome.err) ||
        !is_said(problem + ": ") || !std::all_of(parts.begin(), parts.end(), is_said)) {
      return testing::AssertionFailure() << "status " << outcome.status << '\n'
                                         << outcome.out << outcome.err << "on\n"
                                         << input.substr(0, 500);
    }
  }
  return testing::AssertionSuccess();
}

class InputRules : public testing::TestWithParam<Reader> {
 protected:
  const Reader& reader_ = GetParam();

  testing::AssertionResult accepts(const std::string& input) const {
    return answers(reader_.problem, input, reader_.answer);
  }
  testing::AssertionResult refuses_token(const std::string& input, const std::string& found) const {
    return complains(reader_.problem, input, 1, reader_.earlier,
                     {reader_.place + ": expected ", ", found " + found});
  }
};

TEST_P(InputRules, AnyKindOfBlank) {
  const std::string valid = reader_.valid();
  EXPECT_TRUE(accepts(valid.substr(0, valid.size() - 1)));
  EXPECT_TRUE(accepts("\xEF\xBB\xBF" + valid));
  for (const char* space :
       {" ", "\t", "   ", "\n", "\v", "\f", "\xC2\xA0", "\xE2\x80\x8B", " \xE2\x80\x8B"}) {
    for (const char* line_end : {"\n", "\r\n", "\r", " \n", "\n\n\n", " ", "\xC2\xA0\r\n"}) {
      EXPECT_TRUE(accepts(respaced(valid, space, line_end)));
    }
  }
}

TEST_P(InputRules, ABufferBoundaryAtEveryByte) {
  Random random(1);
  for (const std::string& input : {reader_.valid(), untidy(random, reader_.valid(), 3)}) {
    for (std::size_t before = 0; before <= input.size(); ++before) {
      ASSERT_TRUE(accepts(std::string(65536 - before, ' ') + input)) << before;
    }
  }
}

TEST_P(InputRules, OtherSpellingsOfAnInteger) {
  for (const char* one : {"+1", "01", "+0000000000000000000000000000001"}) {
    EXPECT_TRUE(accepts(reader_.with(one)));
  }
}

TEST_P(InputRules, LeftoverInputGetsAWarning) {
  for (const std::string& rest :
       {reader_.answer, reader_.valid(), repeated("0 ", 100), std::string("\x1A")}) {
    EXPECT_TRUE(complains(reader_.problem, reader_.valid() + rest, 0, reader_.answer, {"warning"}));
  }
}

TEST_P(InputRules, Utf16IsNamed) {
  std::string little;
  for (const char c : reader_.valid()) little += {c, '\0'};
  const std::string big = '\0' + little.substr(0, little.size() - 1);
  for (const std::string& input : {"\xFF\xFE" + little, "\xFE\xFF" + big, little, big}) {
    EXPECT_TRUE(complains(reader_.problem, input, 1, "", {"UTF-16", "save the input as UTF-8"}));
  }
}

TEST_P(InputRules, EmptyOrCutShort) {
  EXPECT_TRUE(complains(reader_.problem, "", 1, "", {"found the end of the input"}));
  EXPECT_TRUE(complains(reader_.problem, " \r\n", 1, "", {"found the end of the input"}));
  EXPECT_TRUE(refuses_token(reader_.head, "the end of the input"));
  const std::string valid = reader_.valid();
  for (std::size_t length = reader_.head.size(); length + 1 < valid.size(); ++length) {
    ASSERT_TRUE(
        complains(reader_.problem, valid.substr(0, length), 1, reader_.earlier, {"expected"}));
  }
}

TEST_P(InputRules, ABadTokenIsQuotedAtItsPlace) {
  for (const std::string token : {"17",  "-2",  "-11", "101", "4294967297", "18446744073709551617",
                                  "0.5", "4x",  "1,2", "-",   "+",          "--1",
                                  "+-1", "1-1", "1-",  "1e0", "0x1",        "1:",
                                  "/1",  "%s"}) {
    for (std::size_t shift = 0; shift < 64; ++shift) {
      ASSERT_TRUE(refuses_token(reader_.head + std::string(shift, ' ') + token + reader_.tail,
                                '"' + token + '"'));
    }
  }
  EXPECT_TRUE(refuses_token(reader_.with("\xE2\x88\x92"
                                         "1"),
                            R"("\xE2\x88\x921")"));  // A Unicode minus.
  EXPECT_TRUE(
      refuses_token(reader_.with(std::string(100000, '1')), '"' + std::string(20, '1') + "...\""));
  EXPECT_TRUE(
      complains(reader_.problem, "Input:\n" + reader_.valid(), 1, "", {R"(found "Input:")"}));
}

TEST_P(InputRules, NoOtherByteIsABlankOrADigit) {
  for (int code = 0; code < 256; ++code) {
    const auto byte = static_cast<char>(code);
    if (std::string_view(" \t\n\v\f\r0123456789").find(byte) != std::string_view::npos) continue;
    ASSERT_TRUE(refuses_token(reader_.with({'1', byte}), "\"1")) << code;
    ASSERT_TRUE(refuses_token(reader_.with({byte, ' ', '1'}), "\"")) << code;
  }
}

INSTANTIATE_TEST_SUITE_P(All, InputRules, testing::ValuesIn(readers()),
                         testing::PrintToStringParamName());

TEST(InputLimits, Tomato) {
  EXPECT_TRUE(complains("tomato", "0 2 2", 1, "", {"width M", "1 to 1000", "\"0\""}));
  EXPECT_TRUE(complains("tomato", "2 1001 2", 1, "", {"depth N", "\"1001\""}));
  EXPECT_TRUE(complains("tomato", "2 2 1001", 1, "", {"height H", "\"1001\""}));
  EXPECT_TRUE(complains("tomato", "1000 1000 101", 1, "", {"height H", "100000000 cells"}));
  EXPECT_TRUE(complains("tomato", "1000 1000 100", 1, "", {"layer 1, row 1, column 1", "the end"}));
}

TEST(InputLimits, SquareRoom) {
  EXPECT_TRUE(complains("square_room", "0", 1, "", {"case count T", "\"0\""}));
  EXPECT_TRUE(complains("square_room", "2 1 1 0", 1, "#1 1 1\n", {"case 2, side N", "\"0\""}));
  EXPECT_TRUE(complains("square_room", "1 5001", 1, "", {"1 to 5000", "\"5001\""}));
  EXPECT_TRUE(
      complains("square_room", "1 2 1 0 3 4 ", 1, "", {"row 1, column 2", "1 to 4", "\"0\""}));
  EXPECT_TRUE(complains("square_room", "1 2 1 2 3 5 ", 1, "", {"row 2, column 2", "\"5\""}));
  EXPECT_TRUE(complains("square_room", "2 1 1 2 1 2 2 4", 1, "#1 1 1\n",
                        {"case 2, row 2, column 1", "\"2\" repeated"}));
}

}  // namespace
