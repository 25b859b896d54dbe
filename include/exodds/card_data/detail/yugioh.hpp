#pragma once

// YGOPRODeck's `cardinfo`.

#include <exodds/card_data/detail/json.hpp>

#include <string>

namespace exodds::card_data::detail {

/// Its name, and then its passcodes.
inline name_list yugioh_names(const json& item) {
  name_list names{text_at(item, "name"), text_at(item, "id")};
  for (const json& art : list_at(item, "card_images")) names.push_back(text_at(art, "id"));
  return names;
}

/// A Pendulum Monster's text has a part for each of its uses, and a Normal Monster's is only a story.
inline deck::printed_text effect_text(const json& item, bool is_normal) {
  std::string rules = text_at(item, "desc");
  if (const std::size_t heading = rules.find("Monster Effect");
      rules.starts_with('[') && heading != std::string::npos)
    rules.erase(0, rules.find_first_not_of(" ]", heading + std::string_view("Monster Effect").size()));
  return {.rules = is_normal ? "" : rules, .is_lacking = rules.empty() && !is_normal};
}

inline printing read_yugioh(const json& item) {
  const name_list names = yugioh_names(item);
  printing card{card_game::yugioh, card_facts{names.front()}, {names.begin() + 1, names.end()}};
  const std::string type = text::fold(text_at(item, "type")), race = group_name(text_at(item, "race"));
  const std::string kind = contains(type, "spell") ? "spell" : contains(type, "trap") ? "trap" : "monster";
  name_list& groups = card.facts.groups;
  groups = {kind, kind == "monster" ? race : concat(race, '-', kind), group_name(text_at(item, "attribute")),
            text::fold(text_at(item, "archetype"))};
  if (contains(type, "tuner")) groups.emplace_back("tuner");
  if (contains(type, "normal")) groups.emplace_back("normal-monster");
  for (const char* sort : {"effect", "ritual", "spirit", "pendulum", "flip", "union", "gemini", "toon"})
    if (kind == "monster" && contains(type, sort)) card.facts.traits.push_back(concat(sort, "-monster"));
  card.facts.text = effect_text(item, contains(type, "normal"));
  const std::string& rules = card.facts.text.rules;
  const std::vector<std::string_view> quoted = text::split(
      std::string_view(rules).substr((std::min)(rules.find("is always treated as a"), rules.size())), "\"");
  const std::string treated_as = quoted.size() > 2 ? text::fold(quoted[1]) : "";
  groups.push_back(treated_as);
  // Built-in effects go by a card's name, and the data gives it only one archetype.
  for (const char* part : {"toon", "elemental hero", "destiny hero"})
    if (contains(' ' + text::fold(card.facts.name) + ' ', concat(' ', part, ' ')) || treated_as == part)
      groups.push_back(concat("named-", group_name(part)));
  std::erase_if(groups, [](const std::string& group) { return group.empty() || group.starts_with('-'); });
  for (const char* key : {"level", "atk", "def"}) copy_number(item, key, card.facts);
  return card;
}

} // namespace exodds::card_data::detail
