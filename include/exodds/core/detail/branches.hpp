#pragma once

// The work of `transform` and `and_then` that does not depend on the caller's function.

#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/distribution_builder.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Values in any order, each with its row of `weights`.
template <class T>
distribution<T> merged(std::vector<T> values, const weight_table& weights, const integer& total,
                       const budget& limits, const char* task) {
  const cost work = cost(values.size()) * (2 * lookup_work<T> + 2 * weights.width()) + 50;
  sorted_weights<T> parts = sort_and_merge(std::move(values), weights, total);
  charge_once(limits, task, work, parts.outcomes.size(), parts.weights.row_bytes());
  return distribution<T>(std::move(parts));
}

/// What follows each outcome of a distribution.
template <class T>
class branches {
public:
  branches(std::size_t count, const budget& limits) : meter_(limits, "and_then") { all_.reserve(count); }

  void add(const distribution<T>& branch) {
    all_.push_back(branch);
    outcomes_ = outcomes_ + branch.size();
    meter_.allocate(bytes_ = bytes_ + cost(branch.size()) * (bytes_in(branch.total()) + sizeof(T)) + 250);
    meter_.spend(100);
    if (branch.total() == common_total_) return;
    meter_.spend(3 * limb_count(branch.total()) * limb_count(common_total_));
    common_total_ = common_multiple(common_total_, branch.total());
  }

  /// Each by its row of `weights`.
  [[nodiscard]] distribution<T> mixed(const weight_table& weights, const integer& total) const {
    if (outcomes_.value() > few_values) {
      distribution_builder<T> results(meter_);
      for (std::size_t i = 0; i < all_.size(); ++i) {
        const integer scale = scale_of(i, weights);
        for (std::size_t j = 0; j < all_[i].size(); ++j)
          results.add(all_[i].outcomes()[j], all_[i].weight_at(j), scale);
      }
      return results.build();
    }
    const integer whole = total * common_total_;
    std::vector<T> values;
    values.reserve(static_cast<std::size_t>(outcomes_.value()));
    weight_table products(limb_count(whole), static_cast<std::size_t>(outcomes_.value()));
    meter_.spend(outcomes_ * limb_count(total) * limb_count(common_total_));
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const integer scale = scale_of(i, weights);
      for (std::size_t j = 0; j < all_[i].size(); ++j) {
        add_product(products[values.size()], limbs_of(all_[i].weight_at(j)), limbs_of(scale));
        values.push_back(all_[i].outcomes()[j]);
      }
    }
    return merged(std::move(values), products, whole, meter_, "and_then");
  }

private:
  [[nodiscard]] integer scale_of(std::size_t branch, const weight_table& weights) const {
    integer scale = to_integer(weights[branch]);
    if (all_[branch].total() != common_total_) scale *= exact_quotient(common_total_, all_[branch].total());
    return scale;
  }

  work_meter meter_;
  std::vector<distribution<T>> all_;
  integer common_total_ = 1;
  cost outcomes_ = 0, bytes_ = 0;
};

} // namespace exodds::detail
