#pragma once

// What the commands that work from rules and dice have in common.

#include "../rule_options.hpp"
#include "commands.hpp"

#include <exodds/chinchirorin.hpp>

#include <exodds/report/tables.hpp>

#include <set>

namespace commands::chinchirorin {

namespace cc = exodds::chinchirorin;
namespace report = exodds::report;
using exodds::rational;
using exodds::setting;
using report::chance;

using chosen_rules = named_rules<cc::rules>;

inline chosen_rules changed_preset(const arguments& given, const std::string& name) {
  return choose_rules(given, name, cc::rule_options(), cc::preset, cc::preset_names);
}

inline chosen_rules rules_of(const arguments& given, const std::string& usual) {
  return changed_preset(given, given.text("--rules", usual));
}

/// As `with`, for a command that only the rules of a turn affect, and those in `also`.
inline std::vector<setting> turn_settings(const chosen_rules& chosen, const std::vector<setting>& more,
                                          std::set<std::string> also = {}) {
  also.insert({"rules", "throws", "spill", "order"});
  std::vector<setting> all = chosen.with({});
  std::erase_if(all, [&](const setting& one) { return !also.contains(one.name); });
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

inline std::string subtitle_of(const chosen_rules& chosen) {
  return "Chinchirorin, rules: " + chosen.label();
}

inline cc::dice dice_of(const arguments& given, const std::string& name) {
  return given.read(name, "fair", cc::parse_dice);
}

inline report::bar_chart odds_chart(const std::string& title,
                                    const std::vector<std::pair<std::string, exodds::odds>>& rows) {
  report::bar_chart bars{title, "", {}, {{"win", {}}, {"draw", {}}, {"lose", {}}}, true};
  for (const auto& [label, chances] : rows) {
    bars.labels.push_back(label);
    bars.series[0].chances.push_back(chances.win);
    bars.series[1].chances.push_back(chances.draw);
    bars.series[2].chances.push_back(chances.lose);
  }
  return bars;
}

} // namespace commands::chinchirorin
