// What judge check finds in a source file.
#include "languages/source.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "system/files.h"

namespace {

using Notes = std::vector<std::string>;

TEST(JavaSource, NamesComeFromTheCodeAlone) {
  const Source source = inspect(R"(/* package no; public class No */ package a.b;
      @SuppressWarnings({"x"}) class Point { String s = "\"} class Nor {"; char c = '}'; }
      // public class Never
      public final class Tomato { public static class Inner {} static public void main(String[] a) {} }
      class Later { public static void main(String[] a) {} })",
                                language_called("Java"), Site::kBoj);
  EXPECT_EQ(source.name, "Tomato.java");
  EXPECT_EQ(source.main_class, "a.b.Tomato");
  EXPECT_EQ(source.notes, (Notes{"BOJ wants the class to be called Main, not Tomato",
                                 "BOJ wants no package line"}));
}

TEST(JavaSource, NoNoteOnWhatTheJudgeTakes) {
  const Source source =
      inspect("class A {} class Solution { public static void main(String... a) {} } // \xC5",
              language_called("Java"), Site::kSwea);
  EXPECT_EQ(source.main_class, "Solution");
  EXPECT_EQ(source.notes, Notes{});
  EXPECT_EQ(source.text.back(), '?');
}

TEST(JavaSource, TheEntryPointIsTheStandardMain) {
  const auto java = [](const char* text) {
    return inspect(text, language_called("Java"), Site::kBoj);
  };
  const Source helper = java(
      "public class Helper { void main() {} }"
      "class Main { static public void main(String a[]) {} }");
  EXPECT_EQ(helper.main_class, "Main");
  EXPECT_EQ(java("class A { void main() {} } class B { public static void main(String[] a) {} }")
                .main_class,
            "B");
  for (const char* text : {"class Main { static void main(String[] a) {} }",
                           "class Main { public void main(String[] a) {} }",
                           "class Main { public static void main() {} }", "void main() {}"}) {
    EXPECT_EQ(java(text).notes, Notes{"BOJ starts only public static void main(String[] args)"})
        << text;
  }
}

TEST(Sources, NeedUtf8OnlyWhereTheCompilerDoes) {
  const auto needs_utf8 = [](const char* language, const std::string& text) {
    return inspect(text, language_called(language), Site::kBoj).needs_utf8;
  };
  EXPECT_TRUE(needs_utf8("Python", "'\xC5\xE4'"));
  EXPECT_TRUE(needs_utf8("C++", "int \xC5\xE4;"));
  EXPECT_TRUE(needs_utf8("C", {'i', '\0', 'n', '\0'}));
  EXPECT_FALSE(needs_utf8("Python", "'토마토' # \xC5\xE4"));
  EXPECT_FALSE(needs_utf8("C++", "puts(\"\xC5\xE4\"); // \xC5\xE4"));
}

TEST(Sources, AnExtensionMayBeInCapitals) {
  EXPECT_EQ(language_of_file("A.CPP").name, "C++");
  EXPECT_EQ(language_of_file("a.PY").name, "Python");
}

TEST(PythonSource, WhatSweaRefuses) {
  const auto notes = [](const char* text, Site site = Site::kSwea) {
    return inspect(text, language_called("Python"), site).notes;
  };
  EXPECT_EQ(notes("import math as m, sys"), Notes{"SWEA refuses import sys"});
  EXPECT_EQ(notes("from os import path\nopen (0)"),
            (Notes{"SWEA refuses import os", "SWEA refuses open()"}));
  EXPECT_EQ(notes("# import sys\n'''\nimport os'''\nis_open(1)\nx, os = 1, 2"), Notes{});
  EXPECT_EQ(notes("import sys", Site::kBoj), Notes{});
}

TEST(Runtimes, AreKnownByTheirPlainNames) {
  EXPECT_EQ(language_of_runtime("/usr/bin/python3.11"), &language_called("Python"));
  EXPECT_EQ(language_of_runtime("pypy"), &language_called("PyPy"));
  EXPECT_EQ(language_of_runtime("java"), &language_called("Java"));
  EXPECT_EQ(language_of_runtime("node"), &language_called("JavaScript"));
  EXPECT_EQ(language_of_runtime("nodejs"), &language_called("JavaScript"));
  EXPECT_EQ(language_of_runtime("./java_like"), nullptr);
}

TEST(Sources, ADigitSeparatorIsNoQuote) {
  EXPECT_TRUE(inspect("int a = 10'000, \xC5\xE4;", language_called("C++"), Site::kBoj).needs_utf8);
  EXPECT_FALSE(inspect("L'\xC5'", language_called("C++"), Site::kBoj).needs_utf8);
}

TEST(Folders, LanguagesDoesNotIncludeJudging) {
  for (const auto& file : std::filesystem::directory_iterator(PROJECT "/src/judge/languages")) {
    EXPECT_FALSE(contains(read_file(file), "#include \"judging/")) << file;
  }
}

}  // namespace
