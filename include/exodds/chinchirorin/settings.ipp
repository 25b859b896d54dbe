#pragma once

#include <exodds/chinchirorin/detail/rule_text.hpp>
#include <exodds/chinchirorin/settings.hpp>
#include <exodds/core/detail/compile_mode.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::chinchirorin {

EXODDS_INLINE rules preset(std::string_view name) {
  return std::array{basic, japanese, kaiji, suikoden, ceelo, ceelo_pot}.at(
      detail::find_name("rules", name, preset_names));
}

EXODDS_INLINE std::vector<std::string> names_of(const std::vector<score>& scores) {
  return detail::shortest_names(scores);
}

EXODDS_INLINE std::vector<tier> ranking(const rules& in_force) {
  std::vector<tier> tiers;
  for (const std::vector<score>& equals : detail::by_strength(in_force.strength))
    tiers.push_back({text::join(names_of(equals), "="), equals});
  return tiers;
}

EXODDS_INLINE std::vector<rule_option> rule_options() { return detail::list_options(detail::rule_table); }

EXODDS_INLINE std::vector<setting> settings(const rules& in_force) {
  return detail::write_rules(detail::rule_table, in_force);
}

EXODDS_INLINE rules change(rules start, const setting& changed) {
  detail::read_rule(detail::rule_table, start, changed);
  return start;
}

EXODDS_INLINE rules change_each(rules start, const std::vector<setting>& changes) {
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

EXODDS_INLINE std::string to_string(const rules& in_force) { return to_toml(settings(in_force)); }

} // namespace exodds::chinchirorin
