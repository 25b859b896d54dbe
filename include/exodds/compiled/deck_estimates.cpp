// A deck's estimates.

#include <exodds/core.hpp>

#include <exodds/deck/estimation.ipp>
