#pragma once

#include <exodds/chinchirorin/dice.hpp>
#include <exodds/chinchirorin/rules.hpp>
#include <exodds/core/odds.hpp>

namespace exodds::chinchirorin {

/// How a turn ends: at the first hand or spill, or as no hand when the throws run out.
distribution<score> turn_score(const dice& thrown, const turn_rules& in_force = {},
                               const budget& limits = {});

/// The same by hand.
distribution<hand> turn(const dice& thrown, const turn_rules& in_force = {}, const budget& limits = {});

namespace detail {

distribution<int> turn_strength(const rules& in_force, const dice& thrown, const work_meter& meter);

} // namespace detail

/// One turn each, and the stronger hand wins. No money, and nothing settles at once.
odds duel(const rules& in_force, const dice& mine, const dice& theirs, const budget& limits = {});

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/turn.ipp>
#endif
