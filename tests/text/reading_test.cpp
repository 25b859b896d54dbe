#include "support.hpp"

#include <exodds/text/line_reader.hpp>

#include <sstream>

namespace {

std::vector<std::string> lines_in(const std::string& bytes) {
  std::istringstream in(bytes);
  text::line_reader reader(in);
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.push_back(*line);
  return lines;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text)
    for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8})
      bytes += static_cast<char>(unit >> shift);
  return bytes;
}

} // namespace

TEST_CASE("every common way of saving text gives the same lines") {
  const std::vector<std::string> clean{"Pokémon", "", "it’s"};
  for (const char* bytes :
       {"Pokémon\n\nit’s\n", "Pokémon\r\n\r\nit’s", "Pokémon\r\rit’s\r", "Pokémon\r\r\n\r\r\nit’s\r\r\n",
        "\xEF\xBB\xBFPokémon\n\nit’s", "Pokémon\r\n\r\nit’s\x1A"})
    REQUIRE(lines_in(bytes) == clean);
  for (const bool big_endian : {false, true}) {
    REQUIRE(lines_in(utf16(u"\uFEFFPokémon\r\n\r\nit’s", big_endian)) == clean);
    REQUIRE(lines_in(utf16(u"\uFEFF광🎲", big_endian)) == std::vector<std::string>{"광🎲"});
  }
}

TEST_CASE("no encoding is guessed") {
  REQUIRE_REFUSED(text::bad_encoding, "line 2: this is not UTF-8", lines_in("a\nPok\xE9mon"));
  for (const bool big_endian : {false, true})
    REQUIRE_REFUSED(text::bad_encoding, "line 1", lines_in(utf16(u"Opt", big_endian)));
}

TEST_CASE("a misspelling is one slip in a name that is not short or numbered") {
  for (const char* slip : {"hnad", "Hands", "han", "hanf"}) REQUIRE(text::is_misspelling(slip, "hand"));
  for (const char* other : {"HAND", "hand2", "exile"}) REQUIRE_FALSE(text::is_misspelling(other, "hand"));
  REQUIRE_FALSE((text::is_misspelling("pile-a", "pile-b") || text::is_misspelling("pot", "pit")));
}

TEST_CASE("what is not text is refused by name") {
  REQUIRE_REFUSED(bad_input, "workbook", lines_in("PK\3\4...."));
  REQUIRE_REFUSED(bad_input, "NUL", lines_in(std::string("ab\0c", 4)));
  REQUIRE_REFUSED(bad_input, "cut off", lines_in(utf16(u"\uFEFFab", false) + 'c'));
  REQUIRE_REFUSED(too_large, "line 2", lines_in("a\n" + std::string(70'000, 'b')));
}

TEST_CASE("names match whatever their case, spacing and apostrophe") {
  REQUIRE(text::fold(" BOSS’S\tÉlan  ") == "boss's élan");
  REQUIRE(text::fold("Poke\u0301mon N\u0303u\u0308c\u0327") == "pokémon ñüç");
  REQUIRE(text::fold("\u110B\u1161\u11AF\u1105\u1175 \u30D2\u309A\u30F3\u30BD\u3099\u30ED") ==
          "알리 ピンゾロ");
}

TEST_CASE("kana take their marks, and full-width letters are plain ones") {
  REQUIRE(text::fold("\u30A6\u3099\u30A3") == "ヴィ");
  REQUIRE(text::fold("\u30CA\u3099") == "\u30CA\u3099"); // there is no such letter
  REQUIRE(text::fold("Ａ１") == "a1");
}

TEST_CASE("lines and characters survive the ends of the reader's blocks") {
  std::vector<std::string> clean;
  std::string bytes;
  std::u16string units = u"\uFEFF";
  for (std::size_t line = 0; line < 20'000; ++line) {
    bytes += clean.emplace_back(std::string(line % 4, 'x') + "🎲") + "\r\n";
    units += std::u16string(line % 4, u'x') + u"🎲\r\n";
  }
  REQUIRE((lines_in(bytes) == clean));
  REQUIRE((lines_in(utf16(units, true)) == clean));
}

TEST_CASE("an error keeps its type, and gains each place around it") {
  try {
    text::in_context("deck.txt", [] {
      text::in_context(location{.line = 3, .column = 7}, [] { throw over_budget("too long"); });
    });
    FAIL("nothing was thrown");
  } catch (const over_budget& problem) {
    REQUIRE(std::string(problem.what()) == "deck.txt: line 3, column 7: too long");
    REQUIRE(
        (problem.where().source == "deck.txt" && problem.where().line == 3 && problem.where().column == 7));
  }
}
