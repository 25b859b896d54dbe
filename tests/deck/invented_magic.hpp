#pragma once

// Cards of Magic and Yu-Gi-Oh that do not exist, worded as real ones are, and a game with a known hand.

#include "known_hand.hpp"

#include <exodds/deck.hpp>
#include <exodds/text.hpp>

#include <string>
#include <vector>

namespace invented {

/// `types` are groups, with a blank between each.
inline deck::card_facts spell(const std::string& name, const std::string& types, const std::string& cost,
                              const std::string& text = "") {
  deck::card_facts facts{.name = name, .cost = cost, .text = {text}};
  for (const std::string_view type : exodds::text::split(types, " ")) facts.groups.emplace_back(type);
  if (!facts.is_in("instant") && !facts.is_in("sorcery")) facts.groups.emplace_back("permanent");
  return facts;
}

inline deck::card_facts land(const std::string& name, const std::string& text) {
  return spell(name, "land", "", text);
}

inline deck::card_facts monster(const std::string& name, int level, const std::string& text = "") {
  return {.name = name, .groups = {"monster"}, .numbers = {{"level", level}}, .text = {text}};
}

inline deck::card_facts duel_spell(const std::string& name, const std::string& text) {
  return {.name = name, .groups = {"spell"}, .text = {text}};
}

/// A game that starts with a known hand, and whose other cards are `rest`.
struct field_table {
  std::vector<deck::card_facts> facts;
  std::vector<deck::card> hand, rest = {};
  deck::card_game game = deck::card_game::magic;

  [[nodiscard]] deck::played_turns play(const std::string& text, int turn = 1) const {
    return play_known_hand({.game = game, .turn = turn, .second = true, .facts = facts}, hand, rest, text);
  }

  /// The first turn on which it is sure, or 0 if that is none of the first five.
  [[nodiscard]] int first_turn(const std::string& text) const {
    // The negations keep a goal that the rules forbid from being refused.
    const std::string asked = "not not (" + text + ')';
    for (int turn = 1; turn <= 5; ++turn)
      if (how_to_play(play(asked, turn).game, deck::parse_question(asked), 0).value == 1) return turn;
    return 0;
  }
};

} // namespace invented
