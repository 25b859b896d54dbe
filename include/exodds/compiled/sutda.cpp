// Sutda.

#include <exodds/core.hpp>

#include <exodds/sutda/audit.ipp>
#include <exodds/sutda/betting.ipp>
#include <exodds/sutda/calculator.ipp>
#include <exodds/sutda/game_record.ipp>
