#pragma once

#include "values.hpp"

namespace commands::deck {

/// The deck that the options describe.
struct chosen_deck {
  lib::decklist cards{{}};                  ///< The first list's counts, and every list's names.
  std::vector<std::vector<int>> lists = {}; ///< The counts of each.
  std::string game = {};                    ///< That of `--game`, the list or its card data, if any says.
  std::string format = {};                  ///< The first list's.
  std::vector<std::string> commanders = {};
  bool has_data = false;
  std::vector<lib::card_facts> facts = {};
  std::vector<std::string> groups = {};     ///< The definitions in force, saved and given.
  std::vector<std::string> counts_set = {}; ///< The same for `--set`.
  std::vector<lib::slot> varied = {};
};

/// Whether a game deals the opening hand, and not `--draw` or the cards of a game under way.
bool uses_set_up(const arguments& given);

/// `spare_names` are added as blanks, with no copies.
chosen_deck read_deck(const arguments& given, const std::vector<std::string>& list_files,
                      const std::vector<std::string>& spare_names = {});

/// Adds those of `--group`.
void define_groups(const arguments& given, chosen_deck& deck);

} // namespace commands::deck
