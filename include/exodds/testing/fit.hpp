#pragma once

// Tests random code that cannot be made a template, by running it many times.
//
// Each outcome's count gets a binomial test, and so does the count of each outcome or less, which finds a
// small shift that is spread over many. The false-alarm rate is shared equally among these (Bonferroni), and
// each p-value is a proven upper bound, so the rate holds for any number of runs.

#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/testing/screening.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <random>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::testing {

/// Code that takes a `std::mt19937&` and returns an outcome.
template <class Code>
concept random_code = outcome<std::remove_cvref_t<std::invoke_result_t<Code&, std::mt19937&>>>;

/// How often each outcome comes. All the runs share one generator.
template <random_code Code>
auto count_outcomes(Code code, std::int64_t runs = 1'000'000, std::uint32_t seed = 1) {
  detail::require_not_negative("the number of runs", runs);
  std::mt19937 source(seed);
  std::map<std::remove_cvref_t<std::invoke_result_t<Code&, std::mt19937&>>, std::int64_t> counts;
  for (; runs > 0; --runs) ++counts[std::invoke(code, source)];
  return counts;
}

template <outcome T>
struct misfit {
  T value;
  bool or_less; ///< The counts are of this outcome and all below it.
  std::int64_t observed;
  rational expected;
  EXODDS_PRINTS_FIELDS(misfit, value, or_less, observed, expected)
};

template <outcome T>
struct fit_report {
  std::int64_t runs;
  rational false_alarm;
  std::vector<misfit<T>> off = {}; ///< Ascending. If no single outcome is off, it may hold one running total.

  [[nodiscard]] bool passed() const { return off.empty(); }

  friend std::ostream& operator<<(std::ostream& out, const fit_report& report) {
    constexpr std::size_t most_shown = 10;
    out << detail::concat(report.runs, report.passed() ? " runs fit" : " runs do not fit",
                          ", at a false-alarm rate of ", report.false_alarm);
    for (std::size_t i = 0; i < (std::min)(report.off.size(), most_shown); ++i) {
      const misfit<T>& one = report.off[i];
      out << detail::concat("\n  ", one.value, one.or_less ? " or less" : "", ": got ", one.observed,
                            ", expected ",
                            one.expected < 1 && one.expected != 0 ? to_significant(one.expected, 2)
                                                                  : to_decimal(one.expected, 1));
    }
    return report.off.size() > most_shown ? out << "\n  and " << report.off.size() - most_shown << " more"
                                          : out;
  }
};

namespace detail {

/// The square of a count's distance from its mean, in standard deviations and rounded down, or nothing if the
/// count is impossible.
std::optional<integer> squared_score(std::int64_t observed, std::int64_t runs, const integer& weight,
                                     const integer& total);

} // namespace detail

/// Code that is right fails with a chance of at most `false_alarm`. Passing proves nothing, but a million
/// runs find a chance of 1/6 that is off by a fiftieth of itself.
template <outcome T>
fit_report<T> check_fit(std::map<T, std::int64_t> counts, const distribution<T>& expected,
                        const rational& false_alarm = {1, 1'000'000}, const budget& limits = {}) {
  detail::require_strict_probability("the false-alarm rate", false_alarm);
  const work_meter meter(limits, "the test of fit");
  integer all;
  for (const auto& [value, count] : counts) {
    if (count < 0) detail::require_not_negative(detail::concat("the count of ", value), count);
    all += count;
  }
  if (all == 0) throw bad_input("there are no runs to test");
  fit_report<T> report{narrow<std::int64_t>(all), false_alarm};
  for (const T& value : expected.outcomes()) counts.try_emplace(value, 0);
  const rational level = false_alarm / (2 * expected.size());
  const auto test = [&](const T& value, bool or_less, std::int64_t observed, const integer& weight,
                        const std::optional<integer>& score) {
    // Leaving out a test cannot raise a false alarm, and within two standard deviations it would hardly fail.
    if (score && *score < 4) return;
    const rational chance(weight, expected.total());
    if (!score || binomial_test_at_most({report.runs, chance}, observed, tail::two_sided, meter) <= level)
      report.off.push_back({value, or_less, observed, chance * report.runs});
  };
  struct running_total {
    const T* value = nullptr;
    std::int64_t observed = 0;
    integer weight, score;
  } so_far, worst;
  for (const auto& [value, count] : counts) {
    meter.spend(2 * detail::gcd_work(expected.total()));
    const integer weight = expected.weight(value);
    test(value, false, count, weight, detail::squared_score(count, report.runs, weight, expected.total()));
    so_far = {&value, so_far.observed + count, so_far.weight + weight, 0};
    so_far.score =
        detail::squared_score(so_far.observed, report.runs, so_far.weight, expected.total()).value_or(0);
    if (so_far.score > worst.score) worst = so_far;
  }
  if (report.passed() && worst.value != nullptr)
    test(*worst.value, true, worst.observed, worst.weight, worst.score);
  return report;
}

/// The same for a million runs of `code`.
template <outcome T, random_code Code>
fit_report<T> check_fit(Code code, const distribution<T>& expected,
                        const rational& false_alarm = {1, 1'000'000}, const budget& limits = {}) {
  std::map<T, std::int64_t> counts;
  for (const auto& [value, count] : count_outcomes(std::move(code))) {
    // `generator() % 6` is unsigned, and a die's faces are not.
    if constexpr (std::integral<T> && !std::same_as<const T, decltype(value)>)
      counts[narrow<T>(value)] = count;
    else
      counts[value] = count;
  }
  return check_fit(std::move(counts), expected, false_alarm, limits);
}

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/fit.ipp>
#endif
