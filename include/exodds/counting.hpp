#pragma once

// The engine: dice, sums, pools, deals, chains, decisions and games of two seats, for any game.

#include <exodds/core.hpp>
#include <exodds/counting/binomial.hpp>
#include <exodds/counting/chain.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/counting/deal.hpp>
#include <exodds/counting/decision.hpp>
#include <exodds/counting/dice.hpp>
#include <exodds/counting/division.hpp>
#include <exodds/counting/draws.hpp>
#include <exodds/counting/evaluators.hpp>
#include <exodds/counting/explode.hpp>
#include <exodds/counting/extremes.hpp>
#include <exodds/counting/game_solution.hpp>
#include <exodds/counting/hypergeometric.hpp>
#include <exodds/counting/long_sums.hpp>
#include <exodds/counting/matrix_game.hpp>
#include <exodds/counting/part_sums.hpp>
#include <exodds/counting/pool.hpp>
#include <exodds/counting/pool_mixture.hpp>
#include <exodds/counting/repetition.hpp>
#include <exodds/counting/rolls_to_reach.hpp>
#include <exodds/counting/strategy_score.hpp>
#include <exodds/counting/sums.hpp>

#ifdef EXODDS_COMPILED
#include <exodds/counting/instances.ipp>
#endif
