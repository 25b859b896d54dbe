#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/set_sizes.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace exodds::detail {

template <class = on_demand>
class partition_walk {
public:
  partition_walk(int dice, int faces, int least, const work_meter& meter)
      : least_(least), meter_(&meter), results_(meter) {
    for (std::size_t n = 0; n <= static_cast<std::size_t>(dice); ++n) {
      std::vector<integer>& row = binomials_.emplace_back(n + 1, 1);
      for (std::size_t k = 1; k < n; ++k) row[k] = binomials_[n - 1][k - 1] + binomials_[n - 1][k];
    }
    walk(dice, faces, 1, 0);
  }

  [[nodiscard]] distribution<std::vector<int>> build() const { return results_.build(); }

private:
  /// `repeats` sets have the last size.
  void walk(int dice, int faces, const integer& ways, int repeats) {
    meter_->spend(100 + 10 * limb_count(ways));
    if (dice == 0) {
      const auto end = std::find_if(sizes_.begin(), sizes_.end(), [&](int size) { return size < least_; });
      return results_.add(std::span<const int>(sizes_.begin(), end), ways);
    }
    const int last = sizes_.empty() ? dice + 1 : sizes_.back();
    for (int size = (dice - 1) / faces + 1; size <= (std::min)(dice, last); ++size) {
      const int alike = size == last ? repeats + 1 : 1;
      sizes_.push_back(size);
      walk(dice - size, faces - 1,
           exact_quotient(ways * binomials_[static_cast<std::size_t>(dice)][static_cast<std::size_t>(size)] *
                              faces,
                          alike),
           alike);
      sizes_.pop_back();
    }
  }

  int least_;
  const work_meter* meter_;
  std::vector<std::vector<integer>> binomials_;
  std::vector<int> sizes_;
  distribution_builder<std::vector<int>> results_;
};

EXODDS_LAZY distribution<std::vector<int>> sets_by_partitions(int dice, int faces, int least,
                                                              const budget& limits) {
  const work_meter meter(limits, "listing the sets");
  return partition_walk(dice, faces, least, meter).build();
}

} // namespace exodds::detail
