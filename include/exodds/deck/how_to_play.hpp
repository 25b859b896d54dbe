#pragma once

// Best play with its moves.

#include <exodds/deck/question.hpp>
#include <exodds/deck/scenario.hpp>
#include <exodds/play/play_guide.hpp>

#include <cstddef>

namespace exodds::deck {

/// The exact value of best play, and each move's for that many of the likeliest first decisions.
play_guide<rational> how_to_play(const scenario& dealt, const question& asked, std::size_t decisions = 10,
                                 const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/how_to_play.ipp>
#endif
