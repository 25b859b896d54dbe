#pragma once

// Audits of a game's own Sutda code, in one call each. They try each order of the cards.

#include <exodds/sutda/detail/audit_forms.hpp>
#include <exodds/testing/detail/game_ranks.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::sutda {

namespace detail {

testing::audit_report audit_ranks(const rules& in_force, int cards_ranked,
                                  const testing::detail::game_ranker& ranker,
                                  const testing::conventions& style, const budget& limits);
testing::audit_report audit_winner(const rules& in_force, const erased_judge& judge,
                                   const testing::conventions& style, const budget& limits);

} // namespace detail

/// A callable that takes that many hands. A hand is two `card`s, or one `cards`, `std::array`, `std::vector`,
/// `std::span`, `std::pair` or `card*`.
template <class Function, std::size_t Hands>
concept hands_reader = detail::pair_forms::fit<Function, Hands>();

/// A callable that takes a `std::vector` of hands, one for each seat.
template <class Function>
concept table_reader = !std::same_as<detail::seat_form<Function>, void>;

/// `ranker` may rank a hand in any units, but must order and tie the plain hands as the rules do. Each
/// special hand in force needs a rank of its own, anywhere. It gets as many cards as the rules deal, unless
/// it can only take three. Of three it must rank the best plain hand.
template <class Ranker>
requires hands_reader<Ranker, 1> || detail::three_cards_reader<Ranker> testing::audit_report
audit_ranks(const rules& in_force, Ranker ranker, const testing::conventions& style = {},
            const budget& limits = {}) {
  constexpr bool takes_two = hands_reader<Ranker, 1>, takes_three = detail::three_cards_reader<Ranker>;
  if (in_force.cards_dealt == 3 && !takes_three)
    throw bad_input("the rules deal three cards, but the ranker takes two; name a type that holds three, or "
                    "set cards_dealt to 2");
  testing::detail::rank_numbers ranks;
  const auto number_of = [&](const std::vector<int>& held) {
    std::uint32_t number = 0;
    if constexpr (takes_two)
      if (held.size() == 2)
        number = ranks.number_of(detail::pair_forms::call(ranker, std::array{card(held[0]), card(held[1])}));
    if constexpr (takes_three)
      if (held.size() == 3)
        number = ranks.number_of(
            detail::triple_forms::call(ranker, std::array{card(held[0]), card(held[1]), card(held[2])}));
    return number;
  };
  return detail::audit_ranks(in_force, takes_two ? in_force.cards_dealt : 3, {number_of, &ranks}, style,
                             limits);
}

/// Numbers could be months or places in a deck, so the caller says which.
template <class Ranker>
requires(!hands_reader<Ranker, 1> && std::invocable<Ranker&, int, int>) testing::audit_report
    audit_ranks(const rules& /*in_force*/, Ranker /*ranker*/, const testing::conventions& /*style*/ = {}) {
  static_assert(hands_reader<Ranker, 1>,
                "say what your numbers mean: pass `[](card a, card b) { return "
                "rank(a.month(), b.month()); }`, or use `index()`, which runs from 0 to 19");
  return {};
}

/// `judge` takes two hands, or a whole table, of the cards that are played. It returns a code; says of the
/// first hand whether it wins, or its `verdict` or `ending`; or gives a `showdown_result`, the codes of all
/// the winners, or a `bool` or an `ending` for each seat. Past three seats the report is seldom exhaustive.
template <class Judge>
requires hands_reader<Judge, 2> || table_reader<Judge> testing::audit_report
audit_winner(const rules& in_force, Judge judge, const testing::conventions& style = {},
             const budget& limits = {}) {
  const auto audit_by = [&](auto call) {
    const auto answer = [&](std::span<const detail::held_cards> seats, std::string* shown) {
      const auto result = call(seats);
      if (shown != nullptr) *shown = detail::show(result);
      return detail::answer_of(result, seats.size(), style);
    };
    return detail::audit_winner(in_force, answer, style, limits);
  };
  if constexpr (hands_reader<Judge, 2>) {
    if (in_force.players != 2)
      throw bad_input(detail::concat("the judge takes two hands, but players is ", in_force.players,
                                     "; for a table, take a std::vector of hands"));
    return audit_by([&](auto seats) { return detail::pair_forms::call(judge, seats[0], seats[1]); });
  } else {
    std::vector<detail::seat_form<Judge>> table;
    return audit_by([&](auto seats) {
      table.clear();
      for (detail::held_cards held : seats)
        table.push_back(testing::detail::in_form<detail::seat_form<Judge>>(held));
      return judge(table);
    });
  }
}

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/audit.ipp>
#endif
