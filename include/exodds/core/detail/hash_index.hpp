#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::detail {

/// An index, by open addressing with linear probing, from a hash to a row number. The rows themselves live
/// elsewhere.
class hash_index {
public:
  /// The row with this hash for which `matches` holds. Failing that, records and returns `fresh`.
  template <class Matches>
  std::uint32_t find_or_add(std::uint64_t full_hash, std::uint32_t fresh, Matches matches) {
    if (2 * std::size_t{fresh} >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(full_hash >> 32U);
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
      slot& here = slots_[at];
      if (here.row == vacant)
        here = {hash, fresh};
      else if (here.hash != hash || !matches(here.row))
        continue;
      return here.row;
    }
  }

  /// Keeps the memory.
  void clear() { std::fill(slots_.begin(), slots_.end(), slot{}); }

private:
  static constexpr std::uint32_t vacant = UINT32_MAX;
  struct slot {
    std::uint32_t hash = 0;
    std::uint32_t row = vacant;
  };

  void grow();

  std::vector<slot> slots_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/hash_index.ipp>
#endif
