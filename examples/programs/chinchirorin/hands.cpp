// The commands with no money in them.

#include "shared.hpp"

namespace program::chinchirorin {
namespace {

report::table hands_table(const std::string& id, const cc::rules& in_force, const cc::dice& thrown) {
  const auto scores = cc::turn_score(thrown, in_force.turn);
  report::table made{id, concat("Hands with ", thrown, " dice"), {"hand", "ways", "out of", "probability"}};
  for (const cc::tier& equals : ranking(in_force)) {
    exodds::integer ways;
    for (const cc::score result : equals.scores) ways += scores.weight(result);
    made.rows.push_back(
        {equals.name, rational(ways), rational(scores.total()), chance({ways, scores.total()})});
  }
  return made;
}

std::string hands_chart(const cc::rules& in_force, const cc::dice& thrown) {
  const std::string throws = in_force.turn.throws ? std::to_string(*in_force.turn.throws) : "unlimited";
  report::bar_chart chart{"Chinchirorin hands",
                          "The chance of each hand, strongest first. Throws in a turn: " + throws};
  for (const cc::dice& drawn : {cc::fair_dice(), thrown == cc::fair_dice() ? cc::shigoro_dice() : thrown}) {
    chart.labels.clear();
    chart.series.push_back({concat(drawn, " dice"), {}});
    for (const auto& row : hands_table("", in_force, drawn).rows) {
      chart.labels.push_back(row.front().text());
      chart.series.back().chances.push_back(row.back().value());
    }
  }
  return to_svg(chart);
}

} // namespace

answer hands(const arguments& given) {
  const named_rules chosen = rules_of(given, "basic");
  const cc::dice thrown = dice_of(given, "--dice");
  return {{"Chinchirorin hands",
           chosen.turn_with({{"dice", to_string(thrown)}}),
           {hands_table("hands", chosen.in_force, thrown)}},
          [=] { return hands_chart(chosen.in_force, thrown); }};
}

answer duel(const arguments& given) {
  const named_rules chosen = rules_of(given, "basic");
  const cc::dice mine = dice_of(given, "--dice");
  const cc::dice theirs = dice_of(given, "--against");
  const exodds::odds result = cc::duel(chosen.in_force, mine, theirs);
  const std::string pairing = concat(mine, " against ", theirs);
  return {{"Chinchirorin duel",
           chosen.turn_with({{"dice", to_string(mine)}, {"against", to_string(theirs)}}),
           {report::odds_table("odds", "Dice: " + pairing, result)}},
          [=] {
            return odds_chart("Chinchirorin duel", {{pairing, result}});
          }};
}

answer classic(const arguments& /*given*/) {
  const cc::dice fair = cc::fair_dice();
  return {{"Chinchirorin",
           named_rules{"basic", cc::basic}.turn_with({}),
           {hands_table("hands", cc::basic, fair), hands_table("hands_456", cc::basic, cc::shigoro_dice()),
            report::odds_table("fair_against_fair", "Fair dice against fair dice",
                               cc::duel(cc::basic, fair, fair)),
            report::odds_table("fair_against_456", "Fair dice against 456 dice",
                               cc::duel(cc::basic, fair, cc::shigoro_dice()))}},
          [=] { return hands_chart(cc::basic, fair); }};
}

} // namespace program::chinchirorin
