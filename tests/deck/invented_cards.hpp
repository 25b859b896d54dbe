#pragma once

// Cards that do not exist, worded as real ones are.

#include "known_hand.hpp"

#include <exodds/deck.hpp>

namespace invented {

using attacks = std::vector<deck::printed_attack>;

/// `groups` has its stage first, and `line` what it evolves from, nearest first.
inline deck::card_facts pokemon(const std::string& name, std::vector<std::string> groups, int retreat,
                                attacks moves, const std::string& ability = "",
                                std::vector<std::string> line = {}) {
  deck::card_facts facts{name, std::move(groups), {{"retreat", retreat}, {"hp", 60}}, std::move(line)};
  facts.text.attacks = std::move(moves);
  if (ability.empty()) return facts;
  facts.groups.emplace_back("has-ability");
  facts.abilities = {"Knack"};
  facts.text.abilities = {{"Knack", ability}};
  return facts;
}

inline deck::card_facts basic(const std::string& name, const std::string& cost = "C", int retreat = 1,
                              const std::string& ability = "") {
  return pokemon(name, {"basic"}, retreat, {{"Nip", cost}}, ability);
}

inline deck::card_facts card(const std::string& name, const std::string& kind, const std::string& text) {
  deck::card_facts facts{name, {kind}};
  if (kind == "special-energy") facts.groups.emplace_back("energy");
  facts.text.rules = text;
  return facts;
}

/// A game that starts with a known hand and no prizes, and whose other cards are `rest`.
struct table {
  std::vector<deck::card_facts> facts;
  std::vector<deck::card> hand, rest = {};
  int turn = 1;
  bool second = true;
  std::string own = {};

  [[nodiscard]] deck::played_turns play(const std::string& text) const {
    return play_known_hand(
        {.turn = turn, .second = second, .facts = facts, .own_effects = deck::parse_steps(own)}, hand, rest,
        text);
  }

  [[nodiscard]] exodds::rational best(const std::string& text) const {
    return how_to_play(play(text).game, deck::parse_question(text), 0).value;
  }

  [[nodiscard]] table at_turn(int number, bool goes_second = true) const {
    table later = *this;
    later.turn = number;
    later.second = goes_second;
    return later;
  }
};

} // namespace invented
