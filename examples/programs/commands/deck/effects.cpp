#include "../unicode.hpp"
#include "values.hpp"

namespace commands::deck {

answer effects(const arguments& given) {
  const std::string wanted = lib::card_key(given.text("card"), fold_name);
  const std::optional<lib::card_game> only =
      given.has("--game") ? lib::cards_of_game(lib::parse_game(given.text("--game"))) : std::nullopt;
  exodds::report::table rows{
      "effects", "Built-in effects", {"card", "game", "ability", "cost", "simplified", "steps"}};
  std::vector<std::string> names;
  std::string as_steps;
  for (const lib::card_game game : {lib::card_game::pokemon, lib::card_game::magic, lib::card_game::yugioh}) {
    std::string group;
    for (const lib::card_effect& entry :
         only.value_or(game) == game ? built_in_effects(game) : std::vector<lib::card_effect>()) {
      names.push_back(entry.card);
      if (given.has("card") && lib::card_key(entry.card, fold_name) != wanted) continue;
      rows.rows.push_back({entry.card, name_of_game(game), entry.ability, entry.cost, entry.simplified,
                           to_string(lib::parse_steps(entry.text))});
      if (std::exchange(group, entry.group) != entry.group)
        as_steps += concat("## ", name_of_game(game), ": ", group, "\n\n");
      as_steps += entry.text + "\n\n";
    }
  }
  if (rows.rows.empty()) throw text::unknown_name("card with a built-in effect", given.text("card"), names);
  as_steps.pop_back();
  return {.document = {"Built-in effects", {}, {rows}}, .as_text = as_steps};
}

} // namespace commands::deck
