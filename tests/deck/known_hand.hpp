#pragma once

#include <exodds/deck.hpp>

#include <string>
#include <vector>

namespace invented {

namespace deck = exodds::deck;

/// The turns draw only fillers, so that a card of `rest` is had only by an effect.
inline deck::played_turns play_known_hand(deck::turn_setup setup, const std::vector<deck::card>& hand,
                                          const std::vector<deck::card>& rest, const std::string& question) {
  std::vector<deck::card> cards = rest;
  deck::steps& opening = setup.opening.emplace();
  for (const deck::card& one : hand) {
    cards.push_back(one);
    opening.push_back(deck::move(one.copies, one.name, {"deck", "hand"}));
  }
  cards.push_back({"Filler", setup.turn});
  setup.facts.push_back({"Filler"});
  opening.push_back(deck::move(setup.turn, "Filler", {"deck", "draws"}));
  for (int number = 1; number <= setup.turn; ++number)
    setup.before[number] = {deck::move(1, "Filler", {"draws", deck::top_of_deck})};
  return play_turns(deck::decklist(cards), setup, deck::parse_question(question));
}

} // namespace invented
