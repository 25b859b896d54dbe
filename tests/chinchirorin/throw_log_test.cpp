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

TEST_CASE("a row counts as often as its count says") {
  REQUIRE(players_in("player,dice,Count\nAnn,456,4\nBo,124,30\nCy,111,0\nAnn,125,2.0") == "Ann 6 4|Bo 30 0");
  REQUIRE(players_in("n,player,dice\n1,A,456\n1,B,125\n2,A,456") == "A 2 2|B 1 0");
  for (const auto& [log, words] : std::vector<std::pair<std::string, std::string>>{
           {"player,dice,n\nA,456,30", "name it 'count'"},
           {"player,dice,count\nA,456,", "line 2: the column 'count' is empty"},
           {"player,dice,count\nA,456,1.2E+03", "may have rounded"},
           {"player,dice,count,times\nA,456,1,2", "rename one"},
           {"count,player,dice\n1,A,456\n2,A,456\n3,A,456\n4,A,456\n5,A,456\n6,A,456", "numbers the rows"}}) {
    const std::string &bytes = log, &expected = words;
    REQUIRE_REFUSED(bad_input, expected, players_in(bytes));
  }
  REQUIRE_REFUSED(over_budget, "budget", players_in("player,dice,count\nA,456,1000000000000"));
}

TEST_CASE("any bias of faces or hands looks loaded, and is named") {
  const auto biases_of = [](const std::vector<chinchirorin::roll>& cycle) {
    std::vector players{chinchirorin::throw_record("A")};
    for (std::size_t i = 0; i < 30; ++i) players[0].add(cycle[i % cycle.size()]);
    const chinchirorin::throw_verdict verdict = judge_throws(players).players[0];
    std::vector<std::string> names;
    for (const chinchirorin::bias& one : verdict.biases) names.push_back(one.what);
    REQUIRE(verdict.looks_loaded == !names.empty());
    return text::join(names, "|");
  };
  REQUIRE(biases_of({{1, 1, 1}}) == "face 1|face 2|face 3|face 4|face 5|face 6|hand none|hand 111");
  REQUIRE(biases_of({{1, 2, 4}, {3, 5, 6}}) == "hand none"); // every face as often as it should be
}

TEST_CASE("fair dice look loaded no more often than alpha") {
  // Every log of two throws, with its exact chance.
  const auto fair = rolls(chinchirorin::fair_dice()).transform([](chinchirorin::roll thrown) {
    std::array faces{thrown.first, thrown.second, thrown.third};
    std::sort(faces.begin(), faces.end());
    return chinchirorin::roll{faces[0], faces[1], faces[2]};
  });
  const chinchirorin::throw_record blank("A");
  const auto corrected = combine(fair, fair, [&](chinchirorin::roll first, chinchirorin::roll second) {
    std::vector players{blank};
    players[0].add(first);
    players[0].add(second);
    return judge_throws(players).players[0].corrected;
  });
  REQUIRE(corrected.at_most({1, 20}) > 0);
  for (const rational& alpha : corrected.outcomes()) REQUIRE(corrected.at_most(alpha) <= alpha);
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
  REQUIRE(verdicts.players[1].corrected == rational{8, 36 * 36 * 36 * 36});
}

TEST_CASE("a count is known by its name, and told from a numbering of the throws") {
  const auto throws_in = [](const std::string& log) {
    std::istringstream in(log);
    text::line_reader lines(in);
    return chinchirorin::read_throw_log(lines).players.front().evidence.observations();
  };
  for (const char* name : {"times thrown", "How many", "times_seen"})
    REQUIRE(throws_in(text::concat("player,dice,", name, "\nA,456,60\nA,123,2")) == 62);
  for (const char* name : {"number", "#", "No. of throws"})
    REQUIRE_REFUSED(bad_input, "name it 'count'",
                    throws_in(text::concat("player,dice,", name, "\nA,456,60")));
  std::string by_player = "player,dice,count\n", by_turn = by_player;
  for (int row = 0; row < 12; ++row) {
    by_player += text::concat(row % 2 == 0 ? 'A' : 'B', ",125,", row / 2 + 1, '\n');
    by_turn += text::concat("A,125,", row % 3 + 1, '\n');
  }
  for (const std::string& log : {by_player, by_turn})
    REQUIRE_REFUSED(bad_input, "runs 1, 2, 3", throws_in(log));
}
