#include "cards.hpp"

#include "lists.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

using exodds::bad_input;

void warn_of_left_out(const arguments& given, const lib::list_contents& listed) {
  std::map<std::string, int> left_out;
  for (const auto& [section, card] : listed.left_out) left_out[section] += card.copies;
  if (given.is_on("--play")) left_out.erase("commander");
  for (const auto& [section, copies] : left_out)
    given.warn(concat("left out of the deck: ", copies, " in the ", section));
}

/// `--card` replaces every saved `card`, which is easy to miss.
void warn_of_dropped_cards(const arguments& given, const text::folding& fold) {
  const std::vector<lib::card> in_force = cards_in(given, "--card");
  for (const exodds::setting& one : given.saved()) {
    if (one.name != "--card") continue;
    const std::string name = fold(parse_card(one.name, one.value).name);
    if (std::any_of(in_force.begin(), in_force.end(),
                    [&](const lib::card& kept) { return fold(kept.name) == name; }))
      continue;
    return given.warn(
        concat("--card replaces all the saved cards, ", quote(one.value), " among them; --set changes one"));
  }
}

bool is_in_data(const known_lists& known, const std::string& name) {
  const text::folding& fold = known.lists.front().main_deck.folding();
  return std::any_of(known.cards.facts.begin(), known.cards.facts.end(), [&](const lib::card_facts& facts) {
    return facts.is_complete && fold(facts.name) == fold(name);
  });
}

bool is_in_a_list(const known_lists& known, const std::string& name) {
  return std::any_of(known.lists.begin(), known.lists.end(),
                     [&](const lib::list_contents& list) { return list.main_deck.has_name(name); });
}

/// Null if no entry has that name.
lib::card* find_entry(std::vector<lib::card>& entries, const std::string& name, const text::folding& fold) {
  const std::string key = fold(name);
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const lib::card& one) { return fold(one.name) == key; });
  return found == entries.end() ? nullptr : &*found;
}

/// A new card would otherwise take the place of the one that was meant.
void refuse_a_slip(const std::string& option, const std::string& name,
                   const std::vector<lib::card>& entries) {
  for (const lib::card& entry : entries)
    if (text::is_misspelling(name, entry.name))
      throw bad_input(
          concat(option, ": is ", quote(name), " meant to be ", quote(entry.name),
                 "? If it is another card, give it a less similar name, or card data that has it"));
}

void add_cards(const arguments& given, const known_lists& known, const lib::decklist& listed,
               std::vector<lib::card>& entries) {
  for (const lib::card& added : cards_in(given, "--card")) {
    if (const lib::card* found = find_entry(entries, added.name, listed.folding()))
      throw bad_input(concat("--card: the deck has ", found->copies, " of ", quote(found->name),
                             " already; give its count in all with --set"));
    if (listed.has_name(added.name) && given.has("--list"))
      throw bad_input(
          concat("--card: ", quote(added.name), " is a group of the list; change a card of it with --set"));
    if (!is_in_data(known, added.name)) refuse_a_slip("--card", added.name, listed.cards());
    entries.push_back(added);
  }
}

void set_count(const exodds::setting& option, const known_lists& known, const lib::decklist& listed,
               std::vector<lib::card>& entries) {
  lib::card changed = parse_card(option.name, option.value);
  if (listed.has_name(changed.name)) {
    const std::vector<std::size_t> named = listed.members(changed.name);
    const std::string& first = listed.cards()[named.at(0)].name;
    if (named.size() != 1)
      throw bad_input(
          concat(option.name, ": ", quote(changed.name), " is a group, not a card; it holds ", quote(first)));
    changed.name = first;
  }
  if (lib::card* found = find_entry(entries, changed.name, listed.folding()))
    return void(found->copies = changed.copies);
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const lib::card& entry : entries) names.push_back(entry.name);
  if (!is_in_data(known, changed.name) && !is_in_a_list(known, changed.name))
    throw bad_input(concat(option.name, ": ", text::unknown_name("card", changed.name, names).what(),
                           "; to add a card, use --card"));
  entries.push_back(changed);
}

