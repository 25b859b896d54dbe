#pragma once

// Shares an estimate's games among programs that share no memory, such as a page's workers.
//
// Each program asks the same question, with the notes that have been taken so far, and skips the work that
// they record. One with no `part` practises, notes its plan, and hands over when many games are to be played.
// Then one for each part plays its games, notes their totals, and hands over too. With those notes added in
// order, the first goes on. The totals are whole numbers, so the answer is the one that a single program
// gives.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

struct relay {
  unsigned parts = 1;
  std::optional<unsigned> part = std::nullopt;
  std::vector<std::string> notes = {}; ///< New ones are added. They suit only this question, in this build.
  std::size_t notes_used = 0;
};

/// Thrown when the work must go on in other programs. It is no error.
struct handed_over {};

} // namespace exodds::deck
