#pragma once

// YGOPRODeck's `cardinfo`.

#include <exodds/card_data/detail/json.hpp>

#include <string>

namespace exodds::card_data::detail {

inline printing read_yugioh(const json& item) {
  printing card{card_game::yugioh, card_facts{text_at(item, "name")}, {text_at(item, "id")}};
  for (const json& art : list_at(item, "card_images")) card.other_names.push_back(text_at(art, "id"));
  const std::string type = text::fold(text_at(item, "type")), race = group_name(text_at(item, "race"));
  const std::string kind = contains(type, "spell") ? "spell" : contains(type, "trap") ? "trap" : "monster";
  name_list& groups = card.facts.groups;
  groups = {kind, kind == "monster" ? race : concat(race, '-', kind), group_name(text_at(item, "attribute")),
            text::fold(text_at(item, "archetype"))};
  if (contains(type, "tuner")) groups.emplace_back("tuner");
  if (contains(type, "normal")) groups.emplace_back("normal-monster");
  // Effects go by a card's name, and the data gives it only one archetype.
  for (const char* part : {"toon", "elemental hero", "destiny hero"})
    if (contains(' ' + text::fold(card.facts.name) + ' ', concat(' ', part, ' ')))
      groups.push_back(concat("named-", group_name(part)));
  std::erase_if(groups, [](const std::string& group) { return group.empty() || group.starts_with('-'); });
  for (const char* key : {"level", "atk", "def"}) copy_number(item, key, card.facts);
  return card;
}

} // namespace exodds::card_data::detail
