#pragma once

// Scryfall's bulk data.

#include <exodds/card_data/detail/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::card_data::detail {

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

inline constexpr std::array<std::pair<char, const char*>, 5> magic_colours{
    {{'W', "white"}, {'U', "blue"}, {'B', "black"}, {'R', "red"}, {'G', "green"}}};

inline std::string letters_at(const json& item, const char* key) {
  std::string letters;
  for (const json& one : list_at(item, key)) letters += one.get<std::string>();
  return letters;
}

/// Those of the mana symbols in a text, apart from its reminders.
inline std::string letters_in(std::string_view rules) {
  std::string letters;
  bool is_in_symbol = false, is_in_reminder = false;
  for (const char c : rules) {
    is_in_symbol = c == '{' || (is_in_symbol && c != '}');
    is_in_reminder = c == '(' || (is_in_reminder && c != ')');
    if (is_in_symbol && !is_in_reminder) letters += c;
  }
  return letters;
}

inline void add_types(const std::string& line, card_facts& facts) {
  const std::size_t dash = line.find("—");
  const std::string types = line.substr(0, dash);
  for (const char* type : {"artifact", "battle", "creature", "enchantment", "instant", "kindred", "land",
                           "legendary", "planeswalker", "sorcery"})
    if (contains(types, type)) facts.groups.emplace_back(type);
  if (!contains(types, "instant") && !contains(types, "sorcery")) facts.groups.emplace_back("permanent");
  if (types.starts_with("basic")) facts.groups.emplace_back("basic-land");
  if (contains(types, "snow")) facts.traits.emplace_back("snow");
  const std::string subtypes =
      dash == std::string::npos ? "" : line.substr(dash + std::string_view("—").size());
  for (const std::string_view subtype : text::split_nonempty(subtypes, " "))
    (contains(" plains island swamp mountain forest ", concat(' ', subtype, ' ')) ? facts.groups
                                                                                  : facts.traits)
        .push_back(deck::detail::as_plain_word(subtype) + "-type");
}

/// A face has its own colours only on a card with two sides.
inline void add_colours(const json& item, const json& face, card_facts& facts) {
  const bool is_stated = face.contains("colors") || (item.contains("colors") && facts.cost.empty());
  const std::string letters = is_stated ? letters_at(face.contains("colors") ? face : item, "colors")
                              : facts.text.rules.starts_with("Devoid") ? ""
                                                                       : facts.cost;
  int colours = 0;
  for (const auto& [letter, colour] : magic_colours) {
    if (letters.find(letter) == std::string::npos) continue;
    facts.traits.push_back(concat(colour, "-card"));
    ++colours;
  }
  if (colours > 1) facts.traits.emplace_back("multicolored-card");
  if (colours == 0 && (is_stated || !facts.cost.empty() || facts.is_in("land")))
    facts.traits.emplace_back("colorless-card");
}

/// Data that gives a land's colours, but not its ability, is taken at its word. With no text at all it may
/// enter tapped.
inline void add_stated_mana(const json& item, card_facts& land) {
  const bool has_basic_type = std::any_of(land.groups.begin(), land.groups.end(),
                                          [](const std::string& group) { return group.ends_with("-type"); });
  if (has_basic_type || contains(text::fold(land.text.rules), "add ")) return;
  std::vector<std::string> symbols;
  for (const char letter : letters_at(item, "produced_mana")) symbols.push_back(concat('{', letter, '}'));
  if (symbols.empty() && land.text.is_lacking) land.is_complete = false;
  if (!symbols.empty() && !land.is_in("basic-land"))
    land.text.rules += concat(land.text.is_lacking ? "This land enters tapped." : "", "\n{T}: Add ",
                              text::join(symbols, " or "), '.');
}

