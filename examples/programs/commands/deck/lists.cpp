#include "lists.hpp"

#include "../card_data/identify.hpp"
#include "../unicode.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

lib::list_contents load_list(const arguments& given, const std::string& name,
                             std::vector<lib::listed_card>& lines_found) {
  std::optional<lib::list_contents> contents;
  given.read_file(name, [&](text::line_reader& lines) {
    contents = lib::read_list(lines, fold_name, lines_found);
    return contents->warnings;
  });
  return contents.value();
}

/// What is typed beats what the lists show, but a saved game was meant for other lists.
std::string game_of(const arguments& given, const std::vector<lib::list_contents>& lists) {
  std::string shown;
  for (const lib::list_contents& list : lists)
    if (shown.empty()) shown = list.game;
  if (given.has("--commander")) shown = "commander";
  if (!given.has("--game")) return shown.empty() && given.has("--line") ? "pokemon" : shown;
  std::string named = parse_game(given.text("--game"));
  if (shown.empty() || shown == named || (shown == "mtg" && named == "commander")) return named;
  if (!given.is_typed("--game"))
    throw exodds::bad_input(
        concat("the saved game is ", named, ", but the list's is ", shown, "; choose with --game"));
  given.warn(concat("the list's own game is ", shown, ", but it is played as ", named, ", as --game says"));
  return named;
}

/// All the text in which the user may have named a group.
std::string typed_text(const arguments& given) {
  std::string all;
  for (const char* name : {"question", "--group", "--then", "--keep", "--keep-first", "--bottom", "--filler"})
    all += text::join(given.all(name), " ") + ' ';
  if (given.has("--steps") && given.text("--steps") != "-")
    given.read_file(given.text("--steps"), [&](text::line_reader& lines) {
      all += to_string(lib::read_steps(lines, ""));
      return std::vector<std::string>();
    });
  return all;
}

std::vector<std::string> names_in_options(const arguments& given) {
  std::vector<std::string> names;
  for (const char* option_name : {"--card", "--set", "--set-first"})
    for (const lib::card& named : cards_in(given, option_name)) names.push_back(named.name);
  for (const varied_card& varied : varied_cards(given)) names.push_back(varied.name);
  return names;
}

/// Each line takes the next of `names`. A name that changes becomes a group.
lib::decklist renamed(const lib::decklist& listed, const std::vector<lib::listed_card>& lines,
                      std::vector<std::string>::const_iterator names) {
  std::vector<lib::card> entries;
  std::map<std::string, std::vector<std::string>> new_names;
  for (const lib::listed_card& line : lines) {
    new_names[listed.folding()(line.listed.name)].push_back(*names);
    entries.push_back({*names++, line.listed.copies});
  }
  const auto names_of = [&](const std::string& name) { return new_names[listed.folding()(name)]; };
  lib::decklist cards(entries, listed.folding());
  copy_groups(listed, cards, names_of);
  for (const lib::card& old : listed.cards())
    if (!cards.has_name(old.name)) cards = std::move(cards).with_group(old.name, names_of(old.name));
  copy_twins(listed, cards);
  return cards;
}

void add_card_data(const arguments& given, const std::vector<std::vector<lib::listed_card>>& lines,
                   known_lists& known) {
  std::vector<card_data::mention> mentions;
  for (const std::vector<lib::listed_card>& list : lines)
    for (const auto& [listed, printing] : list) mentions.push_back({listed.name, printing});
  for (const std::string& name : names_in_options(given))
    if (!known.lists.front().main_deck.has_name(name)) mentions.push_back({name});
  card_data::identified found =
      identify(given, mentions, known.cards, typed_text(given), given.is_on("--play"));
  if (!found.game) return;
  auto names = found.names.cbegin();
  for (std::size_t i = 0; i < lines.size(); names += std::ssize(lines[i++]))
    known.lists[i].main_deck = renamed(known.lists[i].main_deck, lines[i], names);
  // One name in common is no sign of a game, since the games share some.
  if (known.game.empty() && 2 * found.lacking.size() <= mentions.size())
    known.game = name_of_game(*found.game);
  known.cards = found.game;
  known.facts = std::move(found.facts);
  known.lacking = std::move(found.lacking);
  known.has_data = true;
}

