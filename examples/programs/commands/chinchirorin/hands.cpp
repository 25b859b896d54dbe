// The commands with no money in them.

#include "setup.hpp"

namespace commands::chinchirorin {
namespace {

report::table hands_table(const arguments& given, const std::string& id, const cc::rules& in_force,
                          const cc::dice& thrown) {
  const auto scores = cc::turn_score(thrown, in_force.turn, given.limits());
  report::table table{id, concat("Hands with ", thrown, " dice"), {"hand", "ways", "out of", "probability"}};
  for (const cc::tier& equals : ranking(in_force)) {
    exodds::integer ways;
    for (const cc::score result : equals.scores) ways += scores.weight(result);
    table.rows.push_back(
        {equals.name, rational(ways), rational(scores.total()), chance({ways, scores.total()})});
  }
  return table;
}

std::optional<chart> hands_chart(const arguments& given, const cc::rules& in_force, const cc::dice& thrown) {
  if (!given.wants_chart()) return std::nullopt;
  const std::string throws = in_force.turn.throws ? std::to_string(*in_force.turn.throws) : "unlimited";
  report::bar_chart bars{"Chinchirorin hands",
                         "The chance of each hand, strongest first. Throws in a turn: " + throws};
  for (const cc::dice& drawn : {cc::fair_dice(), thrown == cc::fair_dice() ? cc::shigoro_dice() : thrown}) {
    bars.labels.clear();
    bars.series.push_back({concat(drawn, " dice"), {}});
    for (const auto& row : hands_table(given, "", in_force, drawn).rows) {
      bars.labels.push_back(row.front().text());
      bars.series.back().chances.push_back(row.back().value());
    }
  }
  return bars;
}

} // namespace

answer hands(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "basic");
  const cc::dice thrown = dice_of(given, "--dice");
  return {report::document{"Chinchirorin hands",
                           turn_settings(chosen, {{"dice", to_string(thrown)}}),
                           {hands_table(given, "hands", chosen.in_force, thrown)}},
          hands_chart(given, chosen.in_force, thrown)};
}

answer duel(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "basic");
  const cc::dice mine = dice_of(given, "--dice");
  const cc::dice theirs = dice_of(given, "--against");
  const exodds::odds result = cc::duel(chosen.in_force, mine, theirs, given.limits());
  const std::string pairing = concat(mine, " against ", theirs);
  return {report::document{"Chinchirorin duel",
                           turn_settings(chosen, {{"dice", to_string(mine)}, {"against", to_string(theirs)}}),
                           {report::odds_table("odds", "Dice: " + pairing, result)}},
          odds_chart("Chinchirorin duel", {{pairing, result}})};
}

answer classic(const arguments& given) {
  const cc::dice fair = cc::fair_dice();
  return {report::document{"Chinchirorin",
                           turn_settings({cc::basic, "basic", {}}, {}),
                           {hands_table(given, "hands", cc::basic, fair),
                            hands_table(given, "hands_456", cc::basic, cc::shigoro_dice()),
                            report::odds_table("fair_against_fair", "Fair dice against fair dice",
                                               cc::duel(cc::basic, fair, fair)),
                            report::odds_table("fair_against_456", "Fair dice against 456 dice",
                                               cc::duel(cc::basic, fair, cc::shigoro_dice()))}},
          hands_chart(given, cc::basic, fair)};
}

} // namespace commands::chinchirorin
