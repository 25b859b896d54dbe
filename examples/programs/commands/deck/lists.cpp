#include "lists.hpp"

#include "../card_data/identify.hpp"
#include "../unicode.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

bool is_commander_list(const lib::list_contents& list) {
  int commanders = 0;
  for (const auto& [section, card] : list.left_out) commanders += section == "commander" ? card.copies : 0;
  return list.format == "mtg" && commanders > 0 && commanders + list.main_deck.size() == 100;
}

/// A list in no particular format counts as Magic's, but its cards may say otherwise.
std::optional<lib::card_game> certain_game(const arguments& given, const std::string& lists_game) {
  if (given.has("--game")) return cards_of_game(parse_game(given.text("--game")));
  if (given.has("--line")) return lib::card_game::pokemon;
  return lists_game == "mtg" ? std::nullopt : cards_of_game(lists_game);
}

/// All the text in which the user may have named a group.
std::string typed_text(const arguments& given) {
  std::string all;
  for (const char* name : {"question", "--group", "--then", "--keep", "--filler"})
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
  for (const char* option_name : {"--card", "--set"})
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
      identify(given, mentions, certain_game(given, known.game), typed_text(given), given.is_on("--play"));
  if (!found.game) return;
  auto names = found.names.cbegin();
  for (std::size_t i = 0; i < lines.size(); names += std::ssize(lines[i++]))
    known.lists[i].main_deck = renamed(known.lists[i].main_deck, lines[i], names);
  if (cards_of_game(known.game) != found.game) known.game = name_of_game(*found.game);
  known.facts = std::move(found.facts);
  known.lacking = std::move(found.lacking);
  known.has_facts = true;
}

void add_lines(const arguments& given, known_lists& known) {
  if (certain_game(given, known.game) != lib::card_game::pokemon)
    throw exodds::bad_input("--line needs --game pokemon");
  for (const std::string& line : given.all("--line")) {
    const std::vector<std::string_view> pieces = text::split(line, ">");
    const std::vector<std::string> names(pieces.begin(), pieces.end());
    known.facts =
        in_context("--line", [&] { return lib::with_line(std::move(known.facts), names, fold_name); });
    for (const std::string& name : names)
      std::erase_if(known.lacking, [&](const std::string& one) { return fold_name(one) == fold_name(name); });
  }
  known.game = "pokemon";
  known.has_facts = true;
}

void warn_of_unknown_cards(const arguments& given, const known_lists& known, const lib::decklist& cards) {
  std::vector<std::string> names;
  for (const std::string& name : known.lacking) {
    const auto is = [&](const char* group) { return is_in(cards, cards.members(name).front(), group); };
    const bool is_named = std::find(names.begin(), names.end(), quote(name)) != names.end();
    if (cards.has_name(name) && !is_named && !is("basic-energy") && !is("basic-land"))
      names.push_back(quote(name));
  }
  if (!names.empty())
    given.warn(concat("the card data lacks ", text::join(names, ", "), "; say what they are with --group",
                      known.game == "pokemon" ? " or --line" : ""));
  // A list may well lack the middle of a line, but hardly an end.
  for (const std::string& line : given.all("--line"))
    for (const std::string_view end : {text::split(line, ">").front(), text::split(line, ">").back()})
      if (!cards.has_name(end)) given.warn(concat("--line: the deck has no ", quote(end)));
}

} // namespace

known_lists read_lists(const arguments& given, const std::vector<std::string>& files) {
  known_lists known;
  std::vector<std::vector<lib::listed_card>> lines(files.size());
  for (std::size_t i = 0; i < files.size(); ++i) known.lists.push_back(load_list(given, files[i], lines[i]));
  if (files.empty()) known.lists.push_back({lib::decklist(std::vector<lib::card>(), fold_name), {}, {}, {}});
  known.game = is_commander_list(known.lists.front()) ? "commander" : known.lists.front().format;
  // Saved card data is for real decks, and would only slow a question about `a` and `b`.
  if (given.is_typed("--card-data") ||
      (given.has("--card-data") && (!files.empty() || given.is_on("--play"))))
    add_card_data(given, lines, known);
  if (given.has("--line")) add_lines(given, known);
  return known;
}

lib::decklist with_known_facts(const arguments& given, const known_lists& known, lib::decklist cards) {
  const std::optional<lib::card_game> game = cards_of_game(known.game);
  if (!known.has_facts || !game) return cards;
  cards = with_facts(std::move(cards), known.facts, *game);
  warn_of_unknown_cards(given, known, cards);
  return cards;
}

void copy_groups(const lib::decklist& source, lib::decklist& cards,
                 const std::function<std::vector<std::string>(const std::string&)>& new_names) {
  for (const std::string& tag : source.groups()) {
    const bool is_group =
        std::any_of(cards.groups().begin(), cards.groups().end(),
                    [&](const std::string& one) { return cards.folding()(one) == cards.folding()(tag); });
    if (cards.has_name(tag) && !is_group) continue;
    std::vector<std::string> members{is_group ? tag : "not any"};
    for (const std::size_t position : source.members(tag))
      for (std::string& name : new_names(source.cards()[position].name)) members.push_back(std::move(name));
    cards = std::move(cards).with_group(tag, members);
  }
}

} // namespace commands::deck
