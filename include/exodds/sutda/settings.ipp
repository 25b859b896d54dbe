#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/sutda/detail/hand_spellings.hpp>
#include <exodds/sutda/settings.hpp>
#include <exodds/text/detail/rule_text.hpp>

#include <array>
#include <map>
#include <optional>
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

/// A whole plain hand, or none for all ten ttaeng.
inline std::optional<hand> bonus_hand(std::string_view name) {
  if (bare(name) == "ttaeng" || bare(name) == "ddaeng" || bare(name) == "땡") return std::nullopt;
  const hand held = hand_named(name, {"ttaeng"});
  if (narrower_names().contains(bare(name)))
    throw bad_input(concat(quote(trim(name)), " is only some of the pairs that make ", to_string(held),
                           ", and a bonus is for a whole plain hand"));
  return held;
}

/// `ttaeng=1,10-ttaeng=2`. A hand's own entry beats `ttaeng` wherever it stands.
inline void read_value(bonus_kind /*kind*/, bonus_table& table, std::string_view text) {
  std::map<std::optional<hand>, small_rational> amounts;
  for (const std::string_view entry : split_nonempty(text, ",")) {
    if (fold(entry) == "none") continue;
    const std::vector<std::string_view> sides = split(entry, "=");
    if (sides.size() != 2) throw bad_input(quote(entry) + " is not of the form HAND=X, as in ttaeng=1");
    const std::optional<hand> held = bonus_hand(sides[0]);
    const small_rational amount(parse_rational(sides[1]));
    if (const small_rational first = amounts.emplace(held, amount).first->second; first != amount)
      throw bad_input(concat(held ? to_string(*held) : "ttaeng", " is given both ", first, " and ", amount));
  }
  table = {};
  for (const auto& [held, amount] : amounts)
    table = held ? table.with(*held, amount) : bonus_table::each_ttaeng(amount);
}
inline std::string write_value(bonus_kind /*kind*/, const bonus_table& table) { return to_string(table); }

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
  std::vector<std::string> bonuses;
  for (const setting& one : changes) {
    start = change(start, one);
    if (one.name == "bonus") bonuses.push_back(one.value);
  }
  return bonuses.empty() ? start : change(start, {"bonus", detail::join(bonuses, ",")});
}

EXODDS_INLINE std::string to_string(const rules& in_force) { return to_toml(settings(in_force)); }

} // namespace exodds::sutda
