#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/tally.hpp>
#include <exodds/core/rational.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <memory>
#include <ostream>
#include <utility>
#include <vector>

namespace exodds {

template <outcome T>
class distribution;

namespace detail {

template <class T>
inline constexpr bool is_distribution = false;
template <class T>
inline constexpr bool is_distribution<distribution<T>> = true;

/// Looking up `2.5` among whole numbers must not quietly look up 2.
template <class Value, class T>
concept comparable_to = !std::floating_point<Value> && requires(const Value& value, const T& other) {
  value < other;
  other < value;
};

template <class A, class B>
constexpr bool less(const A& a, const B& b) {
  if constexpr (std::signed_integral<A> && std::unsigned_integral<B>)
    return a < 0 || static_cast<std::uintmax_t>(a) < b;
  else if constexpr (std::unsigned_integral<A> && std::signed_integral<B>)
    return b > 0 && a < static_cast<std::uintmax_t>(b);
  else
    return a < b;
}

} // namespace detail

/// A callable from an outcome to the distribution of what follows it.
template <class Function, class T>
concept random_step =
    std::invocable<Function&, const T&> && detail::is_distribution<detail::result_of<Function, T>>;

/// Ascending outcomes with positive whole weights over one total. Never empty and never changed, so copies
/// share their data and are cheap.
template <outcome T>
class distribution {
public:
  using outcome_type = T;
  using outcome_reference = typename std::vector<T>::const_reference;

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
    entry operator*() const {
      return {owner_->outcomes()[index_], detail::to_integer(owner_->rows()[index_])};
    }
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

  /// For the library's own algorithms. Users start from `die`, `uniform`, `weighted` or `certain`.
  explicit distribution(detail::sorted_weights<T> parts) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < parts.outcomes.size(); ++i) {
      if (detail::significant(parts.weights[i]).empty()) continue;
      if (kept != i) {
        parts.outcomes[kept] = std::move(parts.outcomes[i]);
        detail::assign(parts.weights[kept], parts.weights[i]);
      }
      ++kept;
    }
    if (kept == 0) throw bad_input("a distribution needs an outcome with a weight above 0");
    parts.outcomes.erase(parts.outcomes.begin() + static_cast<std::ptrdiff_t>(kept), parts.outcomes.end());
    parts.weights.shrink(kept);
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
    std::vector<detail::word> sum(rows().width());
    for (std::size_t i = 0; i < size(); ++i)
      if (std::invoke(test, outcomes()[i])) detail::add(sum, rows()[i]);
    return {detail::to_integer(sum), total()};
  }

  /// The distribution of `function(outcome)`.
  template <evaluator<T> Function>
  [[nodiscard]] auto transform(Function function, const budget& limits = {}) const {
    using result = detail::result_of<Function, T>;
    const detail::meter usage(limits, "transform");
    detail::tally<result> results(total(), usage);
    for (std::size_t i = 0; i < size(); ++i)
      detail::add(results[std::invoke(function, outcomes()[i])], rows()[i]);
    return distribution<result>(results.sorted());
  }

  /// Draws an outcome, then draws from `step(outcome)`.
  template <random_step<T> Step>
  [[nodiscard]] auto and_then(Step step, const budget& limits = {}) const {
    using result = detail::result_of<Step, T>;
    detail::meter usage(limits, "and_then");
    std::vector<result> branches;
    integer shared = 1;
    detail::cost bytes = 0;
    for (outcome_reference value : outcomes()) {
      const result& branch = branches.emplace_back(std::invoke(step, value));
      shared = detail::common_multiple(shared, branch.total());
      bytes = bytes + detail::cost(branch.size()) *
                          (branch.rows().row_bytes() + sizeof(typename result::outcome_type));
      usage.allocate(bytes);
      usage.spend(detail::cost(branch.size()) * (20 + branch.rows().width() * detail::width_of(shared)));
    }
    detail::tally<typename result::outcome_type> results(total() * shared, usage);
    for (std::size_t i = 0; i < size(); ++i) {
      const result& branch = branches[i];
      const integer scale = detail::to_integer(rows()[i]) * detail::exact_quotient(shared, branch.total());
      for (std::size_t j = 0; j < branch.size(); ++j)
        detail::add_product(results[branch.outcomes()[j]], branch.rows()[j], scale);
    }
    return result(results.sorted());
  }

  /// The distribution once `test` is known to hold. Throws `impossible` if it never does.
  template <std::predicate<const T&> Test>
  [[nodiscard]] distribution given(Test test) const {
    detail::sorted_weights<T> kept{{}, detail::weight_table(rows().width()), 0};
    for (std::size_t i = 0; i < size(); ++i) {
      if (!std::invoke(test, outcomes()[i])) continue;
      kept.outcomes.push_back(outcomes()[i]);
      detail::assign(kept.weights.append(), rows()[i]);
    }
    if (kept.outcomes.empty()) throw impossible("the given condition can never hold");
    kept.total = kept.weights.sum(0, kept.outcomes.size());
    return distribution(std::move(kept));
  }

  /// Equal outcomes with equal probabilities, whatever the totals.
  friend bool operator==(const distribution& a, const distribution& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const entry& x, const entry& y) {
      return !(x.value < y.value) && !(y.value < x.value) && x.weight * b.total() == y.weight * a.total();
    });
  }

  friend std::ostream& operator<<(std::ostream& out, const distribution& shown) {
    const char* before = "{";
    for (const entry& item : shown)
      out << std::exchange(before, ", ") << detail::show(item.value) << ": "
          << rational(item.weight, shown.total());
    return out << '}';
  }

  /// For the library's own algorithms.
  [[nodiscard]] const detail::weight_table& rows() const { return parts_->weights; }

private:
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
