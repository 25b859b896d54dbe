// Every header but the list readers, with no RTTI, and with Unreal's macros ahead of Boost.

#include "engine_macros.hpp"

#include <exodds/chinchirorin.hpp>
#include <exodds/chinchirorin/throw_log.hpp>
#include <exodds/counting.hpp>
#include <exodds/deck/drawn_hand.hpp>
#include <exodds/deck/how_to_play.hpp>
#include <exodds/deck/knowledge.hpp>
#include <exodds/deck/parse.hpp>
#include <exodds/deck/swaps.hpp>
#include <exodds/deck/tuning.hpp>
#include <exodds/dice.hpp>
#include <exodds/report.hpp>
#include <exodds/sutda.hpp>
#include <exodds/sutda/game_record.hpp>
#include <exodds/testing.hpp>
#include <exodds/text.hpp>

exodds::rational best_three_of_four() {
  return exodds::pool(exodds::die(6), 4).evaluate(exodds::keep_highest(3)).at_least(15);
}
