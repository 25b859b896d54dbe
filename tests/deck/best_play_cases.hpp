#pragma once

// Real questions about best play, for the tests and the benchmark.

#include <exodds/deck.hpp>

#include <string>
#include <vector>

namespace best_play_cases {

using exodds::deck::decklist;

struct solved_case {
  std::string name;
  decklist cards;
  std::string steps, question;
  std::string value; ///< From a separate enumeration in exact fractions.

  [[nodiscard]] exodds::deck::scenario scenario() const {
    return exodds::deck::scenario(cards, exodds::deck::parse_steps(steps));
  }
};

inline std::vector<solved_case> all() {
  return {{"pot_and_bottom", decklist(40, {{"a", 6}, {"b", 5}, {"pot", 3}}),
           "draw 5; card pot once pot { look 6 choose 1 any rest to bottom }; play", "a and b",
           "3982339657/10171926336"},
          {"goblin_and_finder",
           decklist(40, {{"a", 3}, {"b", 4}, {"finder", 3}, {"goblin", 3}}).with_group("piece", {"a", "b"}),
           "draw 5; card goblin { draw 1 }; card finder once f { choose 1 piece from deck to hand }; play",
           "a and b", "15826/48433"},
          {"pot_and_brick", decklist(40, {{"a", 5}, {"brick", 2}, {"pot", 3}}),
           "draw 5; card pot once pot { draw 2 }; play", "a and not brick", "5722169/13050492"},
          {"draw_or_look", decklist(40, {{"a", 4}, {"b", 4}}),
           "draw 5; either { draw 2 } or { look 4 choose 1 any }", "a and b", "29333201/76904685"},
          {"opt", decklist(60, {{"land", 18}, {"opt", 4}, {"threat", 6}}),
           "draw 7; card opt once mana { draw 1 to seen; either { choose exactly 1 any from seen to top of "
           "deck } or { move all from seen to bottom }; draw 1 }; repeat 2 { play; draw 1 }",
           "land >= 3 and threat", "3631104654629/9054674879250"},
          {"brainstorm_and_fetch", decklist(60, {{"land", 20}, {"storm", 4}, {"fetch", 4}, {"threat", 3}}),
           "draw 7; card storm once storm { draw 3; choose exactly 2 any from hand to top of deck }; card "
           "fetch once fetch { choose 1 land from deck to hand }; play; draw 2",
           "land >= 3 and threat >= 2", "21591555551081/480636925733250"},
          {"tron_mulligans", decklist(60, {{"mine", 4}, {"plant", 4}, {"tower", 4}}),
           "draw 7; either { } or { move all from hand to deck; draw 7; either { choose exactly 1 any from "
           "hand to bottom } or { move all from hand to deck; draw 7; either { choose exactly 2 any from "
           "hand to bottom } or { move all from hand to deck; draw 7; choose exactly 3 any from hand to "
           "bottom } } }; draw 2",
           "mine and plant and tower", "1096969732672105089750768823/4745899133687699464447488375"},
          {"coin_flip_ball", decklist(60, {{"basic", 10}, {"target", 2}, {"ball", 4}}),
           "draw 7 until basic; draw 6 to prizes; draw 1; card ball { flip { choose 1 target from deck to "
           "hand } }; play",
           "target", "65782797541/157820973024"},
          {"draw_up_to_six", decklist(60, {{"basic", 9}, {"target", 3}, {"fill", 3}}),
           "draw 7 until basic; draw 6 to prizes; draw 1; move 1 basic from hand to active; card basic to "
           "bench { }; card fill once supporter { draw up to 6 }; play",
           "target", "44319615469/129394113875"},
          {"ultra_and_research", decklist(60, {{"basic", 12}, {"target", 2}, {"ultra", 4}, {"research", 3}}),
           "draw 7 until basic; draw 6 to prizes; draw 1; move 1 basic from hand to active; card ultra if "
           "any >= 2 { choose exactly 2 any from hand to discard; choose 1 target from deck to hand }; card "
           "research once supporter { move all from hand to discard; draw 7 }; play",
           "target", "89004583824067/133838089529144"},
          {"judge", decklist(60, {{"basic", 12}, {"target", 1}, {"judge", 4}}),
           "draw 7 until basic; draw 6 to prizes; draw 1; move 1 basic from hand to active; card judge once "
           "supporter { move all from hand to deck; draw 4 }; repeat 2 { play; draw 1 }",
           "target", "28036860878207742761/145704188784892537800"},
          {"gear_and_finder", decklist(60, {{"basic", 8}, {"target", 2}, {"gear", 2}, {"finder", 3}}),
           "draw 7 until basic; draw 6 to prizes; draw 1; card gear { look 7 choose 1 finder }; card finder "
           "once supporter { choose 1 target from deck to hand }; play",
           "target", "5674410116611713137/10472359029692560000"}};
}

/// A Stage 2 deck with twelve names, before its turns.
inline exodds::deck::scenario stage_two_deck(const std::string& turns, bool plays_gear = true) {
  const decklist cards = decklist(60, {{"starter", 4},
                                       {"spare", 2},
                                       {"evolved", 4},
                                       {"candy", 4},
                                       {"ultra", 4},
                                       {"nest", 4},
                                       {"poffin", 4},
                                       {"gear", 3},
                                       {"arven", 4},
                                       {"research", 1},
                                       {"iono", 2}})
                             .with_group("basic", {"starter", "spare"})
                             .with_group("pokemon", {"starter", "evolved"})
                             .with_group("supporter", {"arven", "research", "iono"})
                             .with_group("item", {"candy", "ultra", "nest", "poffin", "gear"});
  const std::string effects = R"(
    card starter to bench { }
    card nest { choose 1 starter from deck to bench }
    card poffin { choose 1 starter from deck to bench }
    card ultra if any >= 2 { choose exactly 2 any from hand to discard; choose 1 pokemon from deck to hand }
    card arven once supporter { choose 1 item from deck to hand }
    card research once supporter { move all from hand to discard; draw 7 }
    card iono once supporter { move all from hand to bottom; draw 6 }
  )";
  const std::string gear = plays_gear ? "card gear { look 7 choose 1 supporter }\n" : "";
  return exodds::deck::scenario(cards, exodds::deck::pokemon({.turn = 1}))
      .then(exodds::deck::parse_steps((turns.starts_with("play") ? effects + gear : "") +
                                      "move 1 basic from hand to bench\n" + turns));
}

