#pragma once

#include <exodds/core/errors.hpp>

namespace exodds::deck {

/// No budget is enough for the exact best play, but an estimate can answer. The message ends by saying so.
class needs_estimate : public too_large {
public:
  using too_large::too_large;
};

} // namespace exodds::deck
