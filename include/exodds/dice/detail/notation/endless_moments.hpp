#pragma once

// The exact mean and variance of dice that explode without end, where each die is worth something by itself.

#include <exodds/counting/detail/mean_and_variance.hpp>
#include <exodds/dice/detail/notation/fresh_die.hpp>

#include <algorithm>
#include <optional>

namespace exodds::dice::detail::notation {

/// Of one die of a term. Nothing, if they have no closed form here.
template <class = on_demand>
std::optional<moments> moments_of_die(const fresh_die& fresh, const work_meter& meter) {
  const modified_dice dice(fresh.faces, fresh.top_face, 0, meter);
  if (dice.ranks(fresh.steps)) return std::nullopt;
  const auto step = std::find_if(fresh.steps.begin(), fresh.steps.end(), is_endless_explosion);
  if (step == fresh.steps.end()) return moments_of(dice.worth(fresh.faces, fresh.steps));
  const auto& explosion = std::get<explode_dice>(*step);
  const modifier_span before(fresh.steps.begin(), step), after(step + 1, fresh.steps.end());
  if ((explosion.is_same_die && !after.empty()) ||
      std::any_of(before.begin(), before.end(), is<select_faces>))
    return std::nullopt;

  const auto explodes = [&](int face) { return passes(explosion.when, face, fresh.top_face); };
  const auto part_of = [&](const totals& roll, bool goes_on, int penalty) {
    const auto is_in_part = [&](int face) { return explodes(face) == goes_on; };
    return roll.chance(is_in_part) == 0
               ? moments()
               : moments_of(dice.worth(subtract(roll.given(is_in_part), certain(penalty), meter), after));
  };
  const int penalty = explosion.is_less_one ? 1 : 0;
  const moments later = exploding_moments(fresh.faces.chance(explodes), part_of(fresh.faces, true, penalty),
                                          part_of(fresh.faces, false, penalty));
  const totals first = dice.worth(fresh.faces, before);
  return either_of(first.chance(explodes), part_of(first, true, 0) + later, part_of(first, false, 0));
}

} // namespace exodds::dice::detail::notation
