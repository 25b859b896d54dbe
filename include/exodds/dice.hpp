#pragma once

// Dice as text: the notation of virtual tabletops, and AnyDice programs.

#include <exodds/core.hpp>
#include <exodds/counting.hpp>
#include <exodds/dice/anydice.hpp>
#include <exodds/dice/notation.hpp>
