#pragma once

#include "values.hpp"

namespace commands::deck {

/// Deck lists, with what `--card-data`, `--line` and `--blank` say of their cards and of those that other
/// options name.
struct known_lists {
  std::vector<lib::list_contents> lists; ///< An empty one, if no file is given.
  std::string game = {};                 ///< Empty, if nothing says.
  /// Whose cards they are. A few cards in the data may say this, but not what game is played.
  std::optional<lib::card_game> cards = std::nullopt;
  std::vector<lib::card_facts> facts = {};
  std::vector<std::string> lacking = {}; ///< From the card data.
  bool has_data = false;
};

known_lists read_lists(const arguments& given, const std::vector<std::string>& files);

/// With the groups that the facts and the cards' names give, and their doubts.
lib::decklist with_known_facts(const arguments& given, const known_lists& known, lib::decklist cards);

/// Adds to `known` the facts of `--blank`, which may name any of `cards`.
void add_blanks(const arguments& given, const lib::decklist& cards, known_lists& known);

/// Defines in `cards` the groups of `source`, or adds to them. `new_names` gives what each name has become.
void copy_groups(const lib::decklist& source, lib::decklist& cards,
                 const std::function<std::vector<std::string>(const std::string&)>& new_names);

/// The same for its doubts of whether two names are one card.
void copy_twins(const lib::decklist& source, lib::decklist& cards);

} // namespace commands::deck
