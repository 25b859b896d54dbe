#pragma once

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/counting/chain.hpp>
#include <exodds/counting/sums.hpp>

#include <cstdint>
#include <numeric>

namespace exodds::chinchirorin {

/// Play at one unit a round until the bankroll is 0 or less, or `goal` or more.
struct session {
  rational bankroll;
  rational goal;
};

struct session_result {
  rational ruin;
  rational expected_rounds;
  distribution<rational> final_bankroll; ///< It can overshoot either end.
};

namespace detail {

/// A session in whole units of the smallest coin that it needs.
template <class Money>
class bankroll_walk {
public:
  bankroll_walk(const distribution<Money>& payoff, const session& played)
      : units_(played.bankroll.denominator()) {
    if (played.bankroll <= 0)
      throw bad_input(concat("bankroll is ", played.bankroll, ", but must be above 0"));
    if (played.goal <= played.bankroll)
      throw bad_input(concat("goal is ", played.goal, ", but must be above the bankroll, ", played.bankroll));
    for (const Money& gain : payoff.outcomes())
      units_ = common_multiple(units_, rational(gain).denominator());
    const rational goal = played.goal * units_;
    goal_ = narrow<std::int64_t>((goal.numerator() + goal.denominator() - 1) / goal.denominator());
    start_ = in_units(played.bankroll);
    gain_ = payoff.transform([&](const rational& gain) { return in_units(gain); });
  }

  [[nodiscard]] std::int64_t start() const { return start_; }
  [[nodiscard]] const distribution<std::int64_t>& gain() const { return gain_; }
  [[nodiscard]] bool is_over(std::int64_t held) const { return held <= 0 || held >= goal_; }

  /// A lower bound on the work of solving it, so that a goal far too high is refused at once.
  [[nodiscard]] cost least_work() const {
    if (gain_.lowest() >= 0 || gain_.highest() <= 0) return 0;
    const std::uint64_t step = std::gcd(stride_of(gain_), distance(gain_.lowest(), std::int64_t{0}));
    const integer ways = sum_of_coefficients(polynomial_of(gain_, 1));
    return least_loop_work(static_cast<std::uint64_t>(goal_) / step, bit_length(ways) - 1);
  }

  [[nodiscard]] distribution<rational> in_money(const distribution<std::int64_t>& held) const {
    return held.transform([&](std::int64_t amount) { return rational(amount, units_); });
  }

private:
  [[nodiscard]] std::int64_t in_units(const rational& amount) const {
    return narrow<std::int64_t>((amount * units_).numerator());
  }

  integer units_;
  std::int64_t start_ = 0;
  std::int64_t goal_ = 0;
  distribution<std::int64_t> gain_ = certain(std::int64_t{0});
};

} // namespace detail

/// How a session ends, for any distribution of one round's `payoff`.
template <exact_number Money>
session_result play_out(const distribution<Money>& payoff, const session& played, const budget& limits = {}) {
  const detail::bankroll_walk walk(payoff, played);
  if (payoff.probability(0) == 1) throw impossible("every round is a draw, so the session never ends");
  detail::meter(limits, "the session", "lower the goal").foresee(walk.least_work());
  const auto [ends, rounds] = absorb(
      walk.start(), [&](std::int64_t held) { return walk.is_over(held); },
      [&](std::int64_t held) { return walk.gain() + held; }, limits);
  return {ends.at_most(0), rounds, walk.in_money(ends)};
}

/// The bankroll after `rounds` rounds, or where the session ended if it ended sooner.
template <exact_number Money>
distribution<rational> bankroll_after(const distribution<Money>& payoff, const session& played, int rounds,
                                      const budget& limits = {}) {
  detail::require_not_negative("rounds", rounds);
  const detail::bankroll_walk walk(payoff, played);
  detail::meter usage(limits, "the session", "play fewer rounds");
  const detail::cost branches = walk.gain().size();
  usage.foresee(branches * rounds * (detail::width_of_power(walk.gain().total(), rounds) + 100));
  distribution<std::int64_t> held = certain(walk.start());
  for (int round = 0; round < rounds; ++round) {
    usage.spend(branches * held.size() * (held.rows().width() * walk.gain().rows().width() + 100));
    held = held.and_then(
        [&](std::int64_t now) { return walk.is_over(now) ? certain(now) : walk.gain() + now; }, limits);
  }
  return walk.in_money(held);
}

} // namespace exodds::chinchirorin
