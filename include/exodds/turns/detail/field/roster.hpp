#pragma once

// Every name that can be played: those of the list, and then its commanders, the faces of its cards, and
// tokens.

#include <exodds/turns/detail/magic/built_in.hpp>
#include <exodds/turns/detail/name_facts.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

inline constexpr const char* extra_deck_group = "extra-deck";

struct roster {
  decklist deck;
  std::vector<card_facts> facts;  ///< For each name, and then those of the cards that stay outside.
  std::vector<listed_card> cards; ///< With only their places filled in.

  /// `named` are the groups that the question and the user's steps name.
  roster(const decklist& listed, const std::vector<card_facts>& given, card_game game,
         const std::vector<std::string>& named)
      : deck(listed), entries_(listed.cards()), fold_(listed.folding()) {
    std::map<std::string, const card_facts*> by_name;
    for (const card_facts& one : given) by_name[fold_(one.name)] = &one;
    for (std::size_t card = 0; card < entries_.size(); ++card) {
      const auto found = by_name.find(fold_(entries_[card].name));
      facts.push_back(found != by_name.end() ? *found->second
                                             : card_facts{.name = entries_[card].name,
                                                          .is_complete = entries_[card].name == "other"});
      cards.push_back({.card = card, .front = card});
    }
    if (game == card_game::magic) add_for_magic(given, named);
    deck = decklist(entries_, fold_).with_groups_of(listed);
    for (const std::string& group : listed.groups()) widen(group, listed.cards().size());
    for (const card_facts& one : given)
      if (!is_card_name(deck, one.name)) facts.push_back(one);
  }

private:
  listed_card& add(card_facts one, const char* otherwise) {
    if (one.printed_name.empty()) one.printed_name = one.name;
    while (std::any_of(entries_.begin(), entries_.end(),
                       [&](const card& other) { return fold_(other.name) == fold_(one.name); }))
      one.name += otherwise;
    entries_.push_back({one.name, 1});
    facts.push_back(std::move(one));
    cards.push_back({.card = cards.size(), .front = cards.size()});
    return cards.back();
  }

  void add_for_magic(const std::vector<card_facts>& given, const std::vector<std::string>& named) {
    for (const card_facts& one : given) {
      const auto is_it = [&](const std::string& group) {
        return fold_(group) == fold_(one.name) || fold(group) == mtg::commander_group;
      };
      if (one.is_in(mtg::commander_group) && !one.name.empty() && !is_card_name(deck, one.name) &&
          (one.is_complete || std::any_of(named.begin(), named.end(), is_it)))
        add(one, "").is_commander = true;
    }
    for (std::size_t card = 0, whole_cards = cards.size(); card < whole_cards; ++card)
      if (facts[card].faces.size() == 2 && entries_[card].copies != 0) add_faces(card);
    for (const mtg::token& one : mtg::tokens) {
      const std::vector<std::string_view> types = split(one.types, " ");
      card_facts made{.name = std::string(one.name),
                      .text = {std::string(one.text)},
                      .traits = {types.begin(), types.end()}};
      made.traits.insert(made.traits.end(), {"token", "permanent"});
      add(made, " (token)").is_token = true;
    }
  }

  /// A card stands for its own front, unless it is in the group `land` only for its back.
  void add_faces(std::size_t card) {
    std::vector<card_facts> faces = facts[card].faces;
    cards[card].is_split = facts[card].is_in("split");
    if (facts[card].is_in(mtg::commander_group)) faces.front().groups.emplace_back(mtg::commander_group);
    if (faces.front().is_in("permanent") && faces.back().is_in("land")) {
      const std::size_t front = add(faces.front(), " (front)").card;
      cards[card].faces.push_back(cards[card].front = front);
    }
    const std::size_t back = add(faces.back(), " (back)").card;
    cards[card].faces.push_back(back);
    for (const std::size_t face : cards[card].faces) cards[face].card = card;
  }

  /// A new name joins a group by its facts. A face also joins one that its card was put in by name.
  void widen(const std::string& group, std::size_t first_new) {
    const std::string key = fold(group);
    card_order members = deck.known_members(group);
    for (std::size_t card = first_new; card < cards.size(); ++card) {
      const std::size_t whole = cards[card].card;
      const bool is_of_mana =
          std::find(mtg::colour_names.begin(), mtg::colour_names.end(), key) != mtg::colour_names.end() ||
          key == "enters-tapped";
      if (facts[card].is_in(key) || (whole != card && deck.is_in(whole, group) && !facts[whole].is_in(key) &&
                                     (!is_of_mana || facts[card].is_in("land"))))
        members.push_back(card);
    }
    const std::vector<doubt> doubts = deck.doubts(group);
    define_group(deck, group, members, doubts);
  }

  std::vector<card> entries_;
  text::folding fold_;
};

} // namespace exodds::deck::detail::field
