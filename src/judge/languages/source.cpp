#include "languages/source.h"

#include <algorithm>
#include <cctype>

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

// The names and signs of Java or Python code, without strings and comments. Comments are also made
// ASCII: a judge gets pasted text, so the encoding that they were saved in must not matter.
Words scan(std::string& text, Family family) {
  Words words;
  const bool is_java = family == Family::kJava;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const auto begins = [&](std::string_view s) { return text.compare(at, s.size(), s) == 0; };
    end = at + 1;
    if (begins("\"") || begins("'")) {
      const std::string quote(begins(std::string(3, text[at])) ? 3 : 1, text[at]);
      end = end_of(text, at + quote.size(), quote, true);
    } else if (is_java ? begins("//") || begins("/*") : begins("#")) {
      end = begins("/*") ? end_of(text, at + 2, "*/", false) : text.find_first_of("\r\n", at);
      std::replace_if(&text[at], &text[std::min(end, text.size())], std::not_fn(is_ascii), '?');
    } else if (std::isspace(static_cast<unsigned char>(text[at])) == 0) {
      while (is_in_name(text[at]) && is_in_name(text[end])) ++end;
      words.push_back(text.substr(at, end - at));
    }
  }
  return words;
}

struct JavaNames {
  std::string package;  // With a final dot.
  std::string public_class;
  std::string main_class;
};

JavaNames java_names(const Words& words, const std::string& wanted) {
  JavaNames names;
  std::string current;
  bool is_public = false;
  for (std::size_t i = 0, depth = 0; i + 1 < words.size(); ++i) {
    const std::string& word = words[i];
    depth += word == "{" ? 1U : 0U;
    depth -= word == "}" ? 1U : 0U;
    if (depth == 1 && word == "void" && words[i + 1] == "main" &&
        (names.main_class.empty() || is_public || current == wanted)) {
      names.main_class = current;
    }
    if (depth != 0) continue;
    is_public = word == "public" || (is_public && word != "}");
    if (word == "class" || word == "interface" || word == "enum" || word == "record") {
      current = words[i + 1];
      if (is_public) names.public_class = current;
    }
    if (word != "package") continue;
    for (; i + 1 < words.size() && words[i + 1] != ";"; ++i) names.package += words[i + 1];
    names.package += '.';
  }
  return names;
}

void inspect_java(Source& source, const std::string& judge) {
  const std::string wanted = std::filesystem::path(source.name).stem();
  JavaNames names = java_names(scan(source.text, Family::kJava), wanted);
  if (names.main_class.empty()) names.main_class = wanted;
  if (names.public_class.empty()) names.public_class = names.main_class;
  source.name = names.public_class + ".java";
  source.main_class = names.package + names.main_class;
  const std::string& name = names.main_class != wanted ? names.main_class : names.public_class;
  if (name != wanted) {
    source.notes.push_back(judge + " wants the class to be called " + wanted + ", not " + name);
  }
  if (!names.package.empty()) source.notes.push_back(judge + " wants no package line");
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

void inspect_python(Source& source, Site site) {
  const Words words = scan(source.text, Family::kPython);
  if (site != Site::kSwea) return;
  for (const std::string module : {"sys", "os"}) {
    if (imports(words, module)) source.notes.push_back("SWEA refuses import " + module);
  }
  const Words call = {"open", "("};
  if (std::search(words.begin(), words.end(), call.begin(), call.end()) != words.end()) {
    source.notes.emplace_back("SWEA refuses open()");
  }
}

}  // namespace

Source inspect(std::string text, const Language& language, Site site) {
  if (text.rfind("\xEF\xBB\xBF", 0) == 0) text.erase(0, 3);  // Nobody pastes a byte-order mark.
  Source source{std::move(text), language.on(site).source, "", {}};
  if (language.family == Family::kJava) inspect_java(source, name_of(site));
  if (language.family == Family::kPython) inspect_python(source, site);
  if (language.family == Family::kJavaScript && site == Site::kSwea) {
    source.notes.emplace_back("SWEA takes no JavaScript");
  }
  return source;
}
