#pragma once

// What `play_turns` takes and gives.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/games.hpp>
#include <exodds/deck/scenario.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

struct turn_setup {
  card_game game = card_game::pokemon;
  int turn = 1; ///< The question is judged at its end.
  bool second = false;
  /// Those in the group `commander` or `extra-deck` may be of cards that are not in the deck.
  std::vector<card_facts> facts = {};
  /// Declarations here replace those built in for the same cards. Other steps run after the last turn.
  steps own_effects = {};
  std::optional<steps> opening = std::nullopt; ///< Up to turn 0, in place of the game's usual ones.
  std::vector<card> hand = {};                 ///< The opening hand holds these, and is filled up at random.
  std::map<int, steps> before = {}; ///< What happens just before each turn, such as the opponent's cards.
  int opponents = 1;                ///< Some lands of Magic ask.
  EXODDS_PRINTS_FIELDS(turn_setup, game, turn, second, facts, own_effects, opening, hand, before, opponents)
};

/// How one name in the list is played.
struct card_use {
  enum class kind {
    built_in, ///< By its own text, or a built-in effect.
    own,      ///< By one of `own_effects`.
    rules, ///< By the game's rules alone, as a Pokémon, an Energy or a land is. Its own text does nothing.
    blank
  };
  std::string card;
  kind played;
  std::string note = {}; ///< How its effect is simplified, or which Abilities are not used.
  EXODDS_PRINTS_FIELDS(card_use, card, played, note)
};
EXODDS_PRINTS_ENUMERATORS(card_use::kind, built_in, own, rules, blank)

/// A card that could help the goal, but is not played, or not in full.
struct unplayed_card {
  std::string card, why;
  EXODDS_PRINTS_FIELDS(unplayed_card, card, why)
};

struct played_turns {
  scenario game;
  std::vector<card_use> uses; ///< In the list's order.
  std::vector<std::string> warnings;
  std::vector<unused_ability> unused_abilities = {}; ///< In doubt, but too late to change the answer.
  std::vector<unplayed_card> unplayed = {}; ///< If there are any, the answer is only a floor for best play.
  EXODDS_PRINTS_FIELDS(played_turns, game, uses, warnings, unused_abilities, unplayed)
};

/// With Pokémon that start the game without being Basics, `with_facts` adds this group of all that can start
/// it.
inline constexpr const char* starting_group = "can-start";

} // namespace exodds::deck
