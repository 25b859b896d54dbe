#pragma once

// Audits of a game's own Chinchirorin code, in one call each. They try each order of the dice.

#include <exodds/chinchirorin/settle.hpp>
#include <exodds/core/odds.hpp>
#include <exodds/testing/detail/game_ranks.hpp>
#include <exodds/testing/detail/hand_forms.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <variant>
#include <vector>

namespace exodds::chinchirorin {

namespace detail {

using throw_forms = testing::detail::hand_forms<int, 3, std::array<int, 3>, std::vector<int>, roll, int*>;
using faces = throw_forms::hand;

/// A code, whether the first hand wins, or the verdict for the first hand.
using winner_answer = std::variant<std::int64_t, bool, verdict>;

testing::audit_report audit_ranks(const rules& in_force, const testing::detail::game_ranker& ranker,
                                  const testing::conventions& style, const budget& limits);
testing::audit_report audit_winner(const rules& in_force,
                                   const std::function<winner_answer(faces, faces)>& judge,
                                   const testing::conventions& style, const budget& limits);
/// A payout is right if it is within that share of what is due.
testing::audit_report audit_payouts(const rules& in_force,
                                    const std::function<rational(faces, faces)>& payout,
                                    const rational& tolerance, const testing::conventions& style,
                                    const budget& limits);

} // namespace detail

/// A callable that takes that many throws. A throw is three `int`s, or one `roll`, `std::array`,
/// `std::vector`, `std::span` or `int*`.
template <class Function, std::size_t Throws>
concept throws_reader = detail::throw_forms::fit<Function, Throws>();

/// `ranker` may rank a throw in any units, but must order and tie the hands as the rules do. The chances are
/// for one throw.
template <throws_reader<1> Ranker>
testing::audit_report audit_ranks(const rules& in_force, Ranker ranker,
                                  const testing::conventions& style = {}, const budget& limits = {}) {
  testing::detail::rank_numbers ranks;
  const auto number_of = [&](const std::vector<int>& dice) {
    return ranks.number_of(detail::throw_forms::call(ranker, detail::faces{dice[0], dice[1], dice[2]}));
  };
  return detail::audit_ranks(in_force, {number_of, &ranks}, style, limits);
}

/// `judge` takes the last throws of the banker and of the player. It returns a code, or says of the first
/// hand whether it wins or what its `verdict` is. The chances are for one round.
template <throws_reader<2> Judge>
testing::audit_report audit_winner(const rules& in_force, Judge judge, const testing::conventions& style = {},
                                   const budget& limits = {}) {
  const auto answer = [&](detail::faces banker, detail::faces player) -> detail::winner_answer {
    const auto result = detail::throw_forms::call(judge, banker, player);
    if constexpr (std::same_as<decltype(result), const bool> || std::same_as<decltype(result), const verdict>)
      return result;
    else
      return testing::result_code(result).value();
  };
  return detail::audit_winner(in_force, answer, style, limits);
}

/// `payout` takes the same, and returns the player's net gain or a `settlement`. A floating-point gain may be
/// off by its rounding.
template <throws_reader<2> Payout>
testing::audit_report audit_payouts(const rules& in_force, Payout payout,
                                    const testing::conventions& style = {}, const budget& limits = {}) {
  const auto gain = [&](detail::faces banker, detail::faces player) {
    const auto result = detail::throw_forms::call(payout, banker, player);
    if constexpr (std::same_as<decltype(result), const settlement>)
      return rational(result.payoff);
    else if constexpr (std::floating_point<decltype(result)>)
      return rational(boost::multiprecision::cpp_rational(result)); // exactly as it is stored
    else
      return rational(result);
  };
  using result_type = decltype(detail::throw_forms::call(payout, detail::faces(), detail::faces()));
  rational tolerance;
  if constexpr (std::floating_point<result_type>)
    tolerance = rational(4, integer(1) << (std::numeric_limits<result_type>::digits - 1));
  return detail::audit_payouts(in_force, gain, tolerance, style, limits);
}

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/audit.ipp>
#endif
