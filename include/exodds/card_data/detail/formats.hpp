#pragma once

// Tells the three public formats apart, an item at a time.

#include <exodds/card_data/detail/magic.hpp>
#include <exodds/card_data/detail/pokemon.hpp>
#include <exodds/card_data/detail/yugioh.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace exodds::card_data::detail {

inline bool is_key_of_a_card(std::string_view key) {
  static constexpr std::array<std::string_view, 33> sorted{
      "abilities",   "archetype",     "atk",       "attacks",   "attribute",   "card_faces",
      "card_images", "cmc",           "cost",      "def",       "evolvesFrom", "hp",
      "id",          "layout",        "level",     "mana_cost", "name",        "number",
      "oracle_text", "produced_mana", "ptcgoCode", "race",      "releaseDate", "retreatCost",
      "rules",       "series",        "set",       "subtypes",  "supertype",   "text",
      "type",        "type_line",     "types"};
  return std::binary_search(sorted.begin(), sorted.end(), key);
}

/// Nothing, if it is not a card.
inline std::optional<card_game> game_of(const json& item) {
  if (!item.contains("name")) return std::nullopt;
  if (item.contains("supertype")) return card_game::pokemon;
  if (item.contains("type_line") || item.contains("card_faces") || item.contains("layout"))
    return card_game::magic;
  const bool has_passcode = item.contains("id") && item["id"].is_number();
  return has_passcode && item.contains("type") ? std::optional(card_game::yugioh) : std::nullopt;
}

inline std::optional<printing> read_card(const json& item, card_game game) {
  return game == card_game::pokemon ? read_pokemon(item)
         : game == card_game::magic ? read_magic(item)
                                    : read_yugioh(item);
}

} // namespace exodds::card_data::detail
