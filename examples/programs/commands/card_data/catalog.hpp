#pragma once

#include "../arguments.hpp"
#include "printing.hpp"

#include <map>
#include <optional>
#include <set>

namespace commands::card_data {

/// What names are matched by.
std::string key_of(std::string_view name);

/// What `--card-data` holds about some names.
struct catalog {
  std::optional<card_game> game = std::nullopt; ///< Nothing, if no file was of use.
  /// By key, oldest first. Every Pokémon card is here, since a line can pass through one that no list has.
  std::map<std::string, std::vector<printing>> printings = {};
};

/// If the game is not known, it is the one whose files have the most of the names.
catalog read_catalog(const arguments& given, const std::set<std::string>& keys,
                     std::optional<card_game> game);

} // namespace commands::card_data
