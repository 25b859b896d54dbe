#include "cards.hpp"

#include "../unicode.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

namespace lib = exodds::deck;
using exodds::bad_input;

int parse_count(std::string_view digits) { return exodds::narrow<int>(exodds::parse_integer(digits)); }

exodds::setting parse_assignment(const std::string& whole, std::size_t equals) {
  if (equals == std::string::npos) throw bad_input(quote(whole) + " is not of the form NAME=VALUE");
  return {std::string(text::trim(whole.substr(0, equals))), whole.substr(equals + 1)};
}

lib::card parse_card(const std::string& option_name, const std::string& whole) {
  return in_context(option_name, [&] {
    const exodds::setting parts = parse_assignment(whole, whole.rfind('='));
    return lib::card{parts.name, parse_count(parts.value)};
  });
}

/// Defines the saved groups and the given ones. A given group replaces the saved one of its name, also where
/// other saved groups use it.
class group_definer {
public:
  group_definer(const arguments& given, chosen_deck& deck) : deck_(&deck) {
    for (const auto* layer : {&given.saved(), &given.given()}) {
      for (const exodds::setting& one : *layer) {
        if (one.name != "--group") continue;
        const exodds::setting parts = parse_assignment(one.value, one.value.find('='));
        groups_.push_back(
            {one.value, parts.name, key_of(parts.name), parse_names(parts.value), layer == &given.saved()});
      }
    }
    if (groups_.size() > 2000) throw exodds::too_large("the number of groups is past the limit of 2000");
    for (group& one : groups_)
      one.is_replaced = one.is_saved && std::any_of(groups_.begin(), groups_.end(), [&](const group& other) {
                          return !other.is_saved && other.key == one.key;
                        });
  }

  void define_all() {
    for (group& one : groups_)
      if (!one.is_replaced) define(one);
  }

private:
  struct group {
    std::string whole, name, key;
    std::vector<std::string> parts;
    bool is_saved;
    bool is_replaced = false;
    bool is_started = false;
  };

  [[nodiscard]] std::string key_of(const std::string& name) const { return deck_->cards.folding()(name); }

  void define(group& one) {
    if (std::exchange(one.is_started, true)) return;
    for (const std::string& part : one.parts) {
      const std::string key = key_of(part);
      for (group& other : groups_) {
        const bool is_named = key == other.key || key == "not " + other.key;
        // A replaced group is still there for its replacement to extend.
        const bool comes_first =
            other.is_replaced ? other.key == one.key : other.is_saved != one.is_saved || &other < &one;
        if (is_named && comes_first) define(other);
      }
    }
    deck_->cards = std::move(deck_->cards).with_group(one.name, one.parts);
    deck_->groups.push_back(one.whole);
  }

  chosen_deck* deck_;
  std::vector<group> groups_;
};

void warn_of_left_out(const arguments& given, const lib::list_contents& listed) {
  std::map<std::string, int> left_out;
  for (const auto& [section, card] : listed.left_out) left_out[section] += card.copies;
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

/// The list's cards, plus `--card`, then changed by `--set`.
std::vector<lib::card> entries_of(const arguments& given, const lib::decklist& listed, chosen_deck& deck) {
  const text::folding& fold = listed.folding();
  std::vector<lib::card> entries = listed.cards();
  for (const lib::card& added : cards_in(given, "--card")) {
    if (listed.has_name(added.name))
      given.warn(concat("--card adds ", added.copies, " to the list's ", listed.copies(added.name), " of ",
                        quote(added.name), "; --set changes the count"));
    entries.push_back(added);
  }
  entries = lib::decklist(entries, fold).cards();
  for (const auto* layer : {&given.saved(), &given.given()}) {
    for (const exodds::setting& one : *layer) {
      if (one.name != "--set") continue;
      deck.counts_set.push_back(one.value);
      const lib::card changed = parse_card(one.name, one.value);
      const std::string key = fold(changed.name);
      const auto found = std::find_if(entries.begin(), entries.end(),
                                      [&](const lib::card& entry) { return fold(entry.name) == key; });
      if (found != entries.end()) {
        found->copies = changed.copies;
        continue;
      }
      if (listed.has_name(changed.name))
        throw bad_input(concat("--set: ", quote(changed.name), " is a group, not a card"));
      std::vector<std::string> names;
      names.reserve(entries.size());
      for (const lib::card& entry : entries) names.push_back(entry.name);
      given.warn(concat("--set adds an ", text::unknown_name("card", changed.name, names).what()));
      entries.push_back(changed);
    }
  }
  return entries;
}

} // namespace

chosen_deck read_deck(const arguments& given) {
  if (!given.has("--list") && !given.has("--size"))
    throw bad_input("give the deck with --list FILE, or --size N and --card NAME=COPIES");
  const lib::list_contents listed =
      given.has("--list")
          ? load_list(given, given.text("--list"))
          : lib::list_contents{lib::decklist(std::vector<lib::card>(), fold_name), {}, {}, {}};
  const text::folding& fold = listed.main_deck.folding();
  warn_of_left_out(given, listed);
  warn_of_dropped_cards(given, fold);
  chosen_deck deck{.game = listed.format};
  std::vector<lib::card> entries = entries_of(given, listed.main_deck, deck);
  if (given.has("--vary")) {
    in_context("--vary", [&] {
      const exodds::setting varied = parse_assignment(given.text("--vary"), given.text("--vary").rfind('='));
      deck.varied_card = varied.name;
      deck.varied_copies = parse_interval(varied.value);
    });
    if (!given.has("--list")) entries.push_back({deck.varied_card, 0});
  }
  deck.cards = given.has("--size") ? lib::decklist(given.whole("--size"), entries, fold)
                                   : lib::decklist(entries, fold);
  if (given.has("--set") && !given.has("--size") && deck.cards.size() != listed.main_deck.size())
    given.warn(concat("the list has ", listed.main_deck.size(), " cards, and with --set the deck has ",
                      deck.cards.size()));
  for (const std::string& tag : listed.main_deck.groups()) {
    std::vector<std::string> members;
    for (const std::size_t position : listed.main_deck.members(tag))
      members.push_back(entries[position].name);
    if (!deck.cards.has_name(tag)) deck.cards = std::move(deck.cards).with_group(tag, members);
  }
  in_context("--group", [&] { group_definer(given, deck).define_all(); });
  if (given.has("--vary") && !given.has("--filler") && !deck.cards.has_name("other"))
    throw bad_input("--vary on a list needs --filler to name the cards that make room");
  return deck;
}

std::vector<lib::card> cards_in(const arguments& given, const std::string& option_name) {
  std::vector<lib::card> cards;
  for (const std::string& whole : given.all(option_name)) cards.push_back(parse_card(option_name, whole));
  return cards;
}

lib::interval parse_interval(const std::string& range) {
  const std::size_t dots = range.find("..");
  return {parse_count(range.substr(0, dots)),
          parse_count(dots == std::string::npos ? range : range.substr(dots + 2))};
}

std::vector<std::string> parse_names(std::string_view names) {
  const std::vector<std::string_view> pieces = text::split_nonempty(names, ";");
  return {pieces.begin(), pieces.end()};
}

} // namespace commands::deck
