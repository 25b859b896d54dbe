// Sutda.

#include <exodds/core.hpp>

#include <exodds/sutda/betting.ipp>
#include <exodds/sutda/betting_rules.ipp>
#include <exodds/sutda/betting_spot.ipp>
#include <exodds/sutda/calculator.ipp>
#include <exodds/sutda/game_record.ipp>
#include <exodds/sutda/parse_hand.ipp>
#include <exodds/sutda/settings.ipp>
