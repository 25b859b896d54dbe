#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/draws_in_turn.hpp>
#include <exodds/counting/repetition.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY distribution<std::vector<std::uint32_t>> draw_kinds(const draws_in_turn& from, int count,
                                                                const work_meter& meter) {
  using kinds = std::vector<std::uint32_t>;
  const auto all = static_cast<std::int64_t>(from.weights.size());
  // The largest table is at least this, though without order it comes halfway.
  cost least_rows = 1;
  for (std::int64_t done = 0; done < (std::min)(std::int64_t{count}, from.keeps_order ? all : all / 2);
       ++done) {
    least_rows = least_rows * (all - done) / (from.keeps_order ? 1 : static_cast<std::uint64_t>(done) + 1);
    meter.store(least_rows, 0);
  }
  const auto draw_one = [&](const kinds& drawn) {
    meter.spend(cost(all) * (drawn.size() + 200));
    std::vector<std::pair<kinds, rational>> next;
    for (std::uint32_t kind = 0; kind < from.weights.size(); ++kind) {
      const auto gone = std::count(drawn.begin(), drawn.end(), kind);
      if (gone != 0 && from.uses_up_kind) continue;
      kinds more = drawn;
      more.insert(from.keeps_order ? more.end() : std::lower_bound(more.begin(), more.end(), kind), kind);
      next.emplace_back(std::move(more), integer(from.weights[kind] - gone));
    }
    return weighted(next, meter);
  };
  return in_lowest_terms(after_steps(kinds{}, draw_one, count, meter), meter);
}

} // namespace exodds::detail
