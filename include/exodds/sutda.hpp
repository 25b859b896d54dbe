#pragma once

// Sutda, the Korean game of two hwatu cards.

#include <exodds/core.hpp>
#include <exodds/sutda/betting.hpp>
#include <exodds/sutda/calculator.hpp>
#include <exodds/sutda/card.hpp>
#include <exodds/sutda/hand.hpp>
#include <exodds/sutda/parse_hand.hpp>
#include <exodds/sutda/policy.hpp>
#include <exodds/sutda/rules.hpp>
#include <exodds/sutda/settings.hpp>
#include <exodds/sutda/showdown.hpp>