/// One list, plus `--card`, then changed by `--set`.
lib::decklist changed_list(const arguments& given, const known_lists& known, const lib::list_contents& listed,
                           const std::vector<std::string>& spare_names) {
  const text::folding& fold = listed.main_deck.folding();
  warn_of_left_out(given, listed);
  warn_of_dropped_cards(given, fold);
  std::vector<lib::card> entries = listed.main_deck.cards();
  add_cards(given, known, listed.main_deck, entries);
  const bool is_first = &listed == &known.lists.front();
  for (const exodds::setting& one : given.merged())
    if (one.name == "--set" || (is_first && one.name == "--set-first"))
      set_count(one, known, listed.main_deck, entries);
  for (const std::string& name : spare_names)
    if (find_entry(entries, name, fold) == nullptr && !is_in_data(known, name))
      refuse_a_slip("--vary or --slot", name, entries);
  for (const std::string& name : spare_names) entries.push_back({name, 0});
  if (given.is_typed("--size") || (given.has("--size") && !given.is_typed("--list")))
    return {given.whole("--size"), entries, fold};
  lib::decklist cards(entries, fold);
  if (given.has("--size") && given.whole("--size") != cards.size())
    throw bad_input(concat("the saved size is ", given.whole("--size"), ", but the list has ", cards.size(),
                           " cards; choose with --size"));
  if (cards.size() != listed.main_deck.size())
    given.warn(concat("the list has ", listed.main_deck.size(), " cards, and with its changes the deck has ",
                      cards.size()));
  return cards;
}

void check_list(const arguments& given, const known_lists& known, const lib::list_contents& listed,
                int size) {
  if (uses_set_up(given) && listed.game != known.game)
    throw bad_input(concat("its game is ", listed.game, ", but the first list's is ", known.game,
                           "; choose one with --game, or give --draw"));
  if (given.has("--size")) return;
  require_commander(listed);
  if (uses_set_up(given) && !listed.game.empty() && !given.is_on("--any-size"))
    require_whole_deck(listed, size);
}

} // namespace

bool uses_set_up(const arguments& given) {
  return !given.has("--draw") && (!given.has("--hand") || given.is_on("--play")) && !given.has("--gone");
}

chosen_deck read_deck(const arguments& given, const std::vector<std::string>& list_files,
                      const std::vector<std::string>& spare_names) {
  if (list_files.empty() && !given.has("--size"))
    throw bad_input("give the deck with --list FILE, or --size N and --card NAME=COPIES");
  known_lists known = read_lists(given, list_files);
  chosen_deck deck{.game = known.game,
                   .format = known.lists.front().format,
                   .has_data = known.cards.has_data,
                   .varied = varied_cards(given)};
  for (const lib::card& one : commanders_of(known.lists.front())) deck.commanders.push_back(one.name);
  for (const exodds::setting& one : given.merged())
    if (one.name == "--set") deck.counts_set.push_back(one.value);
  std::vector<std::string> added = spare_names;
  for (const lib::slot& one : deck.varied) {
    // A card that is new to a list is more likely a slip, unless the card data knows it.
    if (list_files.empty() || is_in_data(known, one.name)) added.push_back(one.name);
  }
  std::vector<lib::decklist> lists;
  lists.reserve(known.lists.size());
  for (const lib::list_contents& listed : known.lists)
    lists.push_back(changed_list(given, known, listed, added));
  for (std::size_t i = 0; i < list_files.size(); ++i)
    in_context(file_label(list_files[i]), [&] { check_list(given, known, known.lists[i], lists[i].size()); });
  lib::lined_up_decks same_names = line_up(lists);
  deck.cards = std::move(same_names.cards);
  deck.lists = std::move(same_names.counts);
  for (const lib::list_contents& listed : known.lists)
    deck.cards = std::move(deck.cards).with_groups_of(listed.main_deck);
  for (const std::string& name : spare_names) known.cards.facts.push_back({.name = name, .is_blank = true});
  add_blanks(given, deck.cards, known);
  deck.cards = with_known_facts(given, known, std::move(deck.cards));
  deck.facts = std::move(known.cards.facts);
  define_groups(given, deck);
  // The user may have just said which cards are Basic.
  if (deck.cards.has_name(lib::starting_group) && deck.cards.has_name("starts-in-play"))
    deck.cards = std::move(deck.cards).with_group(lib::starting_group, {"basic", "starts-in-play"});
  for (std::size_t i = 0;
       i < list_files.size() && deck.game == "pokemon" && (deck.has_data || given.is_on("--play")); ++i)
    for (const std::string& broken : deck_rule_warnings(deck.cards.with_counts(deck.lists[i]), deck.facts))
      given.warn(concat(file_label(list_files[i]), ": ", broken));
  if (given.has("--vary") && !given.has("--filler") && !deck.cards.has_name("other"))
    throw bad_input("--vary on a list needs --filler to name the cards that make room");
  return deck;
}

} // namespace commands::deck
