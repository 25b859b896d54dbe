#pragma once

#include <exodds/chinchirorin/detail/rule_table.hpp>
#include <exodds/chinchirorin/hand.hpp>
#include <exodds/chinchirorin/rule_set.hpp>
#include <exodds/core/small_rational.hpp>
#include <exodds/core/unlimited.hpp>

#include <array>
#include <string_view>

namespace exodds::chinchirorin {

inline constexpr rules basic{};

inline constexpr rules kaiji = [] {
  rules house{.turn = {.throws = 3}};
  house.pay_win.set({hand::pinzoro}, 5);
  house.pay_win.set({hand::triple}, 3);
  house.pay_win.set({hand::shigoro}, 2);
  house.pay_loss.set({hand::hifumi}, 2);
  return house;
}();

inline constexpr rules japanese = [] {
  rules house = kaiji;
  house.banker_at_once.set({hand::pinzoro, hand::triple, hand::shigoro, hand::point6}, at_once::wins);
  house.banker_at_once.set({hand::point1, hand::none, hand::hifumi}, at_once::loses);
  return house;
}();

inline constexpr rules suikoden = [] {
  rules house = kaiji;
  house.pay_win.set({hand::pinzoro}, 1);
  house.pay_loss.set({hand::pinzoro}, 3);
  house.banker_at_once.set({hand::triple, hand::shigoro}, at_once::wins);
  house.banker_at_once.set({hand::pinzoro, hand::hifumi}, at_once::loses);
  house.banker_at_once[score::spill] = at_once::loses;
  house.player_at_once = house.banker_at_once;
  return house;
}();

inline constexpr rules ceelo = [] {
  rules house{.turn = {.throws = unlimited}};
  house.banker_at_once.set({hand::pinzoro, hand::triple, hand::shigoro, hand::point6}, at_once::wins);
  house.banker_at_once.set({hand::point1, hand::hifumi}, at_once::loses);
  house.banker_at_once[score::spill] = at_once::loses;
  house.player_at_once = house.banker_at_once;
  return house;
}();

inline constexpr rules ceelo_pot{.game = game_form::pot,
                                 .turn = {.throws = unlimited},
                                 .strength = detail::ceelo_pot_strength(),
                                 .ties = tie_rule::replay};

inline constexpr std::array<std::string_view, 6> preset_names{"basic",    "japanese", "kaiji",
                                                              "suikoden", "ceelo",    "ceelo-pot"};

/// Throws `bad_input` or `too_large`, naming the field at fault.
constexpr void validate(const rules& checked) {
  detail::require_valid_rules(detail::rule_table, checked);
  if (checked.game == game_form::banker && checked.ties == tie_rule::split)
    detail::fail("ties is split, which needs a pot game; against a banker use push, banker or replay");
  if (checked.game == game_form::pot && checked.ties != tie_rule::replay && checked.ties != tie_rule::split)
    detail::fail("ties must be replay or split in a pot game");
}

constexpr void validate(const turn_rules& checked) { validate(rules{.turn = checked}); }

} // namespace exodds::chinchirorin
