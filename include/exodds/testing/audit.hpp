#pragma once

// Each audit runs over every case. The subject gets each order of each hand, as real code would, and the
// reference gets the sorted one.

#include <exodds/core/odds.hpp>
#include <exodds/counting/deal.hpp>
#include <exodds/testing/audit_report.hpp>
#include <exodds/testing/cases.hpp>
#include <exodds/testing/detail/every_order.hpp>
#include <exodds/testing/detail/fault_log.hpp>
#include <exodds/testing/detail/ranking_faults.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>

namespace exodds::testing {

/// `subject` must return what `reference` does. `payoff` values a result, to show what the faults cost.
template <case_source Cases, std::copy_constructible Subject, std::copy_constructible Reference,
          std::copy_constructible Payoff>
requires(!std::convertible_to<Payoff, const budget&>) audit_report
    audit(const Cases& cases, Subject subject, Reference reference, Payoff payoff,
          const budget& limits = {}) {
  const work_meter meter(limits, "the audit");
  detail::fault_log faults;
  const auto fault_in = [&](const auto& got, const auto& expected) {
    if (got == expected) return detail::fault_log::no_fault;
    return faults.number_of(detail::show(got), detail::show(expected),
                            rational(std::invoke(payoff, got)) - rational(std::invoke(payoff, expected)),
                            meter);
  };
  const auto trial_for = [&](const auto&... sorted) {
    return [&, expected = std::invoke(reference, sorted...)](const auto&... parts) {
      return fault_in(std::invoke(subject, parts...), expected);
    };
  };
  return faults.report(detail::tally_cases(cases, trial_for, detail::show_case, meter),
                       "where the reference gives");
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
  const work_meter meter(limits, "the audit");
  detail::rank_numbers expected, got;
  const auto trial_for = [&](const auto&... sorted) {
    return [&, due = expected.number_of(std::invoke(reference, sorted...))](const auto&... parts) {
      return detail::both_ranks(due, got.number_of(std::invoke(subject, parts...)));
    };
  };
  return detail::ranking_report(detail::tally_cases(cases, trial_for, detail::show_case, meter), expected,
                                got, meter);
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

namespace detail {

template <class Card, std::size_t Seats>
std::array<std::span<const Card>, Seats> seats_of(const card_deal<Card, Seats>&);
template <class Card, std::size_t Seats>
std::array<std::span<const Card>, Seats> seats_of(const presorted<card_deal<Card, Seats>>&);

template <class Deals>
using seats_in = decltype(detail::seats_of(std::declval<const Deals&>()));
template <class Deals>
using card_in = typename seats_in<Deals>::value_type::value_type;

/// The first seat whose swap with the next changes the results, with what they are then and should be.
template <class Card, std::size_t Seats, class Subject, class Found>
void find_seat_fault(std::array<std::span<const Card>, Seats> seats, Subject& subject, Found found) {
  const auto results = subject(table_hands<Card>(seats));
  if (results.size() != Seats)
    throw bad_input(concat("the judge gave ", results.size(), " results for ", Seats, " seats"));
  for (std::size_t seat = 0; seat + 1 < Seats; ++seat) {
    auto moved = seats;
    auto expected = results;
    std::swap(moved[seat], moved[seat + 1]);
    expected[seat] = results[seat + 1];
    expected[seat + 1] = results[seat];
    const auto got = subject(table_hands<Card>(moved));
    if (!(got == expected)) return found(moved, got, expected);
  }
}

} // namespace detail

/// A deal of several hands, perhaps from `sorted_hands`.
template <class Deals>
concept table_source = requires {
  typename detail::seats_in<Deals>;
};

/// When two neighbours change seats, their results must change with them and no other may. Over every deal,
/// that covers every order of the seats.
template <table_source Deals, table_judge<detail::card_in<Deals>> Subject>
audit_report audit_seat_order(const Deals& deals, Subject subject, const budget& limits = {}) {
  const work_meter meter(limits, "the audit");
  detail::fault_log faults;
  const auto trial = [&](auto... hands) {
    std::int64_t fault = detail::fault_log::no_fault;
    detail::find_seat_fault(detail::seats_in<Deals>{hands...}, subject,
                            [&](const auto& /*moved*/, const auto& got, const auto& expected) {
                              fault = faults.number_of(detail::show(got), detail::show(expected), 0, meter);
                            });
    return fault;
  };
  const auto describe = [&](auto... hands) {
    std::string text = detail::show_case(hands...);
    detail::find_seat_fault(detail::seats_in<Deals>{hands...}, subject,
                            [&](const auto& moved, const auto&... /*results*/) {
                              text += " reseated as " + detail::join(moved, " | ");
                            });
    return text;
  };
  const auto trial_for = [&](const auto&... /*sorted*/) { return trial; };
  audit_report report =
      faults.report(detail::tally_cases(deals, trial_for, describe, meter), "when reseating should give");
  report.payoff_shift.reset();
  return report;
}

/// Against a reference, seat by seat. If the two agree everywhere, it goes on to `audit_seat_order`.
template <table_source Deals, table_judge<detail::card_in<Deals>> Subject,
          table_judge<detail::card_in<Deals>> Reference>
audit_report audit_table(const Deals& deals, Subject subject, Reference reference,
                         const budget& limits = {}) {
  const auto seated = [](auto& function) {
    return [&function](auto... hands) {
      return function(table_hands<detail::card_in<Deals>>(detail::seats_in<Deals>{hands...}));
    };
  };
  const work_meter meter(limits, "the audit");
  audit_report compared = audit(deals, seated(subject), seated(reference), meter);
  if (!compared.passed()) return compared;
  // Each order of a hand has been shown to give what the sorted one does.
  if constexpr (detail::is_presorted<Deals>)
    return audit_seat_order(deals, subject, meter);
  else
    return audit_seat_order(sorted_hands(deals), subject, meter);
}

} // namespace exodds::testing