inline exodds::deck::estimate turn_two(const exodds::deck::sampling& games) {
  return estimate_of(stage_two_deck("play; move all from bench to ready; draw 1; play"),
                     exodds::deck::parse_question("starter in ready and evolved and candy"), games);
}

/// The first turn by a fixed policy. Each draw of a new hand leaves cards that only some zones tell apart.
inline exodds::rational turn_one_by_policy() {
  return stage_two_deck(R"(
    move all starter from hand to bench
    if gear and not supporter { move 1 gear from hand to discard; look 7 take supporter }
    if not starter in bench and nest { move 1 nest from hand to discard; move 1 starter from deck to bench }
    if not starter in bench and poffin { move 1 poffin from hand to discard; move 1 starter from deck to bench }
    if arven {
      if not candy { move 1 candy from deck to hand } else { move 1 ultra from deck to hand }
    } else {
      if not (starter in bench and candy and (evolved or ultra)) {
        if research { move all from hand to discard; draw 7 }
        else { if iono { move 1 iono from hand to discard; move all from hand to bottom; draw 6 } }
      }
    }
    move all starter from hand to bench
    if not starter in bench and (nest or poffin) { move 1 starter from deck to bench }
  )")
      .chance(exodds::deck::parse_condition("starter in bench and candy and (evolved or ultra)"));
}

} // namespace best_play_cases
