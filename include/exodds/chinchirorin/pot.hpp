#pragma once

#include <exodds/chinchirorin/turn.hpp>

#include <vector>

namespace exodds::chinchirorin {

/// Each seat's expected share of the pot, for 2 to 20 seats with up to 8 different sets of dice.
std::vector<rational> pot(const rules& in_force, const std::vector<dice>& seats, const budget& limits = {});

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/pot.ipp>
#endif
