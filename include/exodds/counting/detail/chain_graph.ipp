#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/counting/detail/chain_graph.hpp>

#include <cstddef>
#include <cstdint>

namespace exodds::detail {

EXODDS_INLINE void chain_graph::add_ways(std::size_t state, const weight_table& weights, const integer& total,
                                         cost work_each, cost state_bytes) {
  const std::size_t count = weights.size();
  meter_->store(nodes_.size(), 0);
  meter_->allocate(state_bytes + cost(nodes_.size()) * sizeof(node) + cost(targets_.size()) * 4 +
                   (cost(count) * limb_count(total) + limbs_.size()) * sizeof(limb));
  meter_->spend(work_each * count + 500);

  integer shared = total;
  for (std::size_t way = 0; way < count && shared != 1; ++way) {
    if (limb_count(total) > 1) meter_->spend(gcd_work(total));
    shared = common_divisor(shared, to_integer(weights[way]));
  }
  const integer reduced = exact_quotient(total, shared);
  const std::size_t width = limb_count(reduced), first = limbs_.size();
  nodes_[state] = {targets_.size() - count, first, static_cast<std::uint32_t>(count),
                   static_cast<std::uint32_t>(width), false};
  limbs_.insert(limbs_.end(), limbs_of(reduced).begin(), limbs_of(reduced).end());
  if (limb_count(total) == 1) {
    const limb divisor = limbs_of(shared)[0];
    for (std::size_t way = 0; way < count; ++way)
      limbs_.push_back(divisor == 1 ? weights[way][0] : weights[way][0] / divisor);
    return;
  }
  limbs_.resize(first + (count + 1) * width);
  for (std::size_t way = 0; way < count; ++way)
    assign(limb_span(limbs_).subspan(first + (way + 1) * width, width),
           limbs_of(exact_quotient(to_integer(weights[way]), shared)));
}

} // namespace exodds::detail
