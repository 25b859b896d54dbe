#pragma once

#include <exodds/sutda/detail/rule_table.hpp>
#include <exodds/sutda/hand.hpp>
#include <exodds/sutda/rule_set.hpp>

#include <array>
#include <string>
#include <string_view>

namespace exodds::sutda {

inline constexpr rules basic{};
inline constexpr rules specials{.amhaeng_eosa = true, .mung_gusa = true, .ttaengjabi = true, .gusa = true};

inline constexpr std::array<std::string_view, 2> preset_names{"basic", "specials"};

constexpr bool has_specials(const rules& in_force) {
  return in_force.amhaeng_eosa || in_force.mung_gusa || in_force.ttaengjabi || in_force.gusa;
}

namespace detail {

inline void require_whole_hand(const rules& in_force, cards held) {
  if (held.size() != in_force.cards_dealt)
    fail(stating(quote(to_string(held)), held.size()) + " cards, but a seat holds " +
         std::to_string(in_force.cards_dealt));
}

inline void require_part_of_hand(const rules& in_force, cards held) {
  if (held.size() > in_force.cards_dealt) require_whole_hand(in_force, held);
}

} // namespace detail

/// Throws `bad_input` or `too_large`, naming the field at fault.
constexpr void validate(const rules& checked) {
  detail::require_valid_rules(detail::rule_table, checked);
  detail::require_range("players", checked.players, 2, all_cards.size() / checked.cards_dealt);
}

} // namespace exodds::sutda
