#include "languages/source.h"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "base/text.h"

namespace {

using Words = std::vector<std::string>;

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
bool is_in_name(char c) { return !is_ascii(c) || std::isalnum(c) != 0 || c == '_' || c == '$'; }

// Where the string or comment that goes on at `at` ends.
std::size_t end_of(const std::string& text, std::size_t at, const std::string& closing,
                   bool has_escapes) {
  while (at < text.size() && text.compare(at, closing.size(), closing) != 0) {
    at += has_escapes && text[at] == '\\' ? 2U : 1U;
  }
  return std::min(at + closing.size(), text.size());
}

// The tokens of the code, without strings and comments. It also makes the comments in
// `text` ASCII: a judge gets pasted text, so the encoding that they were saved in must not matter.
Words scan(std::string& text, Family family) {
  Words words;
  const bool is_python = family == Family::kPython;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const auto begins = [&](std::string_view s) { return text.compare(at, s.size(), s) == 0; };
    end = at + 1;
    if (begins("\"") || begins("'")) {
      const std::string quote(begins(std::string(3, text[at])) ? 3 : 1, text[at]);
      end = end_of(text, at + quote.size(), quote, true);
    } else if (is_python ? begins("#") : begins("//") || begins("/*")) {
      end = begins("/*") ? end_of(text, at + 2, "*/", false) : text.find_first_of("\r\n", at);
      std::replace_if(&text[at], &text[std::min(end, text.size())], std::not_fn(is_ascii), '?');
    } else if (std::isspace(static_cast<unsigned char>(text[at])) == 0) {
      const bool has_separators = family == Family::kC && '0' <= text[at] && text[at] <= '9';
      const auto goes_on = [&](char c) { return is_in_name(c) || (has_separators && c == '\''); };
      while (is_in_name(text[at]) && goes_on(text[end])) ++end;  // 10'000 is one number.
      words.push_back(text.substr(at, end - at));
    }
  }
  return words;
}

bool has(const Words& words, const Words& phrase) {
  return std::search(words.begin(), words.end(), phrase.begin(), phrase.end()) != words.end();
}

// Whether the "void main" at i is public static, with an array of strings as its parameter.
bool is_standard_main(const Words& words, std::size_t i) {
  const auto at = words.begin() + static_cast<std::ptrdiff_t>(i);
  auto first = at;
  while (!contains("{};", first[-1])) --first;
  const Words before(first, at);
  const Words after(at, std::find(at, words.end(), ")"));
  return has(before, {"public"}) && has(before, {"static"}) && has(after, {"String"}) &&
         (has(after, {"["}) || has(after, {".", ".", "."}));
}

struct JavaNames {
  std::string public_class;
  std::string main_class;
  bool has_standard_main = false;
};

JavaNames java_names(const Words& words, const std::string& wanted) {
  JavaNames names;
  std::string current;
  bool is_public = false;
  std::pair<bool, bool> best_main;  // Whether it is standard, and its class public or well named.
  for (std::size_t i = 0, depth = 0; i + 1 < words.size(); ++i) {
    const std::string& word = words[i];
    depth += word == "{" ? 1U : 0U;
    depth -= word == "}" ? 1U : 0U;
    if (depth == 1 && word == "void" && words[i + 1] == "main") {
      const std::pair rank(is_standard_main(words, i), is_public || current == wanted);
      if (names.main_class.empty() || rank > best_main) names.main_class = current;
      best_main = std::max(best_main, rank);
    }
    if (depth != 0) continue;
    is_public = word == "public" || (is_public && word != "}");
    if (has({"class", "interface", "enum", "record"}, {word})) {
      current = words[i + 1];
      if (is_public) names.public_class = current;
    }
  }
  names.has_standard_main = best_main.first;
  return names;
}

void inspect_java(Source& source, const Words& words, const std::string& judge) {
  const std::string wanted = std::filesystem::path(source.name).stem();
  JavaNames names = java_names(words, wanted);
  if (names.main_class.empty()) names.main_class = wanted;
  if (names.public_class.empty()) names.public_class = names.main_class;
  source.name = names.public_class + ".java";
  source.main_class = names.main_class;
  const std::string& name = names.main_class != wanted ? names.main_class : names.public_class;
  if (name != wanted) {
    source.notes.push_back(judge + " wants the class to be called " + wanted + ", not " + name);
  }
  const auto package = std::find(words.begin(), words.end(), "package");
  if (package != words.end()) {
    const auto end = std::find(package, words.end(), ";");
    source.main_class.insert(0, std::accumulate(package + 1, end, std::string()) + '.');
    source.notes.push_back(judge + " wants no package line");
  }
  if (has(words, {"void", "main"}) && !names.has_standard_main) {
    source.notes.push_back(judge + " starts only public static void main(String[] args)");
  }
}

// Whether `module` is in a list such as "import math, sys as s", or follows "from".
bool imports(const Words& words, const std::string& module) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (words[i] != module) continue;
    std::size_t before = i - 1;
    while (before >= 2 && (words[before] == "," || words[before] == "as")) before -= 2;
    if (words[before] == "import" || words[before] == "from") return true;
  }
  return false;
}

void inspect_python_for_swea(Source& source, const Words& words) {
  for (const std::string module : {"sys", "os"}) {
    if (imports(words, module)) source.notes.push_back("SWEA refuses import " + module);
  }
  if (has(words, {"open", "("})) source.notes.emplace_back("SWEA refuses open()");
}

}  // namespace

Source inspect(std::string text, const Language& language, Site site) {
  if (starts_with(text, "\xEF\xBB\xBF")) text.erase(0, 3);  // Nobody pastes a byte-order mark.
  const Family family = language.family;
  std::string scanned = text;
  const Words words = scan(scanned, family);
  // Java and Python refuse a stray byte anywhere. The others take one in a comment or a string.
  const bool is_strict = family == Family::kJava || family == Family::kPython;
  Source source{is_strict && !is_utf8(text) ? scanned : text, language.on(site).source};
  source.needs_utf8 =
      contains(text, std::string(1, '\0')) ||  // As in UTF-16.
      (is_strict ? !is_utf8(scanned) : !std::all_of(words.begin(), words.end(), is_utf8));
  // These are the places that a program may expect to write both here and on a judge.
  source.names_a_shared_folder = has_any(text, {"/tmp", "/dev/shm"});
  if (family == Family::kJava) inspect_java(source, words, name_of(site));
  if (family == Family::kPython && site == Site::kSwea) inspect_python_for_swea(source, words);
  if (family == Family::kJavaScript && site == Site::kSwea) {
    source.notes.emplace_back("SWEA takes no JavaScript");
  }
  return source;
}
