#pragma once

// A whole table of players against one hand of the banker's.

#include <exodds/chinchirorin/round.hpp>
#include <exodds/core/detail/printing.hpp>

#include <vector>

namespace exodds::chinchirorin {

struct bettor {
  dice thrown = fair_dice();
  rational stake = 1;
  EXODDS_PRINTS_FIELDS(bettor, thrown, stake)
};

/// One round for a banker whose one hand faces 1 to 20 players.
round_result banker_round(const rules& in_force, const std::vector<bettor>& players,
                          const dice& banker = fair_dice(), const budget& limits = {});

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/banker.ipp>
#endif
