#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/branches.hpp>
#include <exodds/core/detail/require.hpp>
#include <exodds/core/distribution_builder.hpp>
#include <exodds/core/rational.hpp>

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <functional>
#include <iterator>
#include <memory>
#include <ostream>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds {

/// A callable from an outcome to the distribution of what follows it.
template <class Function, class T>
concept random_step =
    std::invocable<Function&, const T&> && detail::is_distribution<detail::result_of<Function, T>>;

/// A callable from a state to the distribution of the next.
template <class Step, class State>
concept state_step =
    random_step<Step, State> && std::same_as<detail::result_of<Step, State>, distribution<State>>;

/// Ascending outcomes with positive whole weights over one total. Never empty and never changed, so copies
/// share their data and are cheap.
template <outcome T>
class distribution {
public:
  using outcome_type = T;
  /// Not the vector's own, which for `bool` in libc++ is a proxy.
  using outcome_reference = std::conditional_t<std::same_as<T, bool>, bool, const T&>;

  struct entry {
    outcome_reference value;
    integer weight;
  };

  class iterator {
  public:
    using iterator_category = std::input_iterator_tag;
    using value_type = entry;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = entry;

    iterator() = default;
    iterator(const distribution& owner, std::size_t index) : owner_(&owner), index_(index) {}
    entry operator*() const { return {owner_->outcomes()[index_], owner_->weight_at(index_).value()}; }
    iterator& operator++() {
      ++index_;
      return *this;
    }
    iterator operator++(int) { return {*owner_, index_++}; }
    bool operator==(const iterator&) const = default;

  private:
    const distribution* owner_ = nullptr;
    std::size_t index_ = 0;
  };

  /// For the library's own kernels. Users start from `die`, `weighted` or a `distribution_builder`.
  explicit distribution(detail::sorted_weights<T>&& parts) {
    parts.drop_impossible();
    if (parts.outcomes.empty()) throw bad_input("a distribution needs an outcome with a weight above 0");
    assert(parts.is_valid());
    parts_ = std::make_shared<const detail::sorted_weights<T>>(std::move(parts));
  }

  // Declaring the copies rules out a move, which would leave an empty distribution behind.
  distribution(const distribution&) = default;
  distribution& operator=(const distribution&) = default;

  [[nodiscard]] std::size_t size() const { return outcomes().size(); }
  [[nodiscard]] const std::vector<T>& outcomes() const { return parts_->outcomes; }
  [[nodiscard]] outcome_reference lowest() const { return outcomes().front(); }
  [[nodiscard]] outcome_reference highest() const { return outcomes().back(); }
  [[nodiscard]] const integer& total() const { return parts_->total; }
  [[nodiscard]] iterator begin() const { return {*this, 0}; }
  [[nodiscard]] iterator end() const { return {*this, size()}; }

  /// The weight of `outcomes()[index]`, without a copy.
  [[nodiscard]] weight_view weight_at(std::size_t index) const { return weight_view(rows()[index]); }

  /// For the library's own use.
  friend const detail::sorted_weights<T>& parts_of(const distribution& values) { return *values.parts_; }

  /// The ways to get `value`, out of `total()`.
  template <detail::comparable_to<T> Value = T>
  [[nodiscard]] integer weight(const Value& value) const {
    return rows().sum(count_below(value), count_up_to(value));
  }

  template <detail::comparable_to<T> Value = T>
  [[nodiscard]] rational probability(const Value& value) const {
    return {weight(value), total()};
  }

  template <detail::comparable_to<T> Value = T>
  [[nodiscard]] rational at_least(const Value& value) const {
    return {rows().sum(count_below(value), size()), total()};
  }

  template <detail::comparable_to<T> Value = T>
  [[nodiscard]] rational at_most(const Value& value) const {
    return {rows().sum(0, count_up_to(value)), total()};
  }

  /// Both ends count.
  template <detail::comparable_to<T> Low = T, detail::comparable_to<T> High = T>
  [[nodiscard]] rational between(const Low& low, const High& high) const {
    return {rows().sum(count_below(low), count_up_to(high)), total()};
  }

