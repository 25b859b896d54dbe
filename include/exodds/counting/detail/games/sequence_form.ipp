#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/games/sequence_form.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail::games {

EXODDS_LAZY scaled_values over_least_denominator(const std::vector<rational>& values,
                                                 const work_meter& meter) {
  common_denominator scale;
  for (const rational& value : values) {
    meter.spend(4 * cost(limb_count(value.denominator()) + 4) * (limb_count(scale.value()) + 4));
    scale.include(value);
  }
  meter.store(values.size(), bytes_in(scale.value()) + sizeof(integer));
  scaled_values scaled{{}, scale.value()};
  for (const rational& value : values) scaled.wholes.push_back(scale.whole(value));
  return scaled;
}

EXODDS_LAZY void sequence_form::add_leaf(std::uint32_t first, std::uint32_t second, std::uint32_t kind) {
  seats[0].leaves[first].push_back({second, kind});
  seats[1].leaves[second].push_back({first, kind});
  ++leaf_count;
}

EXODDS_LAZY scaled_values best_totals(const sequence_form& game, std::size_t seat, const plan& opposing,
                                      const scaled_values& amounts, const work_meter& meter) {
  meter.spend(cost(game.leaf_count) *
              (30 + cost(limb_count(opposing[no_moves_yet])) * limb_count(amounts.scale)));
  std::vector<integer> totals(game.seats[seat].sequences());
  for (std::size_t sequence = 0; sequence < opposing.size(); ++sequence) {
    if (opposing[sequence].is_zero()) continue;
    for (const leaf& end : game.seats[1 - seat].leaves[sequence])
      totals[end.other] += opposing[sequence] * amounts.wholes[end.kind];
  }
  return {with_best_sequel(game.seats[seat], std::move(totals)), amounts.scale * opposing[no_moves_yet]};
}

EXODDS_LAZY scaled_values reply_values(const sequence_form& game, std::size_t seat, const plan& opposing,
                                       const work_meter& meter) {
  scaled_values gains = game.gains;
  if (seat == 1)
    for (integer& gain : gains.wholes) gain = -gain;
  return best_totals(game, seat, opposing, gains, meter);
}

EXODDS_LAZY rational whole_game(const scaled_values& values) {
  return {values.wholes[no_moves_yet], values.scale};
}

EXODDS_LAZY double rough_ratio(const integer& part, const integer& whole) {
  constexpr std::size_t kept_bits = 100;
  const std::size_t dropped = (std::max<std::size_t>)(bit_length(whole), kept_bits) - kept_bits;
  return part.sign() * (abs(part) >> dropped).convert_to<double>() / (whole >> dropped).convert_to<double>();
}

} // namespace exodds::detail::games
