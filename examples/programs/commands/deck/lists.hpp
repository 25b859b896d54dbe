#pragma once

#include "values.hpp"

namespace commands::deck {

/// Deck lists, with what `--card-data` and `--line` say of their cards and of those that other options name.
struct known_lists {
  std::vector<lib::list_contents> lists; ///< An empty one, if no file is given.
  std::string game = {};
  std::vector<lib::card_facts> facts = {};
  std::vector<std::string> lacking = {}; ///< From the card data.
  bool has_facts = false;
};

known_lists read_lists(const arguments& given, const std::vector<std::string>& files);

/// With the groups that the facts give. It warns of cards that they do not cover.
lib::decklist with_known_facts(const arguments& given, const known_lists& known, lib::decklist cards);

/// Defines in `cards` the groups of `source`, or adds to them. `new_names` gives what each name has become.
void copy_groups(const lib::decklist& source, lib::decklist& cards,
                 const std::function<std::vector<std::string>(const std::string&)>& new_names);

} // namespace commands::deck
