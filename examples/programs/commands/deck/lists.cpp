#include "lists.hpp"

#include "../unicode.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

exodds::card_data::listed_deck load_list(const arguments& given, const std::string& name) {
  std::optional<lib::list_contents> contents;
  std::vector<lib::listed_card> found;
  given.read_file(name, [&](text::line_reader& lines) {
    contents = lib::read_list(lines, fold_name, found);
    return contents->warnings;
  });
  return {std::move(contents.value()), std::move(found)};
}

/// What is typed beats what the lists show, but a saved game was meant for other lists.
std::string game_of(const arguments& given, const std::vector<lib::list_contents>& lists) {
  const std::string shown = given.has("--commander") ? "commander" : game_shown(lists);
  if (!given.has("--game")) return shown.empty() && given.has("--line") ? "pokemon" : shown;
  std::string named = lib::parse_game(given.text("--game"));
  if (shown.empty() || shown == named || (shown == "mtg" && named == "commander")) return named;
  if (!given.is_typed("--game"))
    throw exodds::bad_input(
        concat("the saved game is ", named, ", but the list's is ", shown, "; choose with --game"));
  given.warn(concat("the list's own game is ", shown, ", but it is played as ", named, ", as --game says"));
  return named;
}

void add_card_data(const arguments& given, const std::vector<exodds::card_data::listed_deck>& read,
                   known_lists& known) {
  exodds::card_data::found_cards found = look_up_cards(given, read, known.cards.game);
  for (std::string& warning : found.warnings) given.warn(std::move(warning));
  known.lists = std::move(found.lists);
  known.cards = std::move(found.known);
  if (known.game.empty()) known.game = found.game;
}

void add_lines(const arguments& given, lib::card_knowledge& known) {
  if (known.game != lib::card_game::pokemon) throw exodds::bad_input("--line needs --game pokemon");
  for (const std::string& line : given.all("--line")) {
    const std::vector<std::string_view> names = text::split(line, ">");
    known = in_context("--line", [&] {
      return with_evolution(known, {names.begin(), names.end()}, fold_name);
    });
  }
}

void settle_commanders(const arguments& given, const known_lists& known, lib::list_contents& list) {
  std::vector<std::string> names = given.all("--commander");
  if (names.empty() && known.game == "commander")
    if (const auto shown = commander_by_facts(list, known.cards.facts)) names = {*shown};
  if (!names.empty()) list = in_context("--commander", [&] { return with_commanders(list, names); });
}

} // namespace

known_lists read_lists(const arguments& given, const std::vector<std::string>& files) {
  std::vector<exodds::card_data::listed_deck> read;
  read.reserve(files.size());
  for (const std::string& file : files) read.push_back(load_list(given, file));
  if (files.empty() && given.has("--commander")) throw exodds::bad_input("--commander needs --list");
  if (files.empty()) {
    const lib::list_contents none{lib::decklist(std::vector<lib::card>(), fold_name), {}, {}, {}};
    read.push_back({none, {}});
  }
  known_lists known;
  for (const exodds::card_data::listed_deck& one : read) known.lists.push_back(one.list);
  known.game = game_of(given, known.lists);
  known.cards.game = lib::cards_of_game(known.game);
  // Saved card data is for real decks, and would only slow a question about `a` and `b`.
  if (given.is_typed("--card-data") ||
      (given.has("--card-data") && (!files.empty() || given.is_on("--play"))))
    add_card_data(given, read, known);
  if (given.has("--line")) add_lines(given, known.cards);
  for (std::size_t i = 0; i < files.size(); ++i) {
    lib::list_contents& list = known.lists[i];
    settle_commanders(given, known, list);
    if (list.game.empty() || given.has("--game")) list.game = known.game;
    if (const auto odd_size = size_warning(list); odd_size && !list.game.empty())
      given.warn(concat(file_label(files[i]), ": ", *odd_size));
    if (given.is_on("--play") && commanders_of(list) != commanders_of(known.lists.front()))
      throw exodds::bad_input(
          concat(file_label(files[i]),
                 ": its commander is not the first list's, so they cannot be played side by side"));
  }
  lib::list_contents first = known.lists.front();
  first.game = known.game;
  known.cards = with_outside_cards(std::move(known.cards), first);
  return known;
}

void add_blanks(const arguments& given, const lib::decklist& cards, known_lists& known) {
  for (const std::string& named : given.all("--blank"))
    known.cards = fold_name(named) == "unknown" && !cards.has_name(named)
                      ? with_unknown_blank(known.cards, cards)
                      : in_context("--blank", [&] { return with_blanks(known.cards, cards, named); });
}

lib::decklist with_known_facts(const arguments& given, const known_lists& known, lib::decklist cards) {
  lib::described_deck described = describe(std::move(cards), known.cards);
  for (std::string& warning : described.warnings) given.warn(std::move(warning));
  // A list may well lack the middle of a line, but hardly an end.
  for (const std::string& line : given.all("--line"))
    for (const std::string_view end : {text::split(line, ">").front(), text::split(line, ">").back()})
      if (!described.cards.has_name(end)) given.warn(concat("--line: the deck has no ", quote(end)));
  return std::move(described.cards);
}

} // namespace commands::deck
