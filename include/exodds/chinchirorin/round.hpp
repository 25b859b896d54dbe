#pragma once

#include <exodds/chinchirorin/settle.hpp>
#include <exodds/chinchirorin/turn.hpp>
#include <exodds/core/detail/printing.hpp>

namespace exodds::chinchirorin {

/// One side's result. A win is any gain, and a draw is breaking even.
struct round_result {
  odds chances;
  distribution<rational> payoff;
  EXODDS_PRINTS_FIELDS(round_result, chances, payoff)
};

struct matchup {
  dice player = fair_dice();
  dice banker = fair_dice();
  EXODDS_PRINTS_FIELDS(matchup, player, banker)
};

namespace detail {

round_result summarise(const distribution<rational>& payoff, const work_meter& meter);

/// Multipliers are above 0, so a payoff of 0 is always a tie.
distribution<rational> after_replays(const rules& in_force, const distribution<rational>& payoff);

distribution<rational> payoff_of(const rules& in_force, const distribution<score>& banker,
                                 const distribution<score>& player, const work_meter& meter);

} // namespace detail

/// One round for the player, per unit staked.
round_result player_round(const rules& in_force, const matchup& sides = {}, const budget& limits = {});

/// The banker's mean gain per unit staked, when `cheat` replaces the banker's dice for that share of turns.
rational cheating_gain(const rules& in_force, const rational& share, const matchup& sides = {},
                       const dice& cheat = shigoro_dice(), const budget& limits = {});

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/round.ipp>
#endif
