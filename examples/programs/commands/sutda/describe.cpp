#include "../rule_options.hpp"
#include "commands.hpp"

namespace commands {

program sutda_program() {
  const options rules =
      options{{"--rules", "basic|specials", "The default is basic"},
              {"--play", "plain|special-first", "Which two of three cards every seat plays"}} +
      options_for(exodds::sutda::rule_options());
  return {
      "exodds-sutda",
      "Exact odds for Sutda. Cards are written 8G or 8광.",
      sutda::table,
      {{"hands", "Each hand's ways and probability", "--cards 3", rules, sutda::hands},
       {"table", "Win, draw and lose for each hand, and overall", "--players 5 --rules specials", rules,
        sutda::table},
       {"pairs", "The same for each set of cards; its chart is a heat map", "--players 3 --chart equity.svg",
        rules, sutda::pairs},
       {"odds", "The odds for the cards held so far", "4Y 5T --players 3 --dead '1G 3G' --shown 8Y",
        options{{"held", "CARD", "Your cards", takes::many},
                {"--dead", "'CARDS'", "Cards out of play", takes::many},
                {"--shown", "'CARDS'", "What one opponent is known to hold", takes::many}} +
            rules,
        sutda::odds},
       {"showdown", "Who wins, and by which rule", "'3G 7Y' '1T 2Y' '5Y 5T' --rules specials",
        options{{"seats", "'CARDS'", "Each seat's cards", takes::many}} + rules, sutda::showdown},
       {"bet", "When to bet, bluff and die, between two seats", "'3T 4T' --after half",
        options{{"held", "CARD", "Your cards, in the order dealt; without them, every hand", takes::many},
                {"--after", "'MOVES'", "The moves so far, such as 'check half'"},
                {"--sizes", "LIST", "Any of pping, ttadang, quarter, half and full; the default is half"},
                {"--cap", "N", "The most bets and raises in a round; the default is 2"},
                {"--rounds", "1|2", "With 2, there is a round after each card"},
                {"--stack", "N", "The most that a seat can pay, the ante included; the default is unlimited"},
                {"--no-check-raise", "", "A seat that has checked may only die or call", takes::nothing},
                {"--gap", "G", "How far apart the value's bounds may be; the default is 1/100000"}} +
            rules,
        sutda::bet},
       {"rules", "The rules in force, as a file for --config", "--rules specials --gusa off > house.toml",
        rules, sutda::rules},
       {"check", "A record of games against the exact odds", "--wins 484 --games 1000",
        options{{"record", "FILE", "A table with cards or hand, and result; or with hand, dealt, wins"},
                {"--wins", "K", "Games won, in place of a record"},
                {"--games", "N", "Games played"},
                {"--alpha", "P", "The level of the test; the default is 5%"}} +
            rules,
        sutda::check}}};
}

} // namespace commands
