#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/lists/formats.hpp>
#include <exodds/deck/list_rules.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE std::vector<card> commanders_of(const list_contents& list) {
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
  return decklist(entries, cards.folding()).with_groups_of(cards);
}

} // namespace detail

EXODDS_INLINE list_contents with_commanders(list_contents list, const std::vector<std::string>& names) {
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

EXODDS_INLINE std::string game_shown(const std::vector<list_contents>& lists) {
  for (const list_contents& list : lists)
    if (!list.game.empty()) return list.game;
  return "";
}

EXODDS_INLINE std::optional<std::string> commander_by_facts(const list_contents& list,
                                                            const std::vector<card_facts>& facts) {
  const std::vector<card>& cards = list.main_deck.cards();
  if (list.main_deck.size() != 100 || cards.size() < 2 || !commanders_of(list).empty()) return std::nullopt;
  std::vector<std::string> able;
  for (const card& one : cards) {
    const auto is_able = [&](const card_facts& known) {
      return known.name == one.name && known.is_in("legendary") && known.is_in("creature");
    };
    if (std::any_of(facts.begin(), facts.end(), is_able)) able.push_back(one.name);
  }
  if (able.empty() || able.front() != cards[0].name) return std::nullopt;
  const text::folding& fold = list.main_deck.folding();
  const bool stands_out =
      able.size() == 1 || (able[1] != cards[1].name && fold(cards[1].name) < fold(able.front()));
  return stands_out ? std::optional(able.front()) : std::nullopt;
}

EXODDS_INLINE void require_commander(const list_contents& list) {
  if (list.game == "commander" && list.main_deck.size() == 100 && commanders_of(list).empty())
    throw missing_commander();
}

EXODDS_INLINE void require_whole_deck(const list_contents& list, int size) {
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

EXODDS_INLINE std::optional<std::string> size_warning(const list_contents& list) {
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
