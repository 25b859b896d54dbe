#pragma once

// What one copy more or fewer of each card is worth.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/method.hpp>
#include <exodds/deck/rating.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

/// What takes a card's place when there is no filler. It does nothing, and joins the deck if that lacks it.
inline constexpr std::string_view blank_card = "a blank";

struct swap_setup {
  /// The cards that make room or take a place. The default is `other`, if the deck has any.
  std::optional<std::string> filler = std::nullopt;
  std::string game = {}; ///< If given, no card goes past its `copy_limit`.
  EXODDS_PRINTS_FIELDS(swap_setup, filler, game)
};

struct card_swap {
  card listed;
  rating rated; ///< Its difference is from the deck as it is.
  EXODDS_PRINTS_FIELDS(card_swap, listed, rated)
};

struct swap_report {
  rating unchanged;
  std::vector<card_swap> one_more, one_fewer; ///< Best first.
  /// What makes room for one more, and what takes the place of one fewer. With no filler they are the card
  /// that matters least, and `blank_card`.
  std::string taken_out, put_in;
  std::optional<sampling> sampled; ///< Nothing, if they are exact.
  EXODDS_PRINTS_FIELDS(swap_report, unchanged, one_more, one_fewer, taken_out, put_in, sampled)
};

/// Throws `too_large` for a deck of over 200 names.
swap_report swaps(const trial& tried, const swap_setup& setup = {}, const method_setup& chosen = {},
                  const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/swaps.ipp>
#endif
