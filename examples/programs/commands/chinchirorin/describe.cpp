#include "../rule_options.hpp"
#include "commands.hpp"

#include <exodds/chinchirorin/settings.hpp>

namespace commands {

program chinchirorin_program() {
  namespace cc = commands::chinchirorin;
  const options each_rule = options_for(exodds::chinchirorin::rule_options());
  const auto rule_options = [&](const std::string& usual) {
    const std::string presets = text::join(exodds::chinchirorin::preset_names, ", ");
    return options{{"--rules", "NAME", concat("One of ", presets, "; the default is ", usual)}} + each_rule;
  };
  const option dice{"--dice", "DICE", "fair, 456, or six weights such as 1,1,1,1,1,2; join three with +"};
  const options sides{dice, {"--banker-dice", "DICE", "The banker's dice"}};
  const options with_banker = sides + rule_options("japanese");
  const option alpha{"--alpha", "P", "The level of the test; the default is 1%"};
  const option cheat_rate{"--cheat-rate", "P", "The share of throws made with 456 dice; the default is 1/10"};
  const options compared =
      sides +
      options{
          {"--rules", "NAME", "A rule set to compare; the default is all that have a banker", takes::many}} +
      each_rule;
  return {
      "exodds-chinchirorin",
      "Exact odds for Chinchirorin and Cee-lo.",
      cc::classic,
      {{"hands", "Each hand's ways and probability", "--dice 456", options{dice} + rule_options("basic"),
        cc::hands},
       {"duel", "Win, draw and lose between two sets of dice", "--against 456 --throws 3",
        options{dice, {"--against", "DICE", "The other side's dice"}} + rule_options("basic"), cc::duel},
       {"round", "The payoffs of a round against a banker", "--rules japanese --players 3",
        options{{"--players", "N", "Players who face the banker's one hand, each with --dice"},
                {"--player", "DICE[@STAKE]", "One player; repeat it in place of --players", takes::many}} +
            with_banker,
        cc::round},
       {"pot", "Each seat's chance of the pot", "--seat fair --seat fair --seat 456",
        options{{"--seat", "DICE", "One seat's dice; give 2 to 20", takes::many}} + rule_options("ceelo-pot"),
        cc::pot},
       {"strategy", "What to keep under free rethrows", "--rules japanese", with_banker, cc::strategy},
       {"ruin", "The chance of losing a bankroll before reaching a goal",
        "--rules japanese --bankroll 10 --goal 20",
        options{{"--bankroll", "A", "Units at the start", takes::one_required},
                {"--goal", "B", "Stop at this many or more", takes::one_required},
                {"--rounds", "N", "Also show the bankroll after this many rounds"}} +
            with_banker,
        cc::ruin},
       {"compare", "Rule sets side by side", "--rules japanese --rules kaiji", compared, cc::compare},
       {"cheat", "The banker's gain from slipping in 456 dice", "--rules kaiji", with_banker, cc::cheat},
       {"rules", "The rules in force, as a file for --config", "--rules kaiji --pay 111=10 > house.toml",
        rule_options("japanese"), cc::rules},
       {"check",
        "Whose dice look loaded, from a log of throws",
        "throws.csv --cheat-rate 1/10",
        {{"log", "FILE",
          "A table with player, and dice or d1, d2, d3, and perhaps count; - is standard input",
          takes::one_required},
         cheat_rate,
         alpha,
         {"--by", "COLUMN", "Split each player's throws by this column"}},
        cc::check},
       {"throws-needed",
        "How many throws it takes to catch a cheat",
        "--cheat-rate 1/10 --alpha 1% --power 95%",
        {cheat_rate, alpha, {"--power", "P", "The chance of catching the cheat; the default is 95%"}},
        cc::throws_needed}}};
}

} // namespace commands
