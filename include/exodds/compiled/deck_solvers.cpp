// A deck's exact answers.

#include <exodds/core.hpp>

#include <exodds/deck/detail/exact/exact_answer.ipp>
#include <exodds/deck/detail/exact/matchings.ipp>
#include <exodds/deck/drawn_hand.ipp>
#include <exodds/deck/how_to_play.ipp>
#include <exodds/deck/scenario.ipp>
