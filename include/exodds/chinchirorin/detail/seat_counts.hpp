#pragma once

#include <exodds/core/budget.hpp>

#include <cstddef>
#include <vector>

namespace exodds::chinchirorin::detail {

using namespace exodds::detail;

inline constexpr int most_seats = 20;

/// Numbers each way that some of a table's seats can still be in play, counting alike seats together. A
/// smaller selection has a smaller number: none is 0, and the whole table is the last.
class seat_counts {
public:
  void add_group(int seats) {
    groups_.push_back({seats, size_});
    size_ *= static_cast<std::size_t>(seats) + 1;
    nested_pairs_ = nested_pairs_ * ((seats + 1) * (seats + 2) / 2);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t groups() const { return groups_.size(); }
  /// Pairs of a selection and a part of it.
  [[nodiscard]] cost nested_pairs() const { return nested_pairs_; }
  /// The number of one seat of `group` alone; selections add.
  [[nodiscard]] std::size_t one_of(std::size_t group) const { return groups_[group].step; }

  [[nodiscard]] int seats(std::size_t selection, std::size_t group) const {
    return static_cast<int>(selection / groups_[group].step %
                            (static_cast<std::size_t>(groups_[group].seats) + 1));
  }

  [[nodiscard]] int seats(std::size_t selection) const {
    int all = 0;
    for (std::size_t group = 0; group < groups(); ++group) all += seats(selection, group);
    return all;
  }

private:
  struct group_place {
    int seats;
    std::size_t step;
  };
  std::vector<group_place> groups_;
  std::size_t size_ = 1;
  cost nested_pairs_ = 1;
};

} // namespace exodds::chinchirorin::detail
