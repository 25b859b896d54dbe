#pragma once

// Questions and steps that may not mean what was meant.

#include <exodds/deck/condition.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

/// A warning for each two groups that `and` joins although they share a card, up to ten.
std::vector<std::string> overlap_warnings(const decklist& cards, const condition& asked);

/// Each slip for which a scenario refuses these steps: a pile that nothing reads and that is named like
/// another zone, two tags that are nearly one, and a declaration that is never played.
std::vector<std::string> zone_warnings(const steps& played,
                                       const std::optional<question>& asked = std::nullopt);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/warnings.ipp>
#endif
