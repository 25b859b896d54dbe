// A deck's estimates.

#include <exodds/core.hpp>

#include <exodds/deck/estimation.ipp>
#include <exodds/play/detail/estimate/estimator.ipp>
