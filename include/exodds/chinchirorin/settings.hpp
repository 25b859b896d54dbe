#pragma once

// Rules as text, and back.

#include <exodds/chinchirorin/rules.hpp>
#include <exodds/core/setting.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace exodds::chinchirorin {

/// Scores that are equal in strength.
struct tier {
  std::string name;
  std::vector<score> scores;
};

/// The fewest names that cover `scores`, which must be strongest first: `triple` stands for all five.
inline std::vector<std::string> names_of(const std::vector<score>& scores) {
  return detail::shortest_names(scores);
}

/// The scores in order of strength under `in_force`, strongest first.
inline std::vector<tier> ranking(const rules& in_force) {
  std::vector<tier> tiers;
  for (const std::vector<score>& equals : detail::by_strength(in_force.strength))
    tiers.push_back({text::join(names_of(equals), "="), equals});
  return tiers;
}

/// Every name that `change` takes, with its help.
inline std::vector<rule_option> rule_options() { return detail::list_options(detail::rule_table); }

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
inline std::vector<setting> settings(const rules& in_force) {
  return detail::write_rules(detail::rule_table, in_force);
}

/// `start` with one rule changed. The names are those of `settings`, and `pay` for both multipliers.
[[nodiscard]] inline rules change(rules start, const setting& changed) {
  detail::read_rule(detail::rule_table, start, changed);
  return start;
}

/// `start` with these changes, in order, except that one for `all` hands does not undo one for `111`.
[[nodiscard]] inline rules change_each(rules start, const std::vector<setting>& changes) {
  const std::vector<rule_option> offered = rule_options();
  std::multimap<std::size_t, setting, std::greater<>> widest_first;
  for (const setting& one : changes) {
    const auto is_by_hand = [&](const rule_option& rule) { return rule.repeats && rule.name == one.name; };
    start = change(start, one);
    if (std::none_of(offered.begin(), offered.end(), is_by_hand)) continue;
    for (const std::string_view entry : text::split(one.value, ","))
      widest_first.emplace(detail::breadth_of(entry), setting{one.name, std::string(entry)});
  }
  for (const auto& item : widest_first) start = change(start, item.second);
  return start;
}

/// A rules file that the program loads with `--config`.
inline std::string to_string(const rules& in_force) { return to_toml(settings(in_force)); }

} // namespace exodds::chinchirorin
