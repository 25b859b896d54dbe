#pragma once

// The sizes of all the sets in a hand.
//
// On fair like dice only the sizes matter, not the faces, so it walks the partitions of the number of dice.
// Invariant: `ways` counts the rolls of the dice used so far that have those sets. Cost: a few
// multiplications for each partition.

#include <exodds/counting/detail/evaluate.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace exodds::detail {

struct set_sizes_fold {
  int least;

  [[nodiscard]] static std::vector<int> start() { return {}; }
  [[nodiscard]] std::vector<int> step(std::vector<int> sizes, const auto& /*face*/, int dice) const {
    if (dice >= least) sizes.insert(std::upper_bound(sizes.begin(), sizes.end(), dice, std::greater{}), dice);
    return sizes;
  }
};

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

/// Where small sets are left out, many partitions have one result, and the fold is quicker.
template <class Face>
std::optional<distribution<std::vector<int>>>
shortcut(const set_sizes_fold& fold, const std::vector<like_dice<Face>>& dice, const budget& limits) {
  constexpr int most_dice = 200;
  if (dice.size() != 1 || fold.least > 2 || dice.front().count > most_dice) return std::nullopt;
  const distribution<Face>& die = dice.front().die;
  for (const auto& [face, weight] : die)
    if (weight * die.size() != die.total()) return std::nullopt;
  const work_meter meter(limits, "listing the sets");
  return partition_walk(dice.front().count, static_cast<int>(die.size()), fold.least, meter).build();
}

} // namespace exodds::detail
