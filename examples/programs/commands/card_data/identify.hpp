#pragma once

#include "../arguments.hpp"
#include "printing.hpp"

#include <optional>

namespace commands::card_data {

struct mention {
  std::string name;
  std::string printing = {}; ///< Set code and number, if the list has them.
};

struct identified {
  std::optional<card_game> game = std::nullopt; ///< Nothing, if no data was of use.
  /// For each mention: a passcode's name, or with its printing if the name's printings must be told apart.
  std::vector<std::string> names = {};
  std::vector<card_facts> facts = {};
  std::vector<std::string> lacking = {};
};

/// Finds the cards in `--card-data`. Printings are told apart only by facts that `uses` mentions, and with
/// `plays_effects` by those that the built-in effects use.
identified identify(const arguments& given, const std::vector<mention>& mentions,
                    std::optional<card_game> game, std::string uses, bool plays_effects);

} // namespace commands::card_data
