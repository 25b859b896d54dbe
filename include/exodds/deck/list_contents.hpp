#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/decklist.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

struct set_aside {
  std::string section;
  card listed;
  EXODDS_PRINTS_FIELDS(set_aside, section, listed)
};

/// A deck list as it was read. Tags, categories and section headings become groups of `main_deck`.
struct list_contents {
  decklist main_deck;
  std::string format;                ///< `pokemon`, `ygo`, `hearthstone`, or `mtg` for Magic and all others.
  std::vector<set_aside> left_out;   ///< Sideboard, commander, extra deck and the like.
  std::vector<std::string> warnings; ///< Skipped lines, and stated counts that disagree.
  std::string game = {}; ///< `pokemon`, `ygo`, `mtg` or `commander`, or empty if the list does not show it.
  std::optional<int> stated_size = std::nullopt; ///< What its total or headings say, if its cards do not.
  EXODDS_PRINTS_FIELDS(list_contents, main_deck, format, left_out, warnings, game, stated_size)
};

} // namespace exodds::deck
