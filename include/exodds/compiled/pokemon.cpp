// Whole turns of Pokémon, under the solver and the estimator.

#include <exodds/core.hpp>

#include <exodds/turns/detail/pokemon/engines.ipp>
