#include "commands.hpp"

namespace commands {
namespace {

options fact_options() {
  return {{"--card-data", "FILE|FOLDER",
           "Public card files of PokemonTCG, Scryfall or YGOPRODeck; the default is $EXODDS_CARD_DATA",
           takes::many, "EXODDS_CARD_DATA"},
          {"--line", "'A>B>C'", "pokemon: an evolution line, from the Basic up", takes::many},
          {"--blank", "NAME|unknown",
           "A card that is in no group and does nothing; unknown is each that nothing describes",
           takes::many},
          {"--commander", "NAME", "The commander of a list that does not mark it; twice for partners",
           takes::many}};
}

std::function<answer(const arguments&)> advised(answer (*command)(const arguments&)) {
  return [command](const arguments& given) { return deck::with_advice(given, command); };
}

/// What every command that asks about a deck takes, after its question and its list.
options deck_options() {
  return fact_options() +
         options{
             {"--size", "N", "Cards in the deck; those not named are 'other'"},
             {"--any-size", "", "Answer for a list whatever its size", takes::nothing},
             {"--card", "NAME=COPIES", "A card in the deck; with a list, one that it lacks", takes::many},
             {"--set", "NAME=COPIES", "Change how many copies the deck has of a card", takes::many},
             {"--group", "'NAME=card;card'", "A set of cards or groups; 'not GROUP' is everything else",
              takes::many},
             {"--draw", "N", "Set-up: draw this many"},
             {"--game", "pokemon|mtg|ygo|commander",
              "Set-up: this game's; with a list, the default is the list's game"},
             {"--turn", "T|A..B", "The turn, or turns for a curve; 0 is the opening hand"},
             {"--first", "", "Go first, which is the default; with --second, ask answers for both",
              takes::nothing},
             {"--second", "",
              "Go second: in mtg and ygo draw on turn 1, and in pokemon play a Supporter then",
              takes::nothing},
             {"--play", "", "Play each turn as well as can be, with the cards' effects; implies --estimate",
              takes::nothing},
             {"--no-mulligan", "", "pokemon: keep a hand with no Basic", takes::nothing},
             {"--keep", "'COND'", "mtg: which seven cards to keep"},
             {"--keep-first", "'COND'", "mtg: the same for the first hand, such as Commander's free one"},
             {"--mulligans", "N", "mtg: the most mulligans taken"},
             {"--bottom", "'GROUP;GROUP'", "mtg: what to put under first; then it is whatever is best"},
             {"--best-mulligan", "", "mtg: choose what to keep and put under, and list the hands to keep",
              takes::nothing},
             {"--hand", "NAME=COPIES",
              "Mid-game: cards known to be in hand; with --play, in the opening hand", takes::many},
             {"--gone", "NAME=COPIES", "Mid-game: cards known to have left the deck", takes::many},
             {"--before", "'T: STEPS'", "With --play: steps just before turn T, such as the opponent's Iono",
              takes::many},
             {"--then", "'STEPS'",
              "Steps to run after the last draw; choices in them are played as well as can be"},
             {"--steps", "FILE", "The same from a file; with --play, its cards replace the built-in ones"},
             {"--exact", "", "An exact answer or a refusal; this is the default", takes::nothing},
             {"--estimate", "", "An exact answer if that is quick, and otherwise an estimate",
              takes::nothing},
             {"--games", "N", "Always an estimate, from this many games; --estimate plays 100000"},
             {"--practice", "TIMES",
              "An estimate's plan practises this many times as long as it takes to level off"},
             {"--seed", "S", "Of an estimate's shuffles; the default is 1"},
             {"--threads", "N", "For an estimate, which they do not change; the default is every core"}};
}

} // namespace

program deck_program() {
  const std::string question_help =
      "Such as 'land = 2..4', 'each(a, b)', 'a can attack', 'cast a', 'a given b' or 'count a in prizes'";
  const option question{"question", "'QUESTION'", question_help, takes::one_required};
  const option list{"--list", "FILE", "A deck list; - is standard input"};
  const std::string zard = "--card-data cards/ --play --turn 2 '\"Charizard ex\" can attack'";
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
       {"list", "A deck list as it was read", "deck.txt",
        options{
            {"file", "FILE", "A deck list in any common format; - is standard input", takes::one_required}} +
            fact_options(),
        deck::list},
       {"ask", "The answer to a question, or an overview of the deck",
        "--size 60 --card basic=12 --card pass=4 --card irida=4 --game pokemon --turn 1 'pass or (irida and "
        "pass in deck)'",
        options{{"question", "'[NAME:] QUESTION'", question_help + "; several give a row each", takes::many},
                list} +
            deck_options() +
            options{{"--vary", "NAME=A..B", "A curve by the copies of this card; twice, a grid", takes::many},
                    {"--filler", "GROUP", "What --vary swaps for them; the default is 'other'"},
                    {"--target", "P", "Name the points of a curve that reach this chance"}},
        advised(deck::ask)},
       {"compare", "Lists side by side, with their differences", "--list old.txt --list new.txt " + zard,
        options{question,
                {"--list", "FILE", "A deck list; give two or more", takes::many},
                {"--set-first", "NAME=COPIES", "As --set, for the first list alone", takes::many}} +
            deck_options(),
        advised(deck::compare)},
       {"tune", "The best counts of some cards, at the same deck size",
        "--list zard.txt --slot 'Nest Ball=1..4' --slot 'Ultra Ball=1..4' " + zard,
        options{question,
                list,
                {"--slot", "NAME=A..B", "A card whose count may change", takes::many},
                {"--filler", "GROUP",
                 "What makes room; the default is 'other', or in a list only the other slots"}} +
            deck_options(),
        advised(deck::tune)},
       {"swaps", "What one more or one fewer of each card is worth", "--list zard.txt " + zard,
        options{question,
                list,
                {"--filler", "GROUP",
                 "What is swapped; the default is 'other', or in a list the card that matters least"}} +
            deck_options(),
        advised(deck::swaps)},
       {"effects",
        "The effects that --play uses: built in, or read from a card's text",
        "'Ultra Ball'",
        {{"card", "CARD", "Only this card's"},
         {"--game", "pokemon|mtg|ygo", "Only this game's"},
         fact_options().front()},
        deck::effects}}};
}

} // namespace commands
