#include "commands.hpp"

namespace {

using namespace program;

description describe() {
  const options rules{{"--rules", "basic|specials", "The default is basic"},
                      {"--players", "N", "Seats: 2 to 10, or 2 to 6 with three cards"},
                      {"--cards", "2|3", "Cards dealt to each seat"},
                      {"--play", "plain|special-first", "Which two of three cards every seat plays"},
                      {"--amhaeng-eosa", "on|off", "4Y 7Y beats gwang-ttaeng"},
                      {"--mung-gusa", "on|off", "4Y 9Y forces a redeal up to a ttaeng"},
                      {"--ttaengjabi", "on|off", "3G 7Y beats 1-ttaeng to 9-ttaeng"},
                      {"--gusa", "on|off", "A 4 and a 9 force a redeal up to alli"},
                      {"--mung-gusa-limit", "9|10", "The highest ttaeng that mung-gusa undoes"},
                      {"--any-amhaeng-eosa", "on|off", "Any 4 and 7 count"},
                      {"--any-ttaengjabi", "on|off", "Any 3 and 7 count"},
                      {"--rank-gwang", "on|off", "1G 8G beats 1G 3G"}};
  return {"exodds-sutda",
          "Exact odds for Sutda. Cards are written 8G or 8광.",
          sutda::table,
          {{"hands", "Each hand's ways and probability", "--cards 3", rules, sutda::hands},
           {"table", "Win, draw and lose for each hand, and overall", "--players 5 --rules specials", rules,
            sutda::table},
           {"pairs", "The same for each set of cards; its chart is a heat map",
            "--players 3 --chart equity.svg", rules, sutda::pairs},
           {"odds", "The odds for the cards held so far", "4Y 5T --players 3 --dead '1G 3G' --shown 8Y",
            options{{"held", "CARD", "Your cards", takes::many},
                    {"--dead", "'CARDS'", "Cards out of play", takes::many},
                    {"--shown", "'CARDS'", "What one opponent is known to hold", takes::many}} +
                rules,
            sutda::odds},
           {"showdown", "Who wins, and by which rule", "'3G 7Y' '1T 2Y' '5Y 5T' --rules specials",
            options{{"seats", "'CARDS'", "Each seat's cards", takes::many}} + rules, sutda::showdown},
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

} // namespace

int main(int argc, char** argv) { return program::run(describe, argc, argv); }
