#pragma once

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/counting/chain.hpp>
#include <exodds/counting/detail/random_walk.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::chinchirorin::detail {

/// A session in whole units of the smallest coin that it needs.
class bankroll_walk {
public:
  bankroll_walk(const distribution<rational>& payoff, const rational& bankroll, const rational& goal)
      : units_(bankroll.denominator()) {
    if (bankroll <= 0) throw bad_input(concat("bankroll is ", bankroll, ", but must be above 0"));
    if (goal <= bankroll)
      throw bad_input(concat("goal is ", goal, ", but must be above the bankroll, ", bankroll));
    for (const rational& gain : payoff.outcomes()) units_ = common_multiple(units_, gain.denominator());
    const rational target = goal * units_;
    goal_ = narrow<std::int64_t>((target.numerator() + target.denominator() - 1) / target.denominator());
    start_ = in_units(bankroll);
    gain_ = payoff.transform([&](const rational& gain) { return in_units(gain); });
    narrow<std::int64_t>(integer(goal_) + gain_.highest()); // so that no bankroll overflows
  }

  [[nodiscard]] std::int64_t start() const { return start_; }
  [[nodiscard]] const distribution<std::int64_t>& gain() const { return gain_; }
  [[nodiscard]] bool is_over(std::int64_t held) const { return held <= 0 || held >= goal_; }

  /// Where the session ends, by whichever of the two methods is less work.
  [[nodiscard]] absorption<std::int64_t> solve(const work_meter& meter) const {
    if (goes_both_ways()) {
      const lattice grid = places();
      const cost bits = bit_length(sum_of_coefficients(polynomial_of(gain_, 1)));
      const cost by_residues = random_walk::work(grid.inside, (std::max)(grid.down, grid.up),
                                                 (std::min)(grid.down, grid.up), bits);
      const cost least_by_elimination = least_loop_work(grid.inside, bits.value() - 1);
      const cost band = cost((std::min)(grid.down, grid.inside)) * (std::min)(grid.up, grid.inside);
      const bool prefers_residues =
          by_residues.value() < ((least_by_elimination + cost(grid.inside) * 500) * band).value();
      meter.foresee(prefers_residues ? by_residues / 4 : least_by_elimination);
      if (prefers_residues) return solve_by_residues(grid, meter);
    }
    return absorb(
        start_, [&](std::int64_t held) { return is_over(held); },
        [&](std::int64_t held) { return sum(gain_, certain(held), meter); }, meter);
  }

  /// The bankroll one round later.
  [[nodiscard]] distribution<std::int64_t> after_a_round(const distribution<std::int64_t>& held,
                                                         const work_meter& meter) const {
    distribution_builder<std::int64_t> next(meter);
    for (std::size_t i = 0; i < held.size(); ++i) {
      const std::int64_t amount = held.outcomes()[i];
      if (is_over(amount)) next.add(amount, held.weight_at(i), gain_.total());
      for (std::size_t j = 0; j < gain_.size() && !is_over(amount); ++j)
        next.add(amount + gain_.outcomes()[j], held.weight_at(i), gain_.weight_at(j));
    }
    return next.build();
  }

  [[nodiscard]] bool goes_both_ways() const { return gain_.lowest() < 0 && gain_.highest() > 0; }

  [[nodiscard]] distribution<rational> in_money(const distribution<std::int64_t>& held) const {
    return held.transform([&](std::int64_t amount) { return rational(amount, units_); });
  }

private:
  /// The amounts that can be reached: the start, and every `stride` from it.
  struct lattice {
    std::uint64_t stride;
    std::uint64_t down, up; ///< The longest step each way.
    std::uint64_t inside;   ///< How many do not end the session.
    std::uint64_t below;    ///< How many of those are less than the start.
  };

  [[nodiscard]] lattice places() const {
    const std::uint64_t longest_loss = distance(gain_.lowest(), std::int64_t{0});
    const std::uint64_t stride = std::gcd(stride_of(gain_), longest_loss);
    const std::uint64_t below = distance(std::int64_t{1}, start_) / stride;
    return {stride, longest_loss / stride, static_cast<std::uint64_t>(gain_.highest()) / stride,
            below + 1 + distance(start_, goal_ - 1) / stride, below};
  }

  [[nodiscard]] absorption<std::int64_t> solve_by_residues(const lattice& grid,
                                                           const work_meter& meter) const {
    // The linear system is as large as the longest step up, so a walk with shorter steps down is turned over.
    const bool turned = grid.down < grid.up;
    polynomial step = polynomial_of(gain_, grid.stride);
    if (turned) step = mirrored(std::move(step));
    std::vector<integer> weights =
        random_walk(step, static_cast<std::size_t>(turned ? grid.up : grid.down))
            .exits(static_cast<std::size_t>(grid.inside),
                   static_cast<std::size_t>(turned ? grid.inside - 1 - grid.below : grid.below), meter);
    if (turned) std::reverse(weights.begin(), weights.end());
    integer common_factor;
    for (const integer& weight : weights) {
      meter.spend(gcd_work(weight) / (common_factor == 0 ? 1 : 2));
      common_factor = common_divisor(common_factor, weight);
    }
    distribution_builder<std::int64_t> ends(meter);
    for (std::size_t exit = 0; exit < weights.size(); ++exit) {
      const integer place = integer(exit) - grid.down + (exit < grid.down ? 0 : grid.inside) - grid.below;
      ends.add(narrow<std::int64_t>(start_ + place * grid.stride),
               exact_quotient(weights[exit], common_factor));
    }
    const distribution<std::int64_t> held = ends.build();
    // Wald's identities: the mean moves by the drift in each round, and with no drift the variance grows
    // steadily.
    meter.spend(4 * gcd_work(held.total()));
    const rational drift = mean(gain_);
    return {held, drift != 0 ? (mean(held) - start_) / drift : variance(held) / variance(gain_)};
  }

  [[nodiscard]] std::int64_t in_units(const rational& amount) const {
    return narrow<std::int64_t>((amount * units_).numerator());
  }

  integer units_;
  std::int64_t start_ = 0;
  std::int64_t goal_ = 0;
  distribution<std::int64_t> gain_ = certain(std::int64_t{0});
};

} // namespace exodds::chinchirorin::detail
