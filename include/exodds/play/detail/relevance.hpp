#pragma once

#include <exodds/play/detail/table.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::deck::detail {

/// A bit for each kind. Those past the last bit share it, which only makes more seem possible.
using kind_set = std::uint64_t;
inline constexpr kind_set every_kind = UINT64_MAX;

inline kind_set set_of(std::size_t kind) { return kind_set{1} << (std::min)(kind, std::size_t{63}); }

inline kind_set set_of(const block_list& kinds) {
  kind_set all = 0;
  for (const std::size_t kind : kinds) all |= set_of(kind);
  return all;
}

/// What the rest of a game can still read, move and tell apart.
struct relevance {
  partition stand_in;             ///< For each kind, the one that stands for its class.
  block_list merged;              ///< The kinds that another stands for.
  std::vector<bool> is_read;      ///< For each row. The deck's row stands for all of its layers.
  std::vector<kind_set> arrivals; ///< For each row, the kinds that can be moved to it.
  std::vector<bool> is_source;    ///< For each row, whether cards can leave it.
  bool has_decision = false;
  bool deals_face_down = false;

  void merge(cell_row row) const {
    for (const std::size_t kind : merged) transfer(row[kind], row[stand_in[kind]], row[kind]);
  }

  /// Merges the kinds in the rows that can be read, and empties the others.
  void forget(table& now, bool may_merge = true) const {
    for (std::size_t row = 0; row < is_read.size(); ++row) {
      if (!is_read[row])
        clear(now[row]);
      else if (may_merge)
        merge(now[row]);
    }
  }
};

} // namespace exodds::deck::detail
