#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/knowledge.hpp>
#include <exodds/deck/list_reader.hpp>

#include <string>
#include <vector>

namespace exodds::card_data {

/// A list with the lines of its main deck, as `read_list` finds them.
struct listed_deck {
  deck::list_contents list;
  std::vector<deck::listed_card> lines;
  EXODDS_PRINTS_FIELDS(listed_deck, list, lines)
};

struct found_cards {
  std::vector<deck::list_contents> lists; ///< With passcodes and translations under their printed names.
  deck::card_knowledge known = {};
  std::string game = {}; ///< What the cards show, if the data has at least half of them.
  std::vector<std::string> warnings = {};
  EXODDS_PRINTS_FIELDS(found_cards, lists, known, game, warnings)
};

} // namespace exodds::card_data
