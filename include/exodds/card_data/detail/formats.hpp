#pragma once

// Tells the three public formats apart, an item at a time.

#include <exodds/card_data/detail/magic.hpp>
#include <exodds/card_data/detail/pokemon.hpp>
#include <exodds/card_data/detail/yugioh.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::card_data::detail {

inline bool is_key_of_a_card(std::string_view key) {
  static constexpr std::array<std::string_view, 38> sorted{
      "abilities",  "archetype",   "atk",           "attacks",        "attribute",
      "card_faces", "card_images", "cmc",           "color_identity", "colors",
      "cost",       "def",         "desc",          "evolvesFrom",    "hp",
      "id",         "layout",      "level",         "mana_cost",      "name",
      "number",     "oracle_text", "produced_mana", "promo_types",    "ptcgoCode",
      "race",       "releaseDate", "retreatCost",   "rules",          "series",
      "set",        "set_type",    "subtypes",      "supertype",      "text",
      "type",       "type_line",   "types"};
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

/// Nothing for a Magic or Yu-Gi-Oh card that has no wanted name. Most have none, and are not worth reading.
inline std::optional<printing> read_card(const json& item, card_game game,
                                         const std::function<bool(const std::string&)>& is_wanted) {
  if (game == card_game::pokemon) return read_pokemon(item);
  if (game == card_game::magic) check_magic_fields(item);
  const name_list names = game == card_game::magic ? magic_names(item) : yugioh_names(item);
  if (std::none_of(names.begin(), names.end(), is_wanted)) return std::nullopt;
  return game == card_game::magic ? read_magic(item) : read_yugioh(item);
}

} // namespace exodds::card_data::detail
