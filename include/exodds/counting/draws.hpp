#pragma once

// Drawing one at a time without replacement, where the weights are unequal or the order counts.

#include <exodds/core/detail/require.hpp>
#include <exodds/counting/deal.hpp>
#include <exodds/counting/detail/draws_in_turn.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace exodds {

namespace detail {

template <class T>
distribution<std::vector<T>> draw_values(const std::vector<T>& values, const draws_in_turn& from, int count,
                                         const budget& limits) {
  const work_meter meter(limits, "drawing", "draw fewer, or tell fewer kinds apart");
  const auto named = [&](const std::vector<std::uint32_t>& kinds) {
    std::vector<T> drawn;
    drawn.reserve(kinds.size());
    for (const std::uint32_t kind : kinds) drawn.push_back(values[kind]);
    return drawn;
  };
  return draw_kinds(from, count, meter).transform(named, meter);
}

template <class T>
distribution<std::vector<T>> draw_by_weight(const distribution<T>& table, int count, bool keeps_order,
                                            const budget& limits) {
  require_part_of("the number of draws", count, "the number of outcomes",
                  static_cast<std::int64_t>(table.size()));
  draws_in_turn from{{}, true, keeps_order};
  for (const auto& [value, weight] : table) from.weights.push_back(weight);
  return draw_values(table.outcomes(), from, count, limits);
}

} // namespace detail

/// `count` different outcomes, ascending. Each draw picks among those that are left, by their weights.
template <outcome T, std::integral Count>
distribution<std::vector<T>> weighted_draws(const distribution<T>& table, Count count,
                                            const budget& limits = {}) {
  return detail::draw_by_weight(table, narrow<int>(count), false, limits);
}

/// The same, in the order in which they are drawn.
template <outcome T, std::integral Count>
distribution<std::vector<T>> ordered_draws(const distribution<T>& table, Count count,
                                           const budget& limits = {}) {
  return detail::draw_by_weight(table, narrow<int>(count), true, limits);
}

/// The top `count` cards of a shuffled deck, in order.
template <class Deck, std::integral Count>
requires(!detail::is_distribution<Deck> &&
         card_source<Deck>) auto ordered_draws(const Deck& cards, Count count, const budget& limits = {}) {
  (void)deal(cards, count); // it refuses what cannot be dealt
  std::vector<detail::card_of<Deck>> kinds;
  detail::draws_in_turn from{{}, false, true};
  for (const auto& [card, copies] : detail::count_copies(cards)) {
    if (copies == 0) continue;
    kinds.push_back(card);
    from.weights.emplace_back(copies);
  }
  return detail::draw_values(kinds, from, narrow<int>(count), limits);
}

} // namespace exodds
