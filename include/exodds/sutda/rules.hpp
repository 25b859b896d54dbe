#pragma once

#include <exodds/core/rational.hpp>
#include <exodds/core/setting.hpp>
#include <exodds/sutda/detail/rule_table.hpp>
#include <exodds/sutda/hand.hpp>
#include <exodds/sutda/rule_set.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

inline constexpr rules basic{};
inline constexpr rules specials{.amhaeng_eosa = true, .mung_gusa = true, .ttaengjabi = true, .gusa = true};

inline constexpr std::array<std::string_view, 2> preset_names{"basic", "specials"};

inline rules preset(std::string_view name) {
  return detail::find_name("rules", name, preset_names) == 0 ? basic : specials;
}

constexpr bool has_specials(const rules& in_force) {
  return in_force.amhaeng_eosa || in_force.mung_gusa || in_force.ttaengjabi || in_force.gusa;
}

namespace detail {

inline void require_whole_hand(const rules& in_force, cards held) {
  if (held.size() != in_force.cards_dealt)
    throw bad_input(concat(quote(to_string(held)), " is ", held.size(), " cards, but a seat holds ",
                           in_force.cards_dealt));
}

inline void require_part_of_hand(const rules& in_force, cards held) {
  if (held.size() > in_force.cards_dealt) require_whole_hand(in_force, held);
}

} // namespace detail

/// Throws `bad_input` or `too_large`, naming the field at fault.
constexpr void validate(const rules& checked) {
  detail::check_rules(detail::rule_table, checked);
  detail::require_range("players", checked.players, 2, all_cards.size() / checked.cards_dealt);
}

/// Every name that `change` takes, with its help.
inline std::vector<rule_option> rule_options() { return detail::list_options(detail::rule_table); }

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
inline std::vector<setting> settings(const rules& in_force) {
  return detail::write_rules(detail::rule_table, in_force);
}

/// `start` with one rule changed. The names are those of `settings`.
[[nodiscard]] inline rules change(rules start, const setting& changed) {
  detail::read_rule(detail::rule_table, start, changed);
  return start;
}

/// `start` with these changes, in order.
[[nodiscard]] inline rules change_each(rules start, const std::vector<setting>& changes) {
  for (const setting& one : changes) start = change(start, one);
  return start;
}

/// A rules file that the program loads with `--config`.
inline std::string to_string(const rules& in_force) { return to_toml(settings(in_force)); }

} // namespace exodds::sutda
