#include "support.hpp"

#include <exodds/sutda/game_record.hpp>

#include <sstream>

TEST_CASE("hands read as players write them") {
  using sutda::hand;
  for (const auto& [written, held] : {std::pair{"13광땡", hand::gwang_ttaeng},
                                      {"1·8 광땡", hand::gwang_ttaeng},
                                      {"38광땡", hand::gwang_ttaeng38},
                                      {"9끗", hand::gabo},
                                      {"0끗", hand::mangtong},
                                      {"７끗", hand::kkeut7},
                                      {"한끗", hand::kkeut1},
                                      {"10땡", hand::ttaeng10}})
    REQUIRE(sutda::parse_hand(written) == held);
  for (const char* cards : {"4Y 7Y", "4Y 9Y", "3G 7Y", "4T 9T"}) {
    const sutda::cards held = sutda::parse_cards(cards);
    REQUIRE(sutda::parse_hand(to_string(special_of(sutda::specials, held), sutda::language::korean)) ==
            classify(held));
  }
  REQUIRE_REFUSED(bad_input, "unknown hand", sutda::parse_hand("14광땡"));
}

TEST_CASE("a record is tallied by hand, and tested against the fair odds") {
  std::istringstream in("cards,result\n3G 8G,win\n３광 8광,승\n1T 2Y,lose");
  text::line_reader lines(in);
  const sutda::game_record record = sutda::read_game_record(lines);
  REQUIRE((record.overall.games == 3 && record.overall.wins == 2));
  const sutda::record_verdict verdict = judge_record(record, sutda::calculator().table());
  REQUIRE(verdict.tests.size() == 1 + 28 + 2);
  REQUIRE((verdict.tests[1].held == sutda::hand::gwang_ttaeng38 && verdict.tests[1].counts_deals));
  REQUIRE(verdict.tests[1].result.p_value == rational{3 * 189 + 1, 190 * 190 * 190});
}

TEST_CASE("a row with a count stands for that many games") {
  std::istringstream in("hand,result,Count\nalli,win,30\nalli,lose,5\ngabo,win,0");
  text::line_reader lines(in);
  const sutda::game_record record = sutda::read_game_record(lines);
  REQUIRE((record.overall.games == 35 && record.overall.wins == 30));
}
