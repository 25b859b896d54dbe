#include "commands.hpp"

#include <exodds/dice/notation.hpp>

namespace commands {

program dice_program() {
  const options reading{
      {"--dialect", "SITE",
       text::join(exodds::dice::dialect_names, ", ") + "; needed only where they disagree"},
      {"--depth", "N", "The most extra rolls of an exploding die; without it there is no limit"}};
  const options answering{{"--vary", "NAME=A..B",
                           "A row for each value of a name, as in 'd20 + 5 >= AC'; given twice, a grid",
                           takes::many},
                          {"--exact", "", "Refuse where a figure would be a proven decimal", takes::nothing}};
  const options show =
      answering +
      options{{"--show", "VIEW", "What bars and charts show: exactly (the default), at-least or at-most"},
              {"--summary", "", "One row for each: mean, standard deviation, least, median and most",
               takes::nothing},
              {"--transpose", "", "Side by side, with one row for each outcome", takes::nothing},
              {"--names", "WORDS",
               "Words for outcomes, as in '0=miss;1=hit' or '..6=miss;7..9=weak;10..=strong'"}};
  const options for_odds =
      options{{"expressions", "EXPR", "Dice, such as 4d6kh3 or '2d20kh + 4 >= 15'", takes::many}} + reading +
      show;
  return {"exodds-dice",
          "Exact odds for dice notation and AnyDice programs.",
          dice::odds_or_classic,
          {{"odds", "Each total's chance; also with no command", "4d6kh3 3d6 --show at-least", for_odds,
            dice::odds},
           {"versus", "Win, draw and lose between two rolls", "'d20 + 5' 2d20kh",
            options{{"first", "EXPR", "The roll whose chances are given", takes::one_required},
                    {"second", "EXPR", "The roll that it must beat", takes::one_required}} +
                reading + answering,
            dice::versus},
           {"run", "The outputs of an AnyDice program", "attack.txt --chart attack.svg",
            options{{"program", "FILE", "- is standard input", takes::one_required}} + show, dice::run}},
          for_odds,
          true};
}

} // namespace commands
