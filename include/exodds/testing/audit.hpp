#pragma once

// Each audit runs over every case. The cases are a distribution, a pool or a deal.

#include <exodds/core/odds.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/counting/deal.hpp>
#include <exodds/testing/detail/cases.hpp>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace exodds::testing {

/// In the game's own notation, where its types have `to_string` or `<<`.
struct counterexample {
  std::string input, got, expected;
};

struct audit_report {
  rational chance_wrong;
  std::vector<counterexample> counterexamples;         ///< The first five.
  std::optional<rational> payoff_shift = std::nullopt; ///< The subject's mean payoff less the reference's.

  [[nodiscard]] bool passed() const { return chance_wrong == 0; }

  friend std::ostream& operator<<(std::ostream& out, const audit_report& report) {
    if (report.passed()) return out << "right in every case";
    out << "wrong with probability " << report.chance_wrong;
    if (report.payoff_shift) out << ", which moves the mean payoff by " << *report.payoff_shift;
    for (const counterexample& one : report.counterexamples)
      out << "\n  " << one.input << ": got " << one.got << ", expected " << one.expected;
    return out;
  }
};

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
  std::vector<counterexample> found;
  const auto fault = [&](const auto&... parts) -> std::optional<rational> {
    const auto got = std::invoke(subject, parts...);
    const auto expected = std::invoke(reference, parts...);
    if (got == expected) return std::nullopt;
    if (found.size() < detail::counterexamples_kept)
      found.push_back({detail::show_case(parts...), detail::show(got), detail::show(expected)});
    return rational(std::invoke(payoff, got)) - rational(std::invoke(payoff, expected));
  };
  const work_meter meter(limits, "the audit");
  const auto faults = detail::over_cases(cases, fault, meter);
  const auto shifts =
      faults.transform([](const std::optional<rational>& shift) { return shift.value_or(0); }, meter);
  return {faults.chance([](const std::optional<rational>& shift) { return shift.has_value(); }),
          std::move(found), mean(shifts)};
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
  const auto ranks = [&](const auto&... parts) {
    return std::pair(std::invoke(reference, parts...), std::invoke(subject, parts...));
  };
  const work_meter meter(limits, "the ranking audit");
  const auto joint = detail::over_cases(cases, ranks, meter);
  using rank_pair = typename decltype(joint)::outcome_type;
  std::vector<detail::rank_group<typename rank_pair::first_type, typename rank_pair::second_type>> groups;
  for (const auto& [both, weight] : joint) groups.push_back({both.first, both.second, weight});

  const std::vector<bool> agrees = detail::heaviest_agreement(groups, meter);
  if (std::find(agrees.begin(), agrees.end(), false) == agrees.end()) return {};

  std::map<rank_pair, std::string> examples;
  (void)detail::over_cases(
      cases,
      [&](const auto&... parts) {
        if (const auto [place, fresh] = examples.try_emplace(ranks(parts...)); fresh)
          place->second = detail::show_case(parts...);
        return true;
      },
      meter);
  audit_report report;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (agrees[i]) continue;
    report.chance_wrong += {groups[i].weight, joint.total()};
    for (std::size_t j = 0; j < groups.size() && report.counterexamples.size() < detail::counterexamples_kept;
         ++j) {
      const verdict got = higher_wins(groups[i].subject, groups[j].subject);
      const verdict expected = higher_wins(groups[i].reference, groups[j].reference);
      if (!agrees[j] || got == expected) continue;
      report.counterexamples.push_back(
          {detail::concat(examples[joint.outcomes()[i]], " against ", examples[joint.outcomes()[j]]),
           to_string(got), to_string(expected)});
      break;
    }
  }
  return report;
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
