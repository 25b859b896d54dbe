#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/case_tally.hpp>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>

namespace exodds::testing::detail {

EXODDS_INLINE std::size_t case_tally::row_of(std::int64_t result, bool varies, std::uint64_t order) {
  const auto [found, is_new] = row_numbers_.at(varies ? 1 : 0).try_emplace(result, rows_.size());
  if (is_new) rows_.push_back({result, varies});
  if (rows_[found->second].examples.size() < counterexamples_kept) wanted_[order] = found->second;
  return found->second;
}

EXODDS_INLINE int case_tally::close_case(const work_meter& meter) {
  constexpr std::uint64_t bytes_per_row = 400, work_per_mixed_row = 200;
  wanted_.clear();
  meter.store(rows_.size() + mixed_.size() + others_.size(), bytes_per_row);
  std::uint64_t like_first = std::exchange(orders_, 0);
  if (others_.empty()) return static_cast<int>(row_of(first_, false, 0));
  meter.spend(work_per_mixed_row * others_.size());
  profile shares;
  for (const auto& [result, other] : std::exchange(others_, {})) {
    shares.emplace_back(row_of(result, true, other.first_order), other.count);
    like_first -= other.count;
  }
  shares.emplace_back(row_of(first_, true, 0), like_first);
  return mixed_.try_emplace(std::move(shares), -1 - static_cast<int>(mixed_.size())).first->second;
}

EXODDS_INLINE std::string* case_tally::example_for(std::uint64_t order) {
  const auto found = wanted_.find(order);
  return found == wanted_.end() ? nullptr : &rows_[found->second].examples.emplace_back();
}

EXODDS_INLINE tallied_results case_tally::results(const distribution<int>& by_profile) && {
  const auto orders_in = [](const profile& shares) {
    std::uint64_t orders = 0;
    for (const auto& one : shares) orders += one.second;
    return orders;
  };
  integer scale = 1;
  for (const auto& item : mixed_) {
    const std::uint64_t orders = orders_in(item.first);
    scale *= orders / std::gcd(orders, static_cast<std::uint64_t>(scale % orders));
  }
  for (const auto& [number, weight] : by_profile)
    if (number >= 0) rows_[static_cast<std::size_t>(number)].weight += weight * scale;
  for (const auto& [shares, number] : mixed_) {
    const integer each = by_profile.weight(number) * scale / orders_in(shares);
    for (const auto& [row, count] : shares) rows_[row].weight += each * count;
  }
  return {std::move(rows_), by_profile.total() * scale};
}

} // namespace exodds::testing::detail
