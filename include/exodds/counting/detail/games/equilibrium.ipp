#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/games/equilibrium.hpp>
#include <exodds/counting/detail/games/regret_guide.hpp>
#include <exodds/counting/detail/games/restricted_game.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail::games {

template <class = on_demand>
class equilibrium_search {
public:
  equilibrium_search(const sequence_form& game, const work_meter& meter) : game_(&game), meter_(&meter) {}

  measured_plans within(const rational& gap) {
    regret_guide guide(*game_, *meter_);
    for (std::uint64_t spell = rounds_between_checks;; spell *= 2) {
      const std::uint64_t start = meter_->spent();
      double gaps_left = HUGE_VAL;
      for (std::uint64_t rounds = 0; rounds < spell; rounds += rounds_between_checks) {
        guide.run(rounds_between_checks);
        mixes_ = {guide.mix(0), guide.mix(1)};
        if (gap > 0) gaps_left = guide.gap_over(gap);
        if (gaps_left >= 1) continue;
        if (std::optional<measured_plans> close = rounded_within(gap))
          return outright(last_try / 4, (std::min)(last_try, spare_work() / 2)).value_or(std::move(*close));
      }
      const std::uint64_t guide_work = meter_->spent() - start, spare = spare_work() / (gap > 0 ? 2 : 1);
      std::optional<measured_plans> exact = gaps_left > far_from_the_gap
                                                ? outright(cost(guide_work) * 2, spare)
                                                : outright(guide_work / 8, (std::min)(guide_work, spare));
      if (exact) return std::move(*exact);
    }
  }

private:
  static constexpr std::uint64_t rounds_between_checks = 100;
  static constexpr std::uint64_t last_try = 3'000'000'000; // the most work spent on bettering a good answer
  static constexpr double far_from_the_gap = 300;          // so many times the gap, the guide has far to go
  static constexpr double least_share = 0.01; // of the likeliest move's chance, for a move to count as played

  [[nodiscard]] std::uint64_t spare_work() const {
    return static_cast<const budget&>(*meter_).work - meter_->spent();
  }

  [[nodiscard]] std::optional<measured_plans> rounded_within(const rational& gap) const {
    measured_plans found = measured({rounded(0), rounded(1)});
    if (found.gap() > gap) return std::nullopt;
    return found;
  }

  [[nodiscard]] measured_plans measured(const std::array<plan, 2>& plans) const {
    const scaled_values first = reply_values(*game_, 0, plans[1], *meter_);
    const scaled_values second = reply_values(*game_, 1, plans[0], *meter_);
    return {plans, {first, second}, mixes_};
  }

  /// The guide's mix in whole billionths. The likeliest move takes what rounding leaves.
  [[nodiscard]] plan rounded(std::size_t seat) const {
    constexpr std::int64_t parts = 1'000'000'000;
    const seat_form& form = game_->seats[seat];
    std::vector<rational> mix(form.sequences());
    meter_->spend(cost(mix.size()) * 4 * gcd_work(1));
    for (const spot& at : form.spots) {
      std::int64_t left = parts;
      for (std::uint32_t move = at.first; move < at.end; ++move) {
        const auto share = static_cast<std::int64_t>(mixes_[seat][move] * parts);
        mix[move] = {share, parts};
        left -= share;
      }
      mix[best_move(at, mixes_[seat])] += rational(left, parts);
    }
    return over_least_denominator(chances_of_sequences(form, std::move(mix)), *meter_).wholes;
  }

  [[nodiscard]] std::vector<bool> played_moves(std::size_t seat) const {
    const std::vector<double>& mix = mixes_[seat];
    std::vector<bool> played(mix.size());
    for (const spot& at : game_->seats[seat].spots) {
      const double least = least_share * mix[best_move(at, mix)];
      for (std::uint32_t move = at.first; move < at.end; ++move) played[move] = mix[move] >= least;
    }
    return played;
  }

  /// Allows one best reply, which takes a move already allowed where it can.
  void let_in_best_moves(std::size_t seat, const std::vector<integer>& values,
                         std::vector<bool>& allowed) const {
    std::vector<bool> is_played(values.size());
    is_played[no_moves_yet] = true;
    for (const spot& at : game_->seats[seat].spots) {
      if (!is_played[at.parent]) continue;
      std::uint32_t best = best_move(at, values);
      for (std::uint32_t move = best; move < at.end && !allowed[best]; ++move)
        if (allowed[move] && values[move] == values[best]) best = move;
      allowed[best] = is_played[best] = true;
    }
  }

  /// Starts only if one program seems to need no more than `largest_program`, and gives up after `most_work`.
  [[nodiscard]] std::optional<measured_plans> outright(cost largest_program, std::uint64_t most_work) const {
    const allowance work{meter_, meter_->spent() + most_work};
    std::array<std::vector<bool>, 2> allowed{played_moves(0), played_moves(1)};
    const auto cut_down = [&] {
      return restricted_game<>({game_->seats[0], allowed[0], mixes_[0]},
                               {game_->seats[1], allowed[1], mixes_[1]});
    };
    if (cut_down().likely_work().value() > largest_program.value()) return std::nullopt;
    basic_moves basic;
    while (const auto plans = cut_down().solve(*game_, basic, work)) {
      measured_plans found = measured(*plans);
      if (found.gap() == 0) return found;
      for (std::size_t seat = 0; seat < 2; ++seat)
        let_in_best_moves(seat, found.replies[seat].wholes, allowed[seat]);
    }
    return std::nullopt;
  }

  const sequence_form* game_;
  const work_meter* meter_;
  std::array<std::vector<double>, 2> mixes_;
};

EXODDS_LAZY measured_plans find_equilibrium(const sequence_form& game, const rational& gap,
                                            const work_meter& meter) {
  return equilibrium_search(game, meter).within(gap);
}

} // namespace exodds::detail::games
