#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/count_sum.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace exodds::deck {

namespace detail {

inline constexpr int largest_factor = 100'000;

inline condition sum_within(const count_sum& sum, std::optional<std::int64_t> low,
                            std::optional<std::int64_t> high) {
  if (sum.terms.empty()) throw bad_input("a sum needs at least one count");
  sum_condition form{{}, {}, low, high};
  for (const auto& [counted, factor] : sum.terms) {
    require_range("the factor of a count", factor, -largest_factor, largest_factor);
    form.counts.push_back(counted);
    form.factors.push_back(factor);
  }
  return condition(make_condition(std::move(form)));
}

} // namespace detail

EXODDS_INLINE count_sum operator+(count_sum a, const count_sum& b) {
  a.terms.insert(a.terms.end(), b.terms.begin(), b.terms.end());
  return a;
}

EXODDS_INLINE count_sum operator-(count_sum a, const count_sum& b) { return std::move(a) + -1 * b; }

EXODDS_INLINE count_sum operator*(int factor, count_sum sum) {
  for (auto& term : sum.terms) term.second = narrow<int>(std::int64_t{term.second} * factor);
  return sum;
}

EXODDS_INLINE count_sum operator*(count_sum sum, int factor) { return factor * std::move(sum); }

EXODDS_INLINE condition between(const count_sum& sum, int low, int high) {
  detail::require_ascending(low, high);
  return detail::sum_within(sum, low, high);
}

EXODDS_INLINE condition operator>=(const count_sum& sum, int n) {
  return detail::sum_within(sum, n, std::nullopt);
}
EXODDS_INLINE condition operator>(const count_sum& sum, int n) {
  return detail::sum_within(sum, std::int64_t{n} + 1, std::nullopt);
}
EXODDS_INLINE condition operator<=(const count_sum& sum, int n) {
  return detail::sum_within(sum, std::nullopt, n);
}
EXODDS_INLINE condition operator<(const count_sum& sum, int n) {
  return detail::sum_within(sum, std::nullopt, std::int64_t{n} - 1);
}
EXODDS_INLINE condition operator==(const count_sum& sum, int n) { return detail::sum_within(sum, n, n); }
EXODDS_INLINE condition operator!=(const count_sum& sum, int n) { return !(sum == n); }

} // namespace exodds::deck
