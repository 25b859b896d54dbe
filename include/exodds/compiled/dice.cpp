// Dice notation and AnyDice programs.

#include <exodds/counting.hpp>

#include <exodds/dice/anydice.ipp>
#include <exodds/dice/notation.ipp>
