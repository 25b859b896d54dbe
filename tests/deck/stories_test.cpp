// What an estimate tells of its games: how some were won, and why the others failed.

#include "invented_cards.hpp"
#include "invented_magic.hpp"
#include "support.hpp"

namespace stories_test {

using words = std::vector<std::string>;

deck::play_guide<deck::estimate> guide_to(const std::vector<deck::card>& cards, const deck::turn_setup& setup,
                                          const std::string& text) {
  const deck::question asked = deck::parse_question(text);
  return estimate_how_to_play(play_turns(deck::decklist(cards), setup, asked).game, asked, 0,
                              {.games = 20'000, .threads = 2});
}

/// `of_all_games` must name every cause.
void require_causes(const deck::play_guide<deck::estimate>& guide,
                    const std::map<std::string, rational>& of_all_games) {
  rational lost;
  for (const auto& item : of_all_games) lost += item.second;
  for (const auto& [cause, share] : guide.failures) {
    INFO(cause << ": " << share);
    REQUIRE(of_all_games.contains(cause));
    REQUIRE(std::abs(share.value - to_double(of_all_games.at(cause) / lost)) <= share.high - share.low);
  }
  REQUIRE(guide.failures.size() == of_all_games.size());
}

TEST_CASE("sample games tell each draw and move of a game that succeeded") {
  const deck::scenario played(
      deck::decklist({{"ball", 1}, {"goal", 1}, {"junk", 30}}),
      deck::parse_steps("move 1 ball from deck to hand; move 1 goal from deck to discard; draw 2;"
                        "card ball { draw 1; choose 1 goal from discard to hand }; play"));
  const auto samples = estimate_how_to_play(played, {deck::has("goal")}, 0, {.games = 100}).samples;
  REQUIRE(samples.size() == 3);
  for (const deck::sample_game& game : samples) {
    REQUIRE(game.turns.size() == 2);
    REQUIRE((game.turns[0].turn == 0 && game.turns[0].drawn == "2 junk"));
    REQUIRE(game.turns[1].turn == 1);
    REQUIRE(game.turns[1].moves == words{"play ball", "draw 1 junk", "choose goal to hand"});
  }
  REQUIRE(estimate_how_to_play(played, {deck::has("junk", "discard")}, 0, {.games = 100}).samples.empty());
}

TEST_CASE("a sample game has each turn, the cards' own names, and only the moves that it needed") {
  using namespace invented;
  const deck::turn_setup setup{.game = deck::card_game::magic,
                               .turn = 3,
                               .facts = {spell("Beast", "creature", "{1}{G}"),
                                         spell("Idol", "artifact", "{0}", "{T}: Add {R}."),
                                         land("Grove", "{T}: Add {G}."), land("Glade", "{T}: Add {G}."),
                                         spell("Dud", "creature", "{9}"), spell("Flop", "creature", "{9}")},
                               .opening = deck::parse_steps("move 1 Beast from deck to hand; draw 4")};
  const auto samples =
      guide_to({{"Beast", 1}, {"Idol", 3}, {"Grove", 3}, {"Glade", 3}, {"Dud", 5}, {"Flop", 5}}, setup,
               "cast Beast")
          .samples;
  REQUIRE(samples.size() == 3);
  for (const deck::sample_game& game : samples) {
    std::string drawn;
    words moves;
    int turn = -1;
    for (const deck::sample_turn& one : game.turns) {
      REQUIRE(one.turn > std::exchange(turn, one.turn));
      drawn += one.drawn + ", ";
      for (const std::string& move : one.moves) {
        INFO(move << " after " << drawn);
        REQUIRE((move == "cast Beast" || drawn.find(move.substr(move.find(' ')) + ',') != std::string::npos));
        moves.push_back(move);
      }
    }
    INFO(drawn << text::join(moves, "; "));
    REQUIRE(drawn.find_first_of("/\x01") == std::string::npos);
    REQUIRE(moves.size() == 3);
  }
}

TEST_CASE("a failed game of Magic lacked the card, the lands or the colours") {
  const deck::turn_setup setup{
      .game = deck::card_game::magic,
      .turn = 2,
      .facts = {invented::spell("Beast", "creature", "{G}{G}"), invented::spell("Dud", "creature", "{9}")},
      .opening = deck::parse_steps("move 1 Forest from deck to hand; draw 1")};
  // Two of the other six cards are seen. With Beast, the second is a Forest, one of two Islands, or one of
  // two Duds.
  require_causes(guide_to({{"Beast", 1}, {"Forest", 2}, {"Island", 2}, {"Dud", 2}}, setup, "cast Beast"),
                 {{"Beast was not drawn", {10, 15}},
                  {"the wrong colours for Beast", {2, 15}},
                  {"too few lands for Beast", {2, 15}}});
}

TEST_CASE("a failed game of Pokémon lacked a card, a Basic or the Energy") {
  using namespace invented;
  const auto causes_with = [](const std::string& opening, const std::vector<deck::card>& cards,
                              const std::string& goal) {
    const deck::turn_setup setup{.turn = 2,
                                 .facts = {basic("Pup"),
                                           basic("Cat"),
                                           pokemon("Hound", {"stage1"}, 1, {{"Bite", "R"}}, "", {"Pup"}),
                                           {"Dud"}},
                                 .opening = deck::parse_steps(opening)};
    return guide_to(cards, setup, goal);
  };
  // One of six cards is a prize, and two are drawn.
  require_causes(causes_with("move 1 Pup from deck to hand; draw 1 to prizes",
                             {{"Pup", 1}, {"Hound", 1}, {"Dud", 5}}, "Hound in board"),
                 {{"Hound was prized", {1, 6}}, {"Hound was not found", {3, 6}}});
  require_causes(
      causes_with("move 1 Cat from deck to hand; move 1 Hound from deck to hand; draw 1 to prizes",
                  {{"Cat", 1}, {"Pup", 1}, {"Hound", 1}, {"Dud", 5}}, "Hound in board"),
      {{"the Basic of Hound was prized", {1, 6}}, {"no Basic in time to evolve into Hound", {4, 6}}});
  require_causes(causes_with("move 1 Pup from deck to hand; move 1 Hound from deck to hand",
                             {{"Pup", 1}, {"Hound", 1}, {"Fire Energy", 1}, {"Dud", 5}}, "Hound can attack"),
                 {{"too little Energy on Hound", {4, 6}}});
}

TEST_CASE("a cause does not depend on how the plan played a game that it could not win") {
  using namespace invented;
  // There are always three lands, so they are never too few.
  const deck::turn_setup magic{
      .game = deck::card_game::magic,
      .turn = 3,
      .facts = {spell("Beast", "creature", "{1}{G}{U}"), spell("Dud", "creature", "{9}")},
      .opening = deck::parse_steps("move 1 Beast from deck to hand; move 3 Forest from deck to hand")};
  require_causes(guide_to({{"Beast", 1}, {"Forest", 3}, {"Island", 1}, {"Dud", 9}}, magic, "cast Beast"),
                 {{"the wrong colours for Beast", 1}});
  // Imp can always be summoned, though that wins nothing without the Gem.
  const deck::turn_setup duel{.game = deck::card_game::yugioh,
                              .facts = {monster("Imp", 4), monster("Gem", 8), monster("Dud", 8)},
                              .opening = deck::parse_steps("move 1 Imp from deck to hand; draw 1")};
  require_causes(guide_to({{"Imp", 1}, {"Gem", 1}, {"Dud", 3}}, duel, "Imp in board and Gem"),
                 {{"Gem was not found", 1}});
  const deck::turn_setup first{.facts = {basic("Pup"), {"Dud"}}};
  require_causes(guide_to({{"Pup", 10}, {"Fire Energy", 10}}, first, "Pup can attack"),
                 {{"the first player may not attack on turn 1", 1}});
}

} // namespace stories_test
