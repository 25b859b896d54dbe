#pragma once

#include <exodds/core/errors.hpp>

namespace exodds::deck {

/// A question or a step speaks of things in play, but no turns are played.
class needs_turns : public bad_input {
public:
  using bad_input::bad_input;
};

} // namespace exodds::deck
