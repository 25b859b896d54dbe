#pragma once

// The best counts of some cards, at the same size of deck.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/answers.hpp>
#include <exodds/deck/compare.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

/// A card whose count may change.
struct slot {
  std::string name;
  interval copies;
  EXODDS_PRINTS_FIELDS(slot, name, copies)
};

/// No other counts in the slots keep the deck's size. The message ends by asking for a filler.
class needs_filler : public bad_input {
public:
  using bad_input::bad_input;
};

struct tuned_deck {
  std::vector<int> copies; ///< For each slot.
  bool is_current;
  rating rated; ///< Its difference is from the deck as it is.
  EXODDS_PRINTS_FIELDS(tuned_deck, copies, is_current, rated)
};

struct tuning {
  std::vector<tuned_deck> ranking; ///< Best first.
  std::optional<sampling> sampled; ///< Nothing, if they are exact.
  EXODDS_PRINTS_FIELDS(tuning, ranking, sampled)
};

/// Each way to give the slots their copies, with the last changing fastest. Throws `too_large` past `most`.
deck_counts slot_copies(const std::vector<slot>& slots, std::size_t most);

/// The deck with those copies in the slots, and as much of the filler as keeps its size.
decklist with_slots(decklist cards, const std::vector<slot>& slots, const std::vector<int>& copies,
                    std::string filler = "other");

/// Rates each way to fill the slots. The default filler is `other`, or if the deck lacks that, the other
/// slots.
tuning tune(const trial& tried, const std::vector<slot>& slots,
            const std::optional<std::string>& filler = std::nullopt, const method_setup& chosen = {},
            const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/tuning.ipp>
#endif