  template <std::predicate<const T&> Test>
  [[nodiscard]] rational chance(Test test) const {
    const auto holds_at = [&](std::size_t i) -> bool { return std::invoke(test, outcome_at(i)); };
    return {rows().sum(0, size(), holds_at), total()};
  }

  /// The distribution of `function(outcome)`.
  template <evaluator<T> Function>
  [[nodiscard]] auto transform(Function function, const budget& limits = {}) const {
    using result = detail::result_of<Function, T>;
    if constexpr (!std::is_trivially_destructible_v<result> || sizeof(result) > 64) {
      // Large results are merged as they come, so that repeats take no memory.
      if (size() > detail::few_values) {
        distribution_builder<result> results(work_meter(limits, "transform"));
        for (std::size_t i = 0; i < size(); ++i)
          results.add(std::invoke(function, outcome_at(i)), weight_at(i));
        return results.build();
      }
    }
    std::vector<result> results;
    results.reserve(size());
    for (outcome_reference value : outcomes()) results.push_back(std::invoke(function, value));
    return detail::merged(std::move(results), rows(), total(), limits, "transform");
  }

  /// Draws an outcome, then draws from `step(outcome)`.
  template <random_step<T> Step>
  [[nodiscard]] auto and_then(Step step, const budget& limits = {}) const {
    detail::branches<typename detail::result_of<Step, T>::outcome_type> all(size(), limits);
    for (outcome_reference value : outcomes()) all.add(std::invoke(step, value));
    return all.mixed(rows(), total());
  }

  // Each of the two, where the other was meant.
  template <random_step<T> Step>
  [[nodiscard]] auto transform(Step step, const budget& limits = {}) const {
    static_assert(!random_step<Step, T>,
                  "this function returns a distribution: write `and_then`, not `transform`");
    return and_then(step, limits);
  }

  template <evaluator<T> Function>
  [[nodiscard]] auto and_then(Function function, const budget& limits = {}) const {
    static_assert(!evaluator<Function, T>,
                  "this function returns a plain value: write `transform`, not `and_then`");
    return transform(function, limits);
  }

  /// The distribution once `test` is known to hold. Throws `impossible` if it never does.
  template <std::predicate<const T&> Test>
  [[nodiscard]] distribution given(Test test) const {
    detail::sorted_weights<T> kept =
        parts_->select([&](const T& value) -> bool { return std::invoke(test, value); });
    if (kept.outcomes.empty()) throw impossible("the given condition can never hold");
    return distribution(std::move(kept));
  }

  /// Equal outcomes with equal probabilities, whatever the totals.
  friend bool operator==(const distribution& a, const distribution& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const entry& x, const entry& y) {
      return !(x.value < y.value) && !(y.value < x.value) && x.weight * b.total() == y.weight * a.total();
    });
  }

  friend std::ostream& operator<<(std::ostream& out, const distribution& values) {
    const char* separator = "{";
    for (const entry& item : values)
      out << std::exchange(separator, ", ") << detail::show(item.value) << ": "
          << rational(item.weight, values.total());
    return out << '}';
  }

private:
  [[nodiscard]] outcome_reference outcome_at(std::size_t index) const { return outcomes()[index]; }
  [[nodiscard]] const detail::weight_table& rows() const { return parts_->weights; }

  template <class Holds>
  [[nodiscard]] std::size_t count_while(Holds holds) const {
    return static_cast<std::size_t>(std::partition_point(outcomes().begin(), outcomes().end(), holds) -
                                    outcomes().begin());
  }
  template <class Value>
  [[nodiscard]] std::size_t count_below(const Value& value) const {
    return count_while([&](const T& other) { return detail::less(other, value); });
  }
  template <class Value>
  [[nodiscard]] std::size_t count_up_to(const Value& value) const {
    return count_while([&](const T& other) { return !detail::less(value, other); });
  }

  std::shared_ptr<const detail::sorted_weights<T>> parts_;
};

} // namespace exodds
