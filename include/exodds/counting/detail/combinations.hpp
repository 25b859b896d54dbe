#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/work.hpp>

#include <cstdint>

namespace exodds::detail {

/// An upper bound on the limbs in C(n, k), from C(n, k) <= (e n / k)^k.
EXODDS_LAZY cost limbs_in_choose(std::int64_t n, std::int64_t k);

EXODDS_LAZY integer choose(std::int64_t n, std::int64_t k, const work_meter& meter);

/// The ways to pick `count` of `kinds` with repeats, or the ceiling of `cost`.
EXODDS_LAZY cost count_multisets(std::uint64_t kinds, std::uint64_t count);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/combinations.ipp>
#endif
