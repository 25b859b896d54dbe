// A deck list as it was read.

#include "lists.hpp"

namespace commands::deck {

answer list(const arguments& given) {
  namespace report = exodds::report;
  known_lists known = read_lists(given, {given.text("file")});
  const lib::list_contents& contents = known.lists.front();
  add_blanks(given, contents.main_deck, known);
  // Names alone settle few groups, so those are shown only beside facts.
  const lib::decklist cards =
      known.cards.facts.empty() ? contents.main_deck : with_known_facts(given, known, contents.main_deck);
  report::table main_deck{"cards", concat("Main deck: ", cards.size(), " cards"), {"card", "copies"}};
  report::table groups{"groups", "Groups", {"group", "copies"}};
  report::table left_out{"left_out", "Left out of the main deck", {"card", "copies", "section"}};
  for (const auto& [name, copies] : cards.cards()) main_deck.rows.push_back({name, copies});
  bool has_doubts = false;
  for (const std::string& name : cards.groups()) {
    int sure = 0, unsure = 0;
    for (const std::size_t card : cards.known_members(name)) sure += cards.cards()[card].copies;
    for (const lib::doubt& one : cards.doubts(name)) unsure += cards.cards()[one.card].copies;
    if (sure == 0 && unsure != 0) continue;
    groups.rows.push_back({name, sure, unsure});
    has_doubts = has_doubts || unsure != 0;
  }
  if (has_doubts) groups.columns.emplace_back("more in doubt");
  for (std::vector<report::cell>& row : groups.rows) row.resize(groups.columns.size());
  for (const auto& [section, listed] : contents.left_out)
    left_out.rows.push_back({listed.name, listed.copies, section});
  const std::string game = !known.game.empty() ? (known.cards.facts.empty() ? contents.format : known.game)
                           : contents.format == "mtg" ? "unknown"
                                                      : contents.format;
  report::document page{
      "Deck list", {{"game", game}, {"size", concat(cards.size())}}, {main_deck, groups, left_out}};
  if (!known.game.empty()) page.assumptions.push_back({"set-up", known.game});
  return {page};
}

} // namespace commands::deck
