#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/presets.hpp>

namespace exodds::deck {

namespace detail {

EXODDS_INLINE steps with_turn_draws(steps opening, int turn, bool draws_on_first_turn) {
  require_not_negative("turn", turn);
  const int cards = draws_on_first_turn ? turn : turn - 1;
  if (cards > 0) opening.insert(opening.end(), {draw(cards)});
  return opening;
}

EXODDS_INLINE condition keep_after(const magic_setup& setup, int taken) {
  const std::optional<condition>& keep = taken == 0 && setup.keep_first ? setup.keep_first : setup.keep;
  if (!keep) throw bad_input("mulligans needs a condition for which hands to keep");
  return *keep;
}

EXODDS_INLINE steps london_mulligan(const magic_setup& setup, int taken, const steps& one_more) {
  const int under = setup.commander ? taken - 1 : taken;
  steps kept;
  if (under > 0)
    kept.push_back(setup.best_mulligan
                       ? choose_exactly(under, "any", {"hand", "bottom"})
                       : step(move_step{under, {setup.bottom, true}, {"hand", "bottom"}, true}));
  if (one_more.empty()) return kept;
  if (!setup.best_mulligan) return {when(!keep_after(setup, taken), one_more, kept)};
  return {step(either_step{{nodes_of(kept), nodes_of(one_more)}, {"keep", "mulligan"}})};
}

} // namespace detail

EXODDS_INLINE steps pokemon(const pokemon_setup& setup) {
  return detail::with_turn_draws(
      {setup.mulligan ? draw_until(7, has(setup.basic)) : opening_hand(7), draw(6, "prizes")}, setup.turn,
      true);
}

EXODDS_INLINE steps magic(const magic_setup& setup) {
  detail::require_range("mulligans", setup.mulligans, 0, 7);
  detail::require_part_of("mulligans_taken", setup.mulligans_taken, "mulligans", setup.mulligans);
  if (setup.best_mulligan && (setup.keep || setup.keep_first || !setup.bottom.empty()))
    throw bad_input("best_mulligan chooses for itself, so it cannot go with keep or bottom");
  if (setup.mulligans > 0 && !setup.keep && !setup.best_mulligan)
    throw bad_input("mulligans needs a condition for which hands to keep");
  steps after_draw;
  for (int taken = setup.mulligans; taken >= setup.mulligans_taken; --taken) {
    if (taken < setup.mulligans) after_draw.insert(after_draw.begin(), {move_all({"hand", "deck"}), draw(7)});
    after_draw = detail::london_mulligan(setup, taken, after_draw);
  }
  after_draw.insert(after_draw.begin(), opening_hand(7));
  return detail::with_turn_draws(after_draw, setup.turn, setup.second || setup.commander);
}

EXODDS_INLINE steps yugioh(const yugioh_setup& setup) {
  return detail::with_turn_draws({opening_hand(5)}, setup.turn, setup.second);
}

} // namespace exodds::deck
