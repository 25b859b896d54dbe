// Whole turns of Magic and Yu-Gi-Oh, under the solver and the estimator.

#include <exodds/core.hpp>

#include <exodds/turns/detail/field/engines.ipp>
