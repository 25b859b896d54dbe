#include "support.hpp"

#include <exodds/chinchirorin/throw_log.hpp>

#include <sstream>

namespace {

/// Each player, with their throws and their 4-5-6s.
std::string players_in(const std::string& bytes) {
  std::istringstream in(bytes);
  text::line_reader lines(in);
  std::vector<std::string> players;
  for (const chinchirorin::throw_record& player : chinchirorin::read_throw_log(lines).players)
    players.push_back(text::concat(player.name, ' ', player.evidence.observations(), ' ', player.shigoro));
  return text::join(players, "|");
}

} // namespace

TEST_CASE("throws read however they were typed") {
  REQUIRE(players_in("player,dice\nAnn,456\nANN,４－５－６\nann,4 5 6\nAnn,456.0\nAnn,spill\nBo,4.11E+02") ==
          "Ann 4 4|Bo 1 0");
  REQUIRE(players_in("sep=;\n\"game\nnumber\";player;d1;d2;d3\n1;A;４;5.0;6") == "A 1 1");
  for (const char* date :
       {"2006-04-05", "04/05/06", "4/5/2006", "5-Apr-06", "2004年5月6日", "38812", "2006-04-05 00:00:00"})
    REQUIRE_REFUSED(bad_input, "line 2: '" + std::string(date) + "' looks like a date",
                    players_in("player,dice\nA," + std::string(date)));
  REQUIRE_REFUSED(bad_input, "not three dice", players_in("player,dice\nA,457"));
}

TEST_CASE("after a guess at the encoding, no two spellings merge") {
  REQUIRE(players_in("player,dice\nBo,456\nbo,125\n\xC1\xD8,456\n\xC1\xF8,125\n\x81\x40,111\n\x8D\x40,111") ==
          "Bo 1 1|bo 1 0|ÁØ 1 1|Áø 1 0|\u0081@ 1 0|\u008D@ 1 0");
}

TEST_CASE("only the cheat's dice look loaded") {
  std::vector players{chinchirorin::throw_record("fair"), chinchirorin::throw_record("cheat")};
  for (int i = 0; i < 4; ++i) {
    players[0].add({1, 2, 5});
    players[1].add({4, 5, 6});
  }
  const chinchirorin::log_verdict verdicts = judge_throws(players);
  REQUIRE(verdicts.is_exact);
  REQUIRE(!verdicts.players[0].looks_loaded);
  REQUIRE(verdicts.players[1].looks_loaded);
  REQUIRE(verdicts.players[1].corrected == rational{4, 36 * 36 * 36 * 36});
}
