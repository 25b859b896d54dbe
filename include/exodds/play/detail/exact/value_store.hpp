#pragma once

#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/work.hpp>
#include <exodds/play/detail/limits.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Numbers the distinct values of positions. Millions of positions share a few thousand, so a position holds
/// only a number, and a mean multiplies once for each distinct value.
class value_store {
public:
  using id = std::uint32_t;

  explicit value_store(const work_meter& meter) : meter_(&meter) {}

  const rational& operator[](id value) const { return exact_[value]; }

  id intern(rational value) {
    const double rounded = to_double(value);
    const auto [first, last] = by_rounded_.equal_range(rounded);
    for (auto known = first; known != last; ++known)
      if (exact_[known->second] == value) return known->second;
    bytes_ = bytes_ + 2 * sizeof(rational) + 80 + 2 * bytes_in(value.denominator());
    meter_->allocate(bytes_);
    exact_.push_back(std::move(value));
    rounded_.push_back(rounded);
    return by_rounded_.emplace(rounded, static_cast<id>(exact_.size() - 1))->second;
  }

  id whole(int value) {
    while (wholes_.size() <= static_cast<std::size_t>(value)) wholes_.push_back(intern(wholes_.size()));
    return wholes_[static_cast<std::size_t>(value)];
  }

  /// Rounding keeps order, so the fractions are compared only where their doubles are equal.
  [[nodiscard]] bool is_less(id a, id b) const {
    return rounded_[a] < rounded_[b] || (a != b && !(rounded_[b] < rounded_[a]) && exact_[a] < exact_[b]);
  }

  id mean(const std::map<id, integer>& weights) {
    if (weights.size() == 1) return weights.begin()->first;
    integer sum, denominator = 1, total;
    for (const auto& [value, weight] : weights) {
      const rational& term = exact_[value];
      meter_->spend(gcd_work(denominator) + 200);
      const integer common = common_multiple(denominator, term.denominator());
      if (common != denominator) sum *= exact_quotient(common, std::exchange(denominator, common));
      sum += weight * term.numerator() * exact_quotient(common, term.denominator());
      total += weight;
    }
    meter_->spend(gcd_work(denominator) + 2000);
    return intern({std::move(sum), denominator * total});
  }

private:
  const work_meter* meter_;
  std::vector<rational> exact_;
  std::vector<double> rounded_;
  std::vector<id> wholes_;
  std::multimap<double, id> by_rounded_;
  cost bytes_ = 0;
};

} // namespace exodds::deck::detail
