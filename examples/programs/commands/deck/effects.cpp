#include "../unicode.hpp"
#include "lists.hpp"

#include <set>
#include <sstream>

namespace commands::deck {

namespace {

struct text_reading {
  answer shown;
  bool is_whole; ///< All of it was understood.
};

/// Each printing's text beside what was made of it. Nothing, if the data has no text for the card.
std::optional<text_reading> read_from_text(const arguments& given, std::optional<lib::card_game> game) {
  // A list of one line settles what is the name and what the set code.
  std::istringstream typed(concat("1 ", given.text("card")));
  text::line_reader reader(typed);
  std::vector<lib::listed_card> lines;
  const lib::list_contents list = lib::read_list(reader, fold_name, lines);
  const exodds::card_data::found_cards found = look_up_cards(given, {{list, lines}}, game);
  for (const std::string& warning : found.warnings) given.warn(warning);
  if (!found.known.game || found.known.facts.empty()) return std::nullopt;
  std::vector<lib::card_facts> printings = found.known.facts.front().other_printings;
  printings.insert(printings.begin(), found.known.facts.front());
  exodds::report::table rows{
      "readings", "Read from the card's text", {"card", "part", "text", "steps", "not understood"}};
  std::set<std::pair<std::string, std::string>> shown;
  std::string as_steps;
  bool is_whole = true;
  for (const lib::card_facts& facts : printings) {
    for (const lib::effect_reading& read : read_effects(facts, *found.known.game)) {
      if (!shown.emplace(read.text, read.steps).second) continue;
      const std::string part = !read.ability.empty()  ? "Ability: " + read.ability
                               : !read.attack.empty() ? "Attack: " + read.attack
                                                      : "Text";
      rows.rows.push_back({facts.printed_name, part, read.text, read.steps, read.not_understood});
      as_steps +=
          concat(as_steps.empty() ? "" : "\n", "# ",
                 text::replace_all(concat(part, read.text.empty() ? "" : ": ", read.text), "\n", " "), '\n');
      is_whole = is_whole && read.not_understood.empty();
      if (!read.not_understood.empty())
        as_steps += concat("# Not understood, and so not played: ", read.not_understood, '\n');
      if (read.steps.empty() && read.not_understood.empty())
        as_steps += "# It does nothing that matters to a player who is alone.\n";
      if (!read.steps.empty()) as_steps += read.steps + '\n';
    }
  }
  if (printings.front().is_in("basic-energy"))
    throw exodds::bad_input("a basic Energy card has no text to read");
  if (rows.rows.empty()) return std::nullopt;
  return text_reading{answer{.document = {"What was made of a card", {}, {rows}}, .as_text = as_steps},
                      is_whole};
}

} // namespace

answer effects(const arguments& given) {
  if (given.is_typed("--card-data") && !given.has("card"))
    throw exodds::bad_input("--card-data needs the card to read");

  const std::string wanted = lib::card_key(given.text("card"), fold_name);
  const auto is_wanted = [&](lib::card_game game) {
    return !given.has("--game") || lib::cards_of_game(lib::parse_game(given.text("--game"))) == game;
  };
  exodds::report::table rows{
      "effects", "Built-in effects", {"card", "game", "ability", "cost", "simplified", "steps"}};
  std::vector<std::string> names;
  std::string as_steps;
  bool is_of_another_game = false;
  for (const lib::card_game game : {lib::card_game::pokemon, lib::card_game::magic, lib::card_game::yugioh}) {
    std::string group;
    for (const lib::card_effect& entry :
         is_wanted(game) ? built_in_effects(game) : std::vector<lib::card_effect>()) {
      names.push_back(entry.card);
      if (given.has("card") && lib::card_key(entry.card, fold_name) != wanted) continue;
      is_of_another_game = game != lib::card_game::pokemon;
      rows.rows.push_back({entry.card, name_of_game(game), entry.ability, entry.cost, entry.simplified,
                           to_string(lib::parse_steps(entry.text))});
      if (std::exchange(group, entry.group) != entry.group)
        as_steps += concat("## ", name_of_game(game), ": ", group, "\n\n");
      as_steps += entry.text + "\n\n";
    }
  }
  const bool reads_text = given.has("--card-data") && given.has("card");
  const auto game =
      given.has("--game") ? lib::cards_of_game(lib::parse_game(given.text("--game"))) : std::nullopt;
  // A card that is not understood in full may have an entry, which is then what is played.
  if (std::optional<text_reading> read = reads_text ? read_from_text(given, game) : std::nullopt) {
    if (is_of_another_game && !read->is_whole) {
      read->shown.document.tables.push_back(rows);
      read->shown.as_text +=
          "\n# So this built-in entry is played.\n" + as_steps.substr(0, as_steps.size() - 1);
    }
    return read->shown;
  }
  if (rows.rows.empty() && reads_text)
    throw exodds::bad_input(concat("the card data has no text for ", quote(given.text("card"))));
  if (rows.rows.empty()) throw text::unknown_name("card with a built-in effect", given.text("card"), names);
  as_steps.pop_back();
  return {.document = {"Built-in effects", {}, {rows}}, .as_text = as_steps};
}

} // namespace commands::deck
