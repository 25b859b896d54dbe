#pragma once

// Runs a trial on every order of every case.

#include <exodds/counting/detail/enumerate.hpp>
#include <exodds/testing/cases.hpp>
#include <exodds/testing/detail/case_tally.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace exodds::testing::detail {

template <class Face, class Visit>
void for_orders_of(std::span<const Face> sorted, Visit visit) {
  if (sorted.size() < 2) return visit(sorted);
  hand_buffer<Face> hand;
  hand.assign(sorted.size(), sorted[0]);
  std::copy(sorted.begin(), sorted.end(), hand.view.begin());
  do visit(std::span<const Face>(hand.view));
  while (std::next_permutation(hand.view.begin(), hand.view.end()));
}

/// An outcome has its own order, unless its type is a set that can be read in several.
template <class Outcome, class Visit>
void for_orders_of(const Outcome& value, Visit visit) {
  if constexpr (requires { each_order(value); })
    for (const Outcome& ordered : each_order(value)) visit(ordered);
  else
    visit(value);
}

template <bool IsSorted, class Visit, class First, class... Rest>
void for_each_order(Visit visit, const First& first, const Rest&... rest) {
  if constexpr (IsSorted)
    visit(first, rest...);
  else if constexpr (sizeof...(Rest) == 0)
    for_orders_of(first, visit);
  else
    for_orders_of(first, [&](const auto& one) {
      for_each_order<false>([&](const auto&... others) { visit(one, others...); }, rest...);
    });
}

/// The distinct orders of a sorted hand, or more than any budget if they are very many.
template <class Face>
cost orders_of(std::span<const Face> sorted) {
  std::uint64_t orders = 1;
  for (std::size_t i = 1, alike = 1; i < sorted.size(); ++i) {
    alike = sorted[i - 1] < sorted[i] ? 1 : alike + 1;
    if (orders > UINT64_MAX / (i + 1)) return UINT64_MAX;
    orders = orders * (i + 1) / alike;
  }
  return orders;
}

inline constexpr auto show_case = [](const auto&... parts) {
  return join(std::array<std::string, sizeof...(parts)>{show(parts)...}, " | ");
};

inline constexpr std::uint64_t trial_work = 20;

/// Refuses at once if the orders are too many, though the sorted hands are not.
template <class Cases>
void foresee_orders(const Cases& cases, const work_meter& meter, const budget& limits) {
  cost orders = 0;
  const auto count = [&](auto... hands) {
    orders = orders + (cost(1) * ... * orders_of(hands));
    return true;
  };
  (void)cases.evaluate(count, meter);
  work_meter(limits, "trying each order of each hand",
             "write `sorted_hands(cases)` if your code only gets sorted hands")
      .foresee(orders * trial_work);
}

/// `trial_for(sorted parts...)` gives the callable that numbers what happens for the parts in some order.
template <bool IsSorted = false, class Cases, class TrialFor, class Describe>
tallied_results tally_cases(const Cases& cases, TrialFor trial_for, Describe describe,
                            const work_meter& shared) {
  if constexpr (is_presorted<Cases>) {
    return tally_cases<true>(cases.cases(), trial_for, describe, shared);
  } else {
    const work_meter meter(shared, "the audit",
                           "use fewer cards, dice or seats, or for a Sutda table call `sutda::audit_winner`");
    case_tally tally;
    const auto try_case = [&](const auto&... parts) {
      const auto trial = trial_for(parts...);
      const auto try_order = [&](const auto&... ordered) {
        meter.spend(trial_work);
        tally.add(trial(ordered...));
      };
      for_each_order<IsSorted>(try_order, parts...);
      const int profile = tally.close_case(meter);
      std::uint64_t order = 0;
      const auto keep_example = [&](const auto&... ordered) {
        if (std::string* example = tally.example_for(order++)) *example = describe(ordered...);
      };
      if (tally.wants_examples()) for_each_order<IsSorted>(keep_example, parts...);
      return profile;
    };
    if constexpr (is_distribution<Cases>) {
      return std::move(tally).results(cases.transform(try_case, meter));
    } else {
      if constexpr (!IsSorted) foresee_orders(cases, meter, shared);
      return std::move(tally).results(cases.evaluate(try_case, meter));
    }
  }
}

} // namespace exodds::testing::detail
