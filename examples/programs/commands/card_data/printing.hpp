#pragma once

#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/effects.hpp>

#include <string>
#include <vector>

namespace commands::card_data {

using exodds::deck::card_facts;
using exodds::deck::card_game;

struct card_set {
  std::string id = {}, code = {}, date = {};
};

/// One card of a card file.
struct printing {
  card_game game;
  card_facts facts;
  std::vector<std::string> other_names = {}; ///< Its faces, front first, or its passcodes.
  card_set set = {};
  std::string number = {};
  std::string doubt = {}; ///< To be said if a deck has this card.
  std::string item = {};  ///< Its JSON, if the request wants to be told which cards were used.
};

} // namespace commands::card_data
