#pragma once

#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/games.hpp>

#include <string>
#include <vector>

namespace exodds::card_data::detail {

using namespace exodds::detail;
using deck::card_facts;
using deck::card_game;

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
  std::string doubt = {};   ///< To be said if a deck has this card.
  std::string item = {};    ///< Its JSON, if the caller wants to be told which cards were used.
  bool is_stand_in = false; ///< Any other of its name is the likelier one, as for a playtest card.
};

} // namespace exodds::card_data::detail
