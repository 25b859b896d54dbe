#pragma once

// Finds the cards of deck lists in card data.

#include <exodds/card_data/detail/identify.hpp>
#include <exodds/card_data/listed_deck.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/list_rules.hpp>

#include <cstddef>
#include <cstdint>
#include <istream>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::card_data {

namespace detail {

/// Each line takes the next of `names`.
inline deck::decklist renamed(const listed_deck& listed, std::vector<std::string>::const_iterator names) {
  const text::folding& fold = listed.list.main_deck.folding();
  std::vector<deck::card> entries;
  std::map<std::string, std::vector<std::string>> new_names;
  for (const deck::listed_card& line : listed.lines) {
    new_names[fold(line.listed.name)].push_back(*names);
    entries.push_back({*names++, line.listed.copies});
  }
  return deck::decklist(entries, fold).with_groups_of(listed.list.main_deck, [&](const std::string& name) {
    return new_names[fold(name)];
  });
}

} // namespace detail

/// Reads each file once, in memory that does not grow with Magic's or Yu-Gi-Oh's. Names are compared as in
/// the first list.
inline found_cards look_up(const std::vector<listed_deck>& lists, const std::vector<source>& sources,
                           look_up_setup setup = {}) {
  if (lists.empty() || sources.empty()) throw bad_input("a look-up needs a list and a source of cards");
  found_cards found;
  std::vector<detail::mention> mentions;
  for (const listed_deck& one : lists) {
    std::int64_t copies = 0;
    for (const auto& [listed, printing] : one.lines) {
      mentions.push_back({listed.name, printing});
      copies += listed.copies;
    }
    if (copies != one.list.main_deck.size())
      throw bad_input(
          text::concat("a list has ", one.list.main_deck.size(), " cards, but its lines have ", copies));
    found.lists.push_back(one.list);
  }
  const deck::decklist& first = lists.front().list.main_deck;
  // Whole turns need the cards that are played from outside the deck too.
  std::vector<deck::card*> outside;
  for (deck::list_contents& list : found.lists)
    for (deck::set_aside& one : list.left_out)
      if (one.section == "commander" || one.section == "extra deck") outside.push_back(&one.listed);
  for (const deck::card* one : outside) mentions.push_back({one->name});
  for (const std::string& name : setup.more_names)
    if (!first.has_name(name)) mentions.push_back({name});
  if (!setup.game) setup.game = deck::cards_of_game(game_shown(found.lists));
  detail::identified cards = detail::identify(mentions, sources, setup, first.folding(), found.warnings);
  found.known = std::move(cards.known);
  if (!found.known.has_data) return found;
  auto names = cards.names.cbegin();
  for (std::size_t i = 0; i < lists.size(); names += std::ssize(lists[i++].lines))
    found.lists[i].main_deck = detail::renamed(lists[i], names);
  for (deck::card* one : outside) one->name = *names++;
  // One name in common is no sign of a game, since the games share some.
  if (2 * found.known.lacking.size() <= mentions.size()) found.game = name_of_game(found.known.game.value());
  return found;
}

/// A list that is ready for questions.
struct known_deck {
  deck::list_contents
      list; ///< Its deck has the groups that the data gives, and its warnings include the data's.
  deck::card_knowledge known;
  EXODDS_PRINTS_FIELDS(known_deck, list, known)
};

/// Reads one list, looks up its cards, and settles its game and commander as far as they show. Throws
/// `missing_commander` or `wrong_size` as the programs do. Open a file in binary mode.
inline known_deck read_deck(std::istream& in, const std::vector<source>& sources,
                            const look_up_setup& setup = {}) {
  if (!in) throw bad_input("the list cannot be read; its file may not exist");
  text::line_reader reader(in);
  std::vector<deck::listed_card> lines;
  const deck::list_contents read = deck::read_list(reader, text::fold, lines);
  found_cards found = look_up({{read, lines}}, sources, setup);
  deck::list_contents list = std::move(found.lists.front());
  if (list.game.empty()) list.game = found.game;
  if (const auto commander = commander_by_facts(list, found.known.facts);
      commander && list.game == "commander")
    list = with_commanders(std::move(list), {*commander});
  require_commander(list);
  require_whole_deck(list, list.main_deck.size());
  found.known = with_outside_cards(std::move(found.known), list);
  deck::described_deck described = describe(std::move(list.main_deck), found.known);
  list.main_deck = std::move(described.cards);
  for (const std::vector<std::string>* more : {&found.warnings, &described.warnings})
    list.warnings.insert(list.warnings.end(), more->begin(), more->end());
  return {std::move(list), std::move(found.known)};
}

} // namespace exodds::card_data
