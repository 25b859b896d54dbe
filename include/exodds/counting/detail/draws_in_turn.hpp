#pragma once

#include <exodds/core/distribution.hpp>

#include <cstdint>
#include <vector>

namespace exodds::detail {

struct draws_in_turn {
  std::vector<integer> weights; ///< Of each kind.
  bool uses_up_kind;            ///< A draw takes the kind's whole weight, and not one copy.
  bool keeps_order;
};

/// The kinds that are drawn, by number.
EXODDS_LAZY distribution<std::vector<std::uint32_t>> draw_kinds(const draws_in_turn& from, int count,
                                                                const work_meter& meter);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/draws_in_turn.ipp>
#endif
