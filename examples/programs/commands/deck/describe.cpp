#include "commands.hpp"

namespace commands {

program deck_program() {
  return {
      "exodds-deck",
      "Exact draw odds for a deck of cards.",
      deck::classic,
      {{"draw",
        "How many copies of one card are drawn",
        "--size 60 --copies 4 --draw 7",
        {{"--size", "N", "Cards in the deck", takes::one_required},
         {"--copies", "K", "Copies of the card", takes::one_required},
         {"--draw", "D", "Cards drawn", takes::one_required}},
        deck::draw},
       {"list",
        "A deck list as it was read",
        "deck.txt",
        {{"file", "FILE", "A deck list in any common format; - is standard input", takes::one_required}},
        deck::list},
       {"ask",
        "The answer to a question, or an overview of the deck",
        "--size 60 --card basic=12 --card pass=4 --card irida=4 --game pokemon --turn 1 'pass or (irida and "
        "pass in deck)'",
        {{"question", "'QUESTION'",
          "Such as 'land = 2..4', 'each(a, b)', 'a given b' or 'count a in prizes'"},
         {"--list", "FILE", "A deck list; - is standard input"},
         {"--size", "N", "Cards in the deck; those not named are 'other'"},
         {"--card", "NAME=COPIES", "A card in the deck; with a list, copies to add", takes::many},
         {"--set", "NAME=COPIES", "Change how many copies the deck has of a card", takes::many},
         {"--group", "'NAME=card;card'", "A set of cards or groups; 'not GROUP' is everything else",
          takes::many},
         {"--draw", "N", "Set-up: draw this many"},
         {"--game", "pokemon|mtg|ygo", "Set-up: this game's; with a list, the default is the list's game"},
         {"--turn", "T|A..B", "The turn, or turns for a curve; 0 is the opening hand"},
         {"--second", "", "mtg, ygo: go second, and draw on turn 1", takes::nothing},
         {"--no-mulligan", "", "pokemon: keep a hand with no Basic", takes::nothing},
         {"--keep", "'COND'", "mtg: which seven cards to keep"},
         {"--mulligans", "N", "mtg: the most mulligans taken"},
         {"--bottom", "'GROUP;GROUP'", "mtg: what to put under first"},
         {"--hand", "NAME=COPIES", "Mid-game: cards known to be in hand", takes::many},
         {"--gone", "NAME=COPIES", "Mid-game: cards known to have left the deck", takes::many},
         {"--then", "'STEPS'", "Steps to run after the last draw"},
         {"--steps", "FILE", "The same from a file"},
         {"--vary", "NAME=A..B", "A curve by the copies of this card"},
         {"--filler", "GROUP", "What --vary swaps for them; the default is 'other'"},
         {"--target", "P", "Name the points of a curve that reach this chance"}},
        deck::ask}}};
}

} // namespace commands
