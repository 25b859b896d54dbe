#pragma once

// What the rest of the library asks of the exact engine.

#include <exodds/core/distribution.hpp>
#include <exodds/deck/condition.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>

#include <optional>

namespace exodds::deck::detail {

/// Refuses an unknown name in steps that leave no choice.
void require_known_names(const decklist& cards, const step_list& played);

distribution<bool> exactly_holds(const decklist& cards, const step_list& played, const condition& asked,
                                 const std::optional<condition>& given, const budget& limits);

distribution<int> exact_counts(const decklist& cards, const step_list& played, const count& asked,
                               const std::optional<condition>& given, const budget& limits);

} // namespace exodds::deck::detail

#ifndef EXODDS_COMPILED
#include <exodds/deck/detail/exact/exact_answer.ipp>
#endif