void add_lines(const arguments& given, known_lists& known) {
  if (known.cards != lib::card_game::pokemon) throw exodds::bad_input("--line needs --game pokemon");
  for (const std::string& line : given.all("--line")) {
    const std::vector<std::string_view> pieces = text::split(line, ">");
    const std::vector<std::string> names(pieces.begin(), pieces.end());
    std::vector<lib::card_facts> changed =
        in_context("--line", [&] { return lib::with_line(known.facts, names, fold_name); });
    for (std::size_t i = 0; i < known.facts.size(); ++i) {
      const lib::card_facts& printed = known.facts[i];
      for (const char* stage : {"basic", "stage1", "stage2"})
        if (printed.is_complete && printed.is_in(stage) && !changed[i].is_in(stage))
          throw exodds::bad_input(concat("--line: by the card data, ", quote(printed.name),
                                         " is in the group ", quote(stage),
                                         "; give every stage from the Basic up, or leave the line out"));
    }
    known.facts = std::move(changed);
  }
}

/// Many sites put the commander first. It shows if no other card could be one, or if it is out of order.
std::vector<std::string> commander_by_data(const lib::decklist& cards,
                                           const std::vector<lib::card_facts>& facts) {
  std::vector<std::string> able;
  for (const lib::card& one : cards.cards()) {
    const auto is_able = [&](const lib::card_facts& known) {
      return known.name == one.name && known.is_in("legendary") && known.is_in("creature");
    };
    if (std::any_of(facts.begin(), facts.end(), is_able)) able.push_back(one.name);
  }
  if (able.empty() || cards.cards().size() < 2 || able.front() != cards.cards()[0].name) return {};
  const std::string& second = cards.cards()[1].name;
  const bool stands_out =
      able.size() == 1 || (able[1] != second && fold_name(second) < fold_name(able.front()));
  return stands_out ? std::vector{able.front()} : std::vector<std::string>();
}

void settle_commanders(const arguments& given, const known_lists& known, lib::list_contents& list) {
  std::vector<std::string> names = given.all("--commander");
  if (names.empty() && known.game == "commander" && list.main_deck.size() == 100 &&
      commanders_of(list).empty())
    names = commander_by_data(list.main_deck, known.facts);
  if (!names.empty()) list = in_context("--commander", [&] { return with_commanders(list, names); });
}

} // namespace

known_lists read_lists(const arguments& given, const std::vector<std::string>& files) {
  known_lists known;
  std::vector<std::vector<lib::listed_card>> lines(files.size());
  for (std::size_t i = 0; i < files.size(); ++i) known.lists.push_back(load_list(given, files[i], lines[i]));
  if (files.empty()) known.lists.push_back({lib::decklist(std::vector<lib::card>(), fold_name), {}, {}, {}});
  if (files.empty() && given.has("--commander")) throw exodds::bad_input("--commander needs --list");
  known.game = game_of(given, known.lists);
  known.cards = cards_of_game(known.game);
  // Saved card data is for real decks, and would only slow a question about `a` and `b`.
  if (given.is_typed("--card-data") ||
      (given.has("--card-data") && (!files.empty() || given.is_on("--play"))))
    add_card_data(given, lines, known);
  if (given.has("--line")) add_lines(given, known);
  for (std::size_t i = 0; i < files.size(); ++i) {
    lib::list_contents& list = known.lists[i];
    settle_commanders(given, known, list);
    if (list.game.empty() || given.has("--game")) list.game = known.game;
    if (const auto odd_size = size_warning(list); odd_size && !list.game.empty())
      given.warn(concat(file_label(files[i]), ": ", *odd_size));
  }
  return known;
}

void copy_twins(const lib::decklist& source, lib::decklist& cards) {
  for (const lib::card& one : source.cards()) {
    std::vector<lib::doubt> twins = source.doubts(one.name);
    if (twins.empty()) continue;
    for (lib::doubt& twin : twins) twin.card = cards.known_members(source.cards()[twin.card].name).front();
    cards = std::move(cards).with_doubts(one.name, std::move(twins));
  }
}

void copy_groups(const lib::decklist& source, lib::decklist& cards,
                 const std::function<std::vector<std::string>(const std::string&)>& new_names) {
  for (const std::string& tag : source.groups()) {
    const bool is_group =
        std::any_of(cards.groups().begin(), cards.groups().end(),
                    [&](const std::string& one) { return cards.folding()(one) == cards.folding()(tag); });
    if (cards.has_name(tag) && !is_group) continue;
    std::vector<std::size_t> members = is_group ? cards.known_members(tag) : std::vector<std::size_t>();
    for (const std::size_t position : source.known_members(tag))
      for (const std::string& name : new_names(source.cards()[position].name))
        members.push_back(cards.known_members(name).front());
    std::vector<lib::doubt> doubts = is_group ? cards.doubts(tag) : std::vector<lib::doubt>();
    for (const lib::doubt& one : source.doubts(tag))
      for (const std::string& name : new_names(source.cards()[one.card].name))
        doubts.push_back({cards.known_members(name).front(), one.group});
    cards = std::move(cards).with_members(tag, members).with_doubts(tag, doubts);
  }
}

} // namespace commands::deck
