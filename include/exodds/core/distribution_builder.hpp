#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/distribution_traits.hpp>
#include <exodds/core/detail/interner.hpp>
#include <exodds/core/detail/sort_and_merge.hpp>
#include <exodds/core/detail/sorted_weights.hpp>
#include <exodds/core/weight_view.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds {

/// Collects weights by outcome, in any order, and makes a distribution over their total. Weights of any size
/// lie flat in one table, which widens when it must, so nothing overflows and adding allocates only to grow.
template <outcome T>
class distribution_builder {
public:
  /// Each `add` spends from the budget.
  explicit distribution_builder(const budget& limits = {}) : meter_(limits, "building a distribution") {}
  /// A refusal names the meter's task.
  explicit distribution_builder(work_meter meter) : meter_(std::move(meter)) {}

  /// Adds `weight` times `factor` to the outcome. Neither may be a view into this builder.
  BOOST_FORCEINLINE void add(const T& value, const weight_view& weight = 1, const weight_view& factor = 1) {
    add_to(value, limbs_of(weight), limbs_of(factor));
  }

  /// The same for a vector of plain values, from a span of them.
  template <class Item>
  requires std::same_as<T, std::vector<Item>> && std::has_unique_object_representations_v<Item>
  void add(std::span<const Item> value, const weight_view& weight = 1, const weight_view& factor = 1) {
    add_to(value, limbs_of(weight), limbs_of(factor));
  }

  /// How many distinct outcomes have been added. They are numbered in order of arrival.
  [[nodiscard]] std::size_t size() const { return weights_.size(); }
  /// A vector of plain values is seen as a `std::span`. Valid until the next `add`, as is the weight.
  [[nodiscard]] decltype(auto) outcome_at(std::size_t index) const { return outcomes_[index]; }
  [[nodiscard]] weight_view weight_at(std::size_t index) const { return weight_view(weights_[index]); }

  /// Throws `bad_input` if no outcome has a weight above 0.
  [[nodiscard]] distribution<T> build() const {
    meter_.spend(detail::cost(size()) * (detail::lookup_work<T> + 2 * weights_.width()));
    return distribution<T>(
        detail::sort_and_merge<T>(outcomes_.values(), weights_, weights_.sum(0, size()), false));
  }

private:
  template <class Value>
  BOOST_FORCEINLINE void add_to(const Value& value, detail::limb_view a, detail::limb_view b) {
    meter_.spend(detail::lookup_work<T> + detail::far_work(size()) + std::uint64_t{a.size()} * b.size());
    const std::uint32_t row = outcomes_.intern(value);
    if (row == weights_.size()) append_row();
    weights_.accumulate(row, a, b, meter_);
  }

  BOOST_NOINLINE void append_row() {
    meter_.store(size() + 1, 0);
    meter_.allocate(detail::cost(size() + 1) * weights_.row_bytes() + outcomes_.bytes());
    weights_.append();
  }

  work_meter meter_;
  detail::interner<T> outcomes_;
  detail::weight_table weights_{1};
};

} // namespace exodds
