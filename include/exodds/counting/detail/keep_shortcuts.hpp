#pragma once

// Keeping one end of a pool, one position, or any positions of like dice, needs no fold.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/keep_fold.hpp>

#include <optional>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY distribution<int> shortcut(const keep_fold& keep, const std::vector<like_dice<int>>& dice,
                                       const budget& limits);

EXODDS_LAZY std::optional<distribution<int>>
shortcut(const drop_ends_fold& drop, const std::vector<like_dice<int>>& dice, const budget& limits);
EXODDS_LAZY std::optional<distribution<int>>
shortcut(const positions_fold& keep, const std::vector<like_dice<int>>& dice, const budget& limits);

/// The nth highest is at most a face when fewer than n dice are above that. It counts from the nearer end.
EXODDS_LAZY distribution<int> shortcut(const nth_fold& nth, const std::vector<like_dice<int>>& dice,
                                       const budget& limits);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/keep_shortcuts.ipp>
#endif
