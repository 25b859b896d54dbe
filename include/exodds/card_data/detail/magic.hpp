#pragma once

// Scryfall's bulk data.

#include <exodds/card_data/detail/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::card_data::detail {

inline void add_land_groups(const json& item, const json& face, card_facts& facts) {
  name_list& groups = facts.groups;
  const std::map<std::string, std::string> colours{{"W", "white"}, {"U", "blue"},  {"B", "black"},
                                                   {"R", "red"},   {"G", "green"}, {"C", "colorless"}};
  const std::string types = text::fold(text_at(face, "type_line")),
                    rules = text::fold(text_at(face, "oracle_text"));
  if (types.starts_with("basic")) groups.emplace_back("basic-land");
  for (const char* type : {"plains", "island", "swamp", "mountain", "forest"})
    if (contains(types, type)) groups.push_back(concat(type, "-type"));
  const json::array_t made = list_at(item, "produced_mana");
  for (const json& symbol : made)
    if (const auto colour = colours.find(symbol.get<std::string>()); colour != colours.end())
      groups.push_back(colour->second);
  if (made.empty() && !rules.empty() && !contains(rules, "add "))
    groups.emplace_back("makes-no-mana");
  else if (made.empty())
    facts.is_complete = false; // nothing gives its colours
  for (const std::string_view line : text::split(rules, "\n")) {
    const bool is_tapped = contains(line, "enters tapped") || contains(line, "enters the battlefield tapped");
    if (is_tapped && !contains(line, "unless") && !contains(line, "if "))
      groups.emplace_back("enters-tapped");
  }
}

/// Of a cost such as `{X}{2}{G/W}{2/U}`. X is 0, and a hybrid symbol counts as its dearer half.
inline int mana_value(std::string_view cost) {
  int value = 0;
  for (const std::string_view symbol : text::split_nonempty(cost, "{}")) {
    const std::string_view digits =
        symbol.substr(0, (std::min)(symbol.find_first_not_of("0123456789"), std::size_t{4}));
    const bool is_free = symbol == "X" || symbol == "Y" || symbol == "Z" || symbol == "//";
    value += !digits.empty() ? std::stoi(std::string(digits)) : is_free ? 0 : 1;
    value = (std::min)(value, 1'000'000);
  }
  return value;
}

/// A few cards set their own limit on copies.
inline void add_own_limit(const json& face, name_list& groups) {
  const std::string rules = text_at(face, "oracle_text");
  if (contains(rules, "deck can have any number of cards named")) groups.emplace_back("any-copies");
  if (contains(rules, "deck can have only one")) groups.emplace_back("up-to-1-copies");
  const std::array numbers{"two", "three", "four", "five", "six", "seven", "eight", "nine"};
  for (std::size_t i = 0; i < numbers.size() && contains(rules, "deck can have up to "); ++i)
    if (contains(rules, concat("deck can have up to ", numbers[i], " cards named")))
      groups.push_back(concat("up-to-", i + 2, "-copies"));
}

/// Nothing for what no deck holds, such as a token.
inline std::optional<printing> read_magic(const json& item) {
  const std::string layout = text_at(item, "layout");
  if (contains(layout, "token") || layout == "art_series" || layout == "emblem" ||
      text_at(item, "type_line").starts_with("Card"))
    return std::nullopt;
  json::array_t faces = list_at(item, "card_faces");
  if (faces.empty()) faces = {item};
  printing card{card_game::magic,
                card_facts{.name = text_at(item, "name"), .cost = text_at(faces.front(), "mana_cost")}};
  name_list& groups = card.facts.groups;
  for (const json& face : faces) {
    const bool is_front = &face == &faces.front();
    card.other_names.push_back(text_at(face, "name"));
    const std::string line = text::fold(text_at(face, "type_line"));
    const std::string types = line.substr(0, line.find("—"));
    for (const char* type : {"artifact", "battle", "creature", "enchantment", "instant", "kindred",
                             "legendary", "planeswalker", "sorcery"})
      if (contains(types, type)) groups.emplace_back(type);
    if (is_front) add_own_limit(face, groups);
    if (is_front && !contains(types, "instant") && !contains(types, "sorcery"))
      groups.emplace_back("permanent");
    // A land that a card only transforms into cannot be played from the hand.
    if (!contains(types, "land") || (!is_front && layout == "transform")) continue;
    if (!card.facts.is_in("land") && !is_front) groups.emplace_back("back-face-land");
    groups.emplace_back("land");
    add_land_groups(item, face, card.facts);
  }
  const json& valued = item.contains("cmc") ? item : faces.front();
  int& value = card.facts.numbers["mv"];
  if (valued.contains("cmc") && !valued["cmc"].is_null())
    value = static_cast<int>(std::clamp(valued["cmc"].get<double>(), 0.0, 1e6));
  else
    value = mana_value(card.facts.cost) +
            (layout == "split" ? mana_value(text_at(faces.back(), "mana_cost")) : 0);
  groups.push_back(concat("mv", value));
  return card;
}

} // namespace exodds::card_data::detail
