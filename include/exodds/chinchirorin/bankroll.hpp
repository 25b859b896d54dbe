#pragma once

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/statistics.hpp>

#include <concepts>

namespace exodds::chinchirorin {

/// Play at one unit a round until the bankroll is 0 or less, or `goal` or more.
struct session {
  rational bankroll;
  rational goal;
  EXODDS_PRINTS_FIELDS(session, bankroll, goal)
};

struct session_result {
  rational ruin;
  rational expected_rounds;
  distribution<rational> final_bankroll; ///< It can overshoot either end.
  EXODDS_PRINTS_FIELDS(session_result, ruin, expected_rounds, final_bankroll)
};

namespace detail {

session_result play_out(const distribution<rational>& payoff, const session& played, const budget& limits);

distribution<rational> bankroll_after(const distribution<rational>& payoff, const session& played, int rounds,
                                      const budget& limits);

template <class Money>
distribution<rational> as_fractions(const distribution<Money>& payoff) {
  if constexpr (std::same_as<Money, rational>)
    return payoff;
  else
    return payoff.transform([](const rational& gain) { return gain; });
}

} // namespace detail

/// How a session ends, for any distribution of one round's `payoff`.
template <exact_number Money>
session_result play_out(const distribution<Money>& payoff, const session& played, const budget& limits = {}) {
  return detail::play_out(detail::as_fractions(payoff), played, limits);
}

/// The bankroll after `rounds` rounds, or where the session ended if it ended sooner.
template <exact_number Money>
distribution<rational> bankroll_after(const distribution<Money>& payoff, const session& played, int rounds,
                                      const budget& limits = {}) {
  return detail::bankroll_after(detail::as_fractions(payoff), played, rounds, limits);
}

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/bankroll.ipp>
#endif
