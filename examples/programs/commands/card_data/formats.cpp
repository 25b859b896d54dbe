#include "formats.hpp"

#include "../arguments.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace commands::card_data {
namespace {

using name_list = std::vector<std::string>;

/// A key that is missing or null is empty. Any other wrong type throws.
std::string text_at(const json& item, const char* key) {
  const auto found = item.find(key);
  return found == item.end() || found->is_null() ? ""
         : found->is_number_integer()            ? found->dump()
                                                 : found->get<std::string>();
}

json::array_t list_at(const json& item, const char* key) {
  const auto found = item.find(key);
  return found == item.end() || found->is_null() ? json::array_t() : found->get<json::array_t>();
}

/// A number that varies is written as text, such as `?`, or as -1.
void copy_number(const json& item, const char* key, card_facts& facts) {
  const std::string digits = text_at(item, key);
  if (!digits.empty() && digits.size() < 7 && digits.find_first_not_of("0123456789") == std::string::npos)
    facts.numbers[key] = std::stoi(digits);
}

std::string group_name(std::string_view words) { return text::replace_all(text::fold(words), " ", "-"); }

bool contains(std::string_view whole, std::string_view part) {
  return whole.find(part) != std::string_view::npos;
}

void add_pokemon_groups(const json& item, const name_list& subtypes, card_facts& facts) {
  const std::set<std::string> with_rule_box{"ex",      "gx",      "v",     "vmax",      "vstar",
                                            "v-union", "radiant", "break", "prism-star"};
  name_list& groups = facts.groups;
  for (const std::string& subtype : subtypes) {
    groups.push_back(subtype.starts_with("stage-") ? text::replace_all(subtype, "-", "") : subtype);
    if (with_rule_box.contains(subtype)) groups.emplace_back("rule-box");
    if (subtype == "vmax" || subtype == "vstar") groups.emplace_back("v");
  }
  for (const json& type : list_at(item, "types")) groups.push_back(group_name(type.get<std::string>()));
  for (const json& ability : list_at(item, "abilities")) facts.abilities.push_back(text_at(ability, "name"));
  if (!facts.abilities.empty()) groups.emplace_back("has-ability");
  // A Basic may name the Baby that it can also evolve from.
  const std::string earlier = facts.is_in("basic") ? "" : text_at(item, "evolvesFrom");
  if (!earlier.empty()) facts.evolves_from = {earlier};
  if (!earlier.empty() || facts.is_in("stage1") || facts.is_in("stage2")) groups.emplace_back("evolution");
  copy_number(item, "hp", facts);
}

/// What says how a card is played. Only the oldest Trainers have none.
bool has_known_kind(const std::string& supertype, const name_list& subtypes) {
  static const std::map<std::string, std::set<std::string>> kinds{
      {"pokemon",
       {"basic", "stage-1", "stage-2", "baby", "break", "legend", "level-up", "mega", "restored", "v-union",
        "vmax", "vstar"}},
      {"trainer",
       {"item", "supporter", "stadium", "pokémon-tool", "pokemon-tool", "pokémon-tool-f", "technical-machine",
        "goldenrod-game-corner", "rocket's-secret-machine"}},
      {"energy", {"basic", "special"}}};
  const auto known = kinds.find(supertype);
  if (known == kinds.end()) return false;
  return (supertype == "trainer" && subtypes.empty()) ||
         std::any_of(subtypes.begin(), subtypes.end(),
                     [&](const std::string& subtype) { return known->second.contains(subtype); });
}

printing read_pokemon(const json& item) {
  const std::string name = text_at(item, "name"), id = text_at(item, "id");
  printing card{card_game::pokemon,
                card_facts{name.substr(0, name.find(" ("))},
                {},
                card_set{id.substr(0, id.rfind('-'))},
                text_at(item, "number")};
  if (item.contains("set") && item["set"].is_object())
    card.set = {text_at(item["set"], "id"), text_at(item["set"], "ptcgoCode"),
                text_at(item["set"], "releaseDate")};
  name_list subtypes;
  for (const json& subtype : list_at(item, "subtypes"))
    subtypes.push_back(group_name(subtype.get<std::string>()));
  const auto is = [&](const char* subtype) {
    return std::find(subtypes.begin(), subtypes.end(), subtype) != subtypes.end();
  };
  const std::string supertype = text::replace_all(text::fold(text_at(item, "supertype")), "é", "e");
  name_list& groups = card.facts.groups;
  groups = {supertype};
  if (supertype == "pokemon") add_pokemon_groups(item, subtypes, card.facts);
  if (supertype == "energy") groups.emplace_back(is("basic") ? "basic-energy" : "special-energy");
  // Older Tools are marked as Items too, which by today's rules they are not.
  if (supertype == "trainer")
    groups.emplace_back(is("pokémon-tool") || is("pokemon-tool") ? "tool"
                        : is("supporter")                        ? "supporter"
                        : is("stadium")                          ? "stadium"
                                                                 : "item");
  if (is("ace-spec")) groups.emplace_back("ace-spec");
  if (!has_known_kind(supertype, subtypes)) {
    card.doubt = concat("the card data calls ", quote(name), " a ",
                        quote(text::trim(concat(supertype, ' ', text::join(subtypes, " ")))),
                        ", which is no known kind of card");
    groups.resize(supertype == "pokemon" || supertype == "trainer" || supertype == "energy" ? 1 : 0);
    card.facts.is_complete = false;
  }
  return card;
}

void add_land_groups(const json& item, const json& face, card_facts& facts) {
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
int mana_value(std::string_view cost) {
  int value = 0;
  for (const std::string_view symbol : text::split_nonempty(cost, "{}")) {
    const std::string_view digits =
        symbol.substr(0, std::min(symbol.find_first_not_of("0123456789"), std::size_t{4}));
    const bool is_free = symbol == "X" || symbol == "Y" || symbol == "Z" || symbol == "//";
    value += !digits.empty() ? std::stoi(std::string(digits)) : is_free ? 0 : 1;
    value = std::min(value, 1'000'000);
  }
  return value;
}

std::optional<printing> read_magic(const json& item) {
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

printing read_yugioh(const json& item) {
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

} // namespace

bool is_key_of_a_card(std::string_view key) {
  static constexpr std::array<std::string_view, 28> sorted{
      "abilities", "archetype", "atk",         "attribute", "card_faces",  "card_images",
      "cmc",       "def",       "evolvesFrom", "hp",        "id",          "layout",
      "level",     "mana_cost", "name",        "number",    "oracle_text", "produced_mana",
      "ptcgoCode", "race",      "releaseDate", "series",    "set",         "subtypes",
      "supertype", "type",      "type_line",   "types"};
  return std::binary_search(sorted.begin(), sorted.end(), key);
}

std::optional<card_game> game_of(const json& item) {
  if (!item.contains("name")) return std::nullopt;
  if (item.contains("supertype")) return card_game::pokemon;
  if (item.contains("type_line") || item.contains("card_faces") || item.contains("layout"))
    return card_game::magic;
  const bool has_passcode = item.contains("id") && item["id"].is_number();
  return has_passcode && item.contains("type") ? std::optional(card_game::yugioh) : std::nullopt;
}

std::optional<printing> read_card(const json& item, card_game game) {
  return game == card_game::pokemon ? read_pokemon(item)
         : game == card_game::magic ? read_magic(item)
                                    : read_yugioh(item);
}

std::optional<card_set> read_set(const json& item) {
  if (!item.contains("id") || (!item.contains("series") && !item.contains("ptcgoCode"))) return std::nullopt;
  return card_set{text_at(item, "id"), text_at(item, "ptcgoCode"), text_at(item, "releaseDate")};
}

std::string standalone_item(const printing& card) {
  if (card.game != card_game::pokemon) return card.item;
  json item = json::parse(card.item);
  item["set"] = {{"id", card.set.id}, {"ptcgoCode", card.set.code}, {"releaseDate", card.set.date}};
  return item.dump();
}

} // namespace commands::card_data
