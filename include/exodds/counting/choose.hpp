#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/integer.hpp>

#include <cstdint>

namespace exodds {

/// The ways to pick `k` of `n` things; 0 when `k` is not from 0 to `n`.
EXODDS_LAZY integer choose(std::int64_t n, std::int64_t k, const budget& limits = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/choose.ipp>
#endif
