#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/hash_index.hpp>

#include <boost/config.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace exodds::detail {

BOOST_NOINLINE EXODDS_INLINE void hash_index::grow() {
  std::vector<slot> larger((std::max)(std::size_t{32}, slots_.size() * (slots_.size() < 2048 ? 4 : 2)));
  const std::size_t mask = larger.size() - 1;
  for (const slot& old : slots_) {
    if (old.row == vacant) continue;
    std::size_t at = old.hash & mask;
    while (larger[at].row != vacant) at = (at + 1) & mask;
    larger[at] = old;
  }
  slots_ = std::move(larger);
}

} // namespace exodds::detail
