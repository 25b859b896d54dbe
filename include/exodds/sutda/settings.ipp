#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/integer.hpp>
#include <exodds/sutda/settings.hpp>
#include <exodds/text/detail/rule_text.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

namespace detail {

inline void read_value(number_kind /*kind*/, int& value, std::string_view text) {
  value = narrow<int>(parse_integer(text));
}
inline std::string write_value(number_kind /*kind*/, int value) { return std::to_string(value); }

inline void read_value(switch_kind /*kind*/, bool& is_on, std::string_view text) {
  constexpr std::array<std::string_view, 4> names{"off", "on", "false", "true"};
  is_on = find_name("value", text, names) % 2 == 1;
}
inline std::string write_value(switch_kind /*kind*/, bool is_on) { return is_on ? "on" : "off"; }

} // namespace detail

EXODDS_INLINE rules preset(std::string_view name) {
  return detail::find_name("rules", name, preset_names) == 0 ? basic : specials;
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
  for (const setting& one : changes) start = change(start, one);
  return start;
}

EXODDS_INLINE std::string to_string(const rules& in_force) { return to_toml(settings(in_force)); }

} // namespace exodds::sutda
