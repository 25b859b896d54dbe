#pragma once

// Each audit runs over every case. The cases are a distribution, a pool or a deal.

#include <exodds/core/odds.hpp>
#include <exodds/counting/deal.hpp>
#include <exodds/testing/audit_report.hpp>
#include <exodds/testing/detail/cases.hpp>
#include <exodds/testing/detail/fault_log.hpp>
#include <exodds/testing/detail/ranking_faults.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing {

template <class Cases>
concept case_source = detail::is_distribution<Cases> || requires(const Cases& cases) {
  cases.evaluate(detail::any_case{});
};

/// `subject` must return what `reference` does. `payoff` values a result, to show what the faults cost.
template <case_source Cases, std::copy_constructible Subject, std::copy_constructible Reference,
          std::copy_constructible Payoff>
requires(!std::convertible_to<Payoff, const budget&>) audit_report
    audit(const Cases& cases, Subject subject, Reference reference, Payoff payoff,
          const budget& limits = {}) {
  detail::fault_log faults;
  const auto fault = [&](const auto&... parts) {
    const auto got = std::invoke(subject, parts...);
    const auto expected = std::invoke(reference, parts...);
    if (got == expected) return detail::fault_log::no_fault;
    if (faults.wants_example())
      faults.add_example(detail::show_case(parts...), detail::show(got), detail::show(expected));
    return faults.number_of(rational(std::invoke(payoff, got)) - rational(std::invoke(payoff, expected)));
  };
  const work_meter meter(limits, "the audit");
  return faults.report(detail::over_cases(cases, fault, meter), meter);
}

template <case_source Cases, std::copy_constructible Subject, std::copy_constructible Reference>
audit_report audit(const Cases& cases, Subject subject, Reference reference, const budget& limits = {}) {
  audit_report report = audit(
      cases, subject, reference, [](const auto& /*result*/) { return 0; }, limits);
  report.payoff_shift.reset();
  return report;
}

/// For functions that return the payoff itself.
template <case_source Cases, std::copy_constructible Subject, std::copy_constructible Reference>
audit_report audit_payoff(const Cases& cases, Subject subject, Reference reference,
                          const budget& limits = {}) {
  const auto exactly = [](auto function) {
    return [function](const auto&... parts) { return rational(std::invoke(function, parts...)); };
  };
  return audit(cases, exactly(subject), exactly(reference), std::identity{}, limits);
}

/// `subject` may rank in any units, but must order and tie the cases as `reference` does. The chance reported
/// is the least that would have to be ranked anew.
template <case_source Cases, std::copy_constructible Subject, std::copy_constructible Reference>
audit_report audit_ranking(const Cases& cases, Subject subject, Reference reference,
                           const budget& limits = {}) {
  detail::rank_numbers expected, got;
  detail::ranking_faults faults;
  const auto ranks = [&](const auto&... parts) {
    const std::int64_t both = detail::ranking_faults::pair_of(
        expected.number_of(std::invoke(reference, parts...)), got.number_of(std::invoke(subject, parts...)));
    if (std::string* example = faults.wanted_example(both)) *example = detail::show_case(parts...);
    return both;
  };
  const work_meter meter(limits, "the ranking audit");
  const distribution<std::int64_t> joint = detail::over_cases(cases, ranks, meter);
  if (!faults.find(joint, expected, got, meter)) return {};
  (void)detail::over_cases(cases, ranks, meter); // for the examples
  return faults.report();
}

/// The hands of a table, in seat order.
template <outcome Card>
using table_hands = std::span<const std::span<const Card>>;

/// A callable from a table's hands to a container with one result per seat.
template <class Function, class Card>
concept table_judge = requires(Function& function, table_hands<Card> seats) {
  function(seats)[0] == function(seats)[1];
  function(seats).size();
};

/// When two neighbours change seats, their results must change with them and no other may. Over every deal,
/// that covers every order of the seats.
template <outcome Card, std::size_t Seats, table_judge<Card> Subject>
audit_report audit_seat_order(const card_deal<Card, Seats>& deals, Subject subject,
                              const budget& limits = {}) {
  std::vector<counterexample> found;
  const auto depends_on_order = [&](auto... hands) {
    std::array<std::span<const Card>, Seats> seats{hands...};
    const auto results = subject(table_hands<Card>(seats));
    if (results.size() != Seats)
      throw bad_input(detail::concat("the judge gave ", results.size(), " results for ", Seats, " seats"));
    for (std::size_t seat = 0; seat + 1 < Seats; ++seat) {
      auto moved = seats;
      auto expected = results;
      std::swap(moved[seat], moved[seat + 1]);
      expected[seat] = results[seat + 1];
      expected[seat + 1] = results[seat];
      const auto got = subject(table_hands<Card>(moved));
      if (got == expected) continue;
      if (found.size() < detail::counterexamples_kept)
        found.push_back(
            {detail::concat(detail::join(seats, " | "), " reseated as ", detail::join(moved, " | ")),
             detail::show(got), detail::show(expected)});
      return true;
    }
    return false;
  };
  rational wrong = deals.evaluate(depends_on_order, limits).probability(true);
  return {std::move(wrong), std::move(found)};
}

/// Against a reference, seat by seat. If the two agree everywhere, it goes on to `audit_seat_order`.
template <outcome Card, std::size_t Seats, table_judge<Card> Subject, table_judge<Card> Reference>
audit_report audit_table(const card_deal<Card, Seats>& deals, Subject subject, Reference reference,
                         const budget& limits = {}) {
  const auto seated = [](auto& function) {
    return [&function](auto... hands) {
      return function(table_hands<Card>(std::array<std::span<const Card>, Seats>{hands...}));
    };
  };
  const work_meter meter(limits, "the audit");
  const audit_report compared = audit(deals, seated(subject), seated(reference), meter);
  return compared.passed() ? audit_seat_order(deals, subject, meter) : compared;
}

} // namespace exodds::testing
