#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/exact/engine.hpp>
#include <exodds/deck/detail/exact/exact_answer.hpp>

#include <optional>

namespace exodds::deck::detail {

EXODDS_INLINE void require_known_names(const decklist& cards, const step_list& played) {
  resolver names(cards);
  (void)compile(played, names);
}

EXODDS_INLINE distribution<bool> exactly_holds(const decklist& cards, const step_list& played,
                                               const condition& asked, const std::optional<condition>& given,
                                               const budget& limits) {
  return exact_engine(cards, played, given ? given->node() : nullptr, limits).holds(asked.node());
}

EXODDS_INLINE distribution<int> exact_counts(const decklist& cards, const step_list& played,
                                             const count& asked, const std::optional<condition>& given,
                                             const budget& limits) {
  return exact_engine(cards, played, given ? given->node() : nullptr, limits).counts(asked);
}

} // namespace exodds::deck::detail
