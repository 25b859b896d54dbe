#pragma once

// Whether a list, as it was read, is a deck of its game. A wrong size is often the only sign of a misread.

#include <exodds/deck/list_reader.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck {

/// The deck has not the size that its game, or its own list, asks for.
class wrong_size : public bad_input {
public:
  wrong_size(int size, const std::string& but)
      : bad_input(text::concat("the deck has ", size, " cards, but ", but)), size_(size) {}

  [[nodiscard]] int size() const { return size_; }

private:
  int size_;
};

/// One of the 100 cards is not in the deck, and nothing says which.
class missing_commander : public bad_input {
public:
  missing_commander() : bad_input("nothing says which of the list's 100 cards is the commander") {}
};

inline std::vector<card> commanders_of(const list_contents& list) {
  std::vector<card> found;
  for (const auto& [section, listed] : list.left_out)
    if (section == "commander") found.push_back(listed);
  return found;
}

namespace detail {

inline int commander_count(const list_contents& list) {
  int all = 0;
  for (const card& one : commanders_of(list)) all += one.copies;
  return all;
}

/// With one copy more or fewer. A name with none left goes, so that a question about it is refused.
inline decklist with_one_more(const decklist& cards, const std::string& name, int change) {
  std::vector<card> entries = cards.cards();
  if (change > 0) entries.push_back({name, change});
  if (change < 0) {
    const auto taken = entries.begin() + static_cast<std::ptrdiff_t>(cards.known_members(name).front());
    if (--taken->copies == 0) entries.erase(taken);
  }
  decklist changed(entries, cards.folding());
  for (const std::string& group : cards.groups()) {
    std::vector<std::string> names;
    for (const std::size_t member : cards.known_members(group))
      if (changed.has_name(cards.cards()[member].name)) names.push_back(cards.cards()[member].name);
    if (!names.empty() && !changed.has_name(group)) changed = std::move(changed).with_group(group, names);
  }
  std::vector<std::string> doubted = cards.groups();
  for (const card& one : cards.cards()) doubted.push_back(one.name);
  for (const std::string& group : doubted) {
    std::vector<doubt> kept;
    for (const doubt& one : cards.doubts(group))
      if (const std::string& unsure = cards.cards()[one.card].name; changed.has_name(unsure))
        kept.push_back({changed.known_members(unsure).front(), one.group});
    if (!kept.empty() && changed.has_name(group)) changed = std::move(changed).with_doubts(group, kept);
  }
  return changed;
}

} // namespace detail

/// The list as Commander, with these commanders in place of any that it named. A list of 99 need not hold
/// them.
inline list_contents with_commanders(list_contents list, const std::vector<std::string>& names) {
  detail::require_range("the number of commanders", std::ssize(names), 1, 2);
  const text::folding fold = list.main_deck.folding();
  for (const card& former : commanders_of(list))
    list.main_deck = detail::with_one_more(list.main_deck, former.name, 1);
  std::erase_if(list.left_out, [](const set_aside& one) { return one.section == "commander"; });
  const bool holds_them = list.main_deck.size() + std::ssize(names) > 100;
  for (const std::string& name : names) {
    const auto aside = std::find_if(list.left_out.begin(), list.left_out.end(), [&](const set_aside& one) {
      return fold(one.listed.name) == fold(name);
    });
    if (aside != list.left_out.end() && !(holds_them && list.main_deck.has_name(name))) {
      aside->section = "commander";
      continue;
    }
    std::string listed_name = name;
    if (holds_them || list.main_deck.has_name(name)) {
      const std::vector<std::size_t> named = list.main_deck.known_members(name);
      if (named.size() != 1) throw bad_input(text::quote(name) + " is a group, but a commander is one card");
      listed_name = list.main_deck.cards()[named.front()].name;
      list.main_deck = detail::with_one_more(list.main_deck, listed_name, -1);
    }
    list.left_out.push_back({"commander", {listed_name, 1}});
  }
  list.game = "commander";
  return list;
}

/// Throws `missing_commander` if it is a Commander list of 100 that names none.
inline void require_commander(const list_contents& list) {
  if (list.game == "commander" && list.main_deck.size() == 100 && commanders_of(list).empty())
    throw missing_commander();
}

/// Throws `wrong_size` unless the list is a deck of its `game`. `size` is the deck's after any changes.
inline void require_whole_deck(const list_contents& list, int size) {
  const int listed = list.main_deck.size(), commanders = detail::commander_count(list);
  const auto require = [&](bool holds, const std::string& but) {
    if (!holds) throw wrong_size(size, but);
  };
  require(list.stated_size.value_or(size) == size,
          text::concat("its list states ", list.stated_size.value_or(0)));
  if (list.game == "pokemon") require(size == 60, "a Pokémon deck has 60");
  if (list.game == "ygo") require(size >= 40 && size <= 60, "a Yu-Gi-Oh deck has 40 to 60");
  if (list.game == "commander")
    require(size + (std::max)(commanders, 1) == 100,
            commanders == 2 ? "a deck with two commanders has 98" : "a deck with one commander has 99");
  if (list.game != "mtg") return;
  require(size + commanders >= 40, "a Magic deck has at least 40");
  if (size != listed) return;
  require(size + commanders <= 45 || size + commanders >= 60,
          "a Magic deck has at least 60, or about 40 in Limited");
  require(commanders == 0 || size + commanders <= 61,
          "a deck with a commander has 100 with it, or 60 in Brawl");
  require((size != 75 && size != 95) || !list.left_out.empty(),
          "that is the size of a deck with its sideboard, and none is marked");
}

/// A warning if the main deck's size is unlikely for its game.
inline std::optional<std::string> size_warning(const list_contents& list) {
  if (detail::is_usual_size(list.format, list.main_deck.size(), detail::commander_count(list)))
    return std::nullopt;
  const std::string usual = list.format == "pokemon" ? "a Pokémon deck has 60"
                            : list.format == "ygo"   ? "a Yu-Gi-Oh deck has 40 to 60"
                            : list.format == "hearthstone"
                                ? "a Hearthstone deck has 30 or 40"
                                : "a Magic deck usually has 40, 60 or 100, counting any commander";
  return text::concat("the main deck has ", list.main_deck.size(), " cards, but ", usual);
}

} // namespace exodds::deck
