#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/games.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace exodds::card_data {

struct look_up_setup {
  /// The default is the lists' game, or else the one whose files have the most of the names.
  std::optional<deck::card_game> game = std::nullopt;
  std::vector<std::string> more_names = {}; ///< Of cards that may be added to a list.
  /// The text of the questions and steps. Printings of one name become separate cards only if they differ in
  /// a group that this names. Otherwise a question about such a group throws `missing_fact`.
  std::string uses = {};
  bool plays_effects = true;  ///< They also do if they play differently.
  bool may_be_unused = false; ///< Data of no use is then a warning, not an error.
  /// Called with each item that the lists need, as a line of JSON. Those lines can stand in for the files.
  std::function<void(const std::string&)> card_used = nullptr;
  EXODDS_PRINTS_FIELDS(look_up_setup, game, more_names, uses, plays_effects, may_be_unused)
};

} // namespace exodds::card_data