inline card_facts read_face(const json& item, const json& face) {
  card_facts facts{.name = text_at(face, "name"), .cost = text_at(face, "mana_cost")};
  facts.text = {.rules = text_at(face, "oracle_text"),
                .is_lacking = !face.contains("oracle_text") || face["oracle_text"].is_null()};
  add_types(text::fold(text_at(face, "type_line")), facts);
  add_colours(item, face, facts);
  if (facts.is_in("land")) add_stated_mana(item, facts);
  facts.numbers["mv"] = mana_value(facts.cost);
  if (facts.cost == concat('{', facts.numbers["mv"], '}'))
    facts.traits.push_back(concat("cost-", facts.numbers["mv"]));
  return facts;
}

/// Outside the battlefield a card has only its front's types, though a split card has those of both halves.
/// One that can be played as a land is in `land` all the same.
inline void add_second_face(card_facts back, bool is_split, card_facts& card) {
  card.faces = {card, back};
  if (back.is_in("land") && !card.is_in("land"))
    card.groups.insert(card.groups.end(), {"land", "back-face-land"});
  card.is_complete = card.is_complete && back.is_complete;
  if (!is_split) return;
  card.groups.insert(card.groups.end(), back.groups.begin(), back.groups.end());
  card.traits.insert(card.traits.end(), back.traits.begin(), back.traits.end());
  card.traits.emplace_back("split");
  card.numbers["mv"] += back.numbers["mv"];
}

/// Throws for a field of the wrong sort, so that a damaged file is refused whichever cards a list has.
inline void check_magic_fields(const json& item) {
  for (const char* key : {"type_line", "mana_cost", "oracle_text"}) (void)text_at(item, key);
  (void)letters_at(item, "produced_mana");
  if (item.contains("cmc") && !item["cmc"].is_null()) (void)item["cmc"].get<double>();
}

/// Its own, and then its faces'. None for what no deck holds, such as a token.
inline name_list magic_names(const json& item) {
  const std::string layout = text_at(item, "layout");
  if (contains(layout, "token") || layout == "art_series" || layout == "emblem" ||
      text_at(item, "type_line").starts_with("Card"))
    return {};
  name_list names{text_at(item, "name")};
  for (const json& face : list_at(item, "card_faces")) names.push_back(text_at(face, "name"));
  return names;
}

inline printing read_magic(const json& item) {
  const std::string layout = text_at(item, "layout");
  json::array_t faces = list_at(item, "card_faces");
  if (faces.empty()) faces = {item};
  printing card{card_game::magic, read_face(item, faces.front())};
  card_facts& facts = card.facts;
  // On any other layout, the second face is only what the first turns into.
  const bool is_split = layout == "split" || layout == "aftermath";
  if (faces.size() == 2 && (is_split || layout == "adventure" || layout == "modal_dfc"))
    add_second_face(read_face(item, faces.back()), is_split, facts);
  std::string identity = letters_at(item, "color_identity");
  for (const json& face : faces) {
    card.other_names.push_back(text_at(face, "name"));
    identity += text_at(face, "mana_cost") + letters_in(text_at(face, "oracle_text"));
  }
  for (const auto& [letter, colour] : magic_colours)
    if (identity.find(letter) != std::string::npos) facts.traits.push_back(concat(colour, "-identity"));
  facts.name = text_at(item, "name");
  add_own_limit(faces.front(), facts.groups);
  const json& valued = item.contains("cmc") ? item : faces.front();
  if (valued.contains("cmc") && !valued["cmc"].is_null())
    facts.numbers["mv"] = static_cast<int>(std::clamp(valued["cmc"].get<double>(), 0.0, 1e6));
  facts.groups.push_back(concat("mv", facts.numbers["mv"]));
  card.is_stand_in = facts.text.is_lacking || contains(letters_at(item, "promo_types"), "playtest") ||
                     layout == "reversible_card" || layout == "planar" || layout == "scheme" ||
                     layout == "vanguard" || text_at(item, "set_type") == "funny" ||
                     text_at(item, "set_type") == "memorabilia";
  return card;
}

} // namespace exodds::card_data::detail
