#pragma once

// Whether a sentence could matter to a player who is alone, judged by its words where no phrase reads it.
//
// Both tests err towards yes. A sentence that passes neither is about damage, healing or the opponent.

#include <exodds/turns/detail/text/printed_words.hpp>

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace exodds::deck::detail::ptcg {

class bearing {
public:
  explicit bearing(std::span<const printed_word> words) : text_(spaced(words)) {}

  [[nodiscard]] bool has(std::initializer_list<std::string_view> phrases) const {
    return std::any_of(phrases.begin(), phrases.end(), [&](std::string_view one) {
      return text_.find(concat(' ', one, ' ')) != std::string::npos;
    });
  }

  /// It may bring cards, Pokémon or Energy to where they are wanted.
  [[nodiscard]] bool helps() const {
    if (waits_for_opponent()) return false;
    if (has({"draw"}) && !has({"they draw", "have your opponent shuffle", "guessed", "opponent may draw"}))
      return true;
    if (has({"into your deck"}) && !has({"back into your deck", "have this attack do"}) && !is_of_opponent())
      return true;
    if (has({"as this attack"})) return !is_of_opponent() && !has({"the chosen attack"});
    if (has({"each player draws",
             "search your deck",
             "search their deck",
             "onto your bench",
             "to evolve it",
             "can evolve",
             "switch this",
             "switch it",
             "switch that",
             "switch your active",
             "switch 1 of your benched",
             "into your hand",
             "on top of your deck",
             "no retreat cost",
             "ignore all",
             "can be used for",
             "provides",
             "setting up",
             "can use any",
             "can use the",
             "can also use",
             "as if it were",
             "can have up to",
             "prize cards you find"}))
      return true;
    if (has({"look at"}) && has({"your deck", "your face down"})) return true;
    if (has({"cost", "costs"}) && has({"less"}) && !has({"or less", "less damage"})) return true;
    const bool moves_energy =
        (has({"attach"}) && !has({"you attach"})) || (has({"move"}) && has({"energy", "tool"}));
    return moves_energy && !has({"from your opponent's", "from 1 of your opponent's", "to their pokemon"});
  }

  /// It may cost the player something, or forbid it.
  [[nodiscard]] bool hurts() const {
    if (waits_for_opponent()) return false;
    if (has({"itself", "this pokemon is now", "this pokemon is knocked out", "must", "turn ends", "only",
             "does nothing", "counter on this", "counters on this", "counters on that",
             "counters on 1 of your pokemon", "counters on each pokemon"}))
      return true;
    const bool is_of_own_cards =
        has({"your hand", "your deck", "from this pokemon", "this card", "discard this", "of your pokemon",
             "of your benched", "each player", "stadium"});
    if (has({"discard", "discards", "shuffle", "shuffles", "lost zone"}) && !has({"in your discard pile"}) &&
        (is_of_own_cards || !is_of_opponent()))
      return true;
    if (has({"damage to 1 of your benched", "damage to each of your benched", "damage to each benched",
             "damage to 1 of your pokemon"}))
      return true;
    if (has({"can't"}) &&
        !has({"can't be affected", "can't be asleep", "can't be confused", "can't be paralyzed",
              "can't be burned", "can't be poisoned", "can't be healed"}) &&
        (!is_of_opponent() || has({"this pokemon can't", "you can't", "each player"})))
      return true;
    if (is_of_opponent()) return false;
    return has({"no abilities", "no effect", "is now", "lose", "loses"}) ||
           (has({"cost", "costs"}) && has({"more"}) && !has({"more damage"})) ||
           text_.find(" -") != std::string::npos;
  }

  [[nodiscard]] bool is_idle() const { return !helps() && !hurts(); }
  [[nodiscard]] bool is_of_opponent() const {
    return has(
        {"opponent", "opponent's", "defending", "attacking", "the new active pokemon is now confused"});
  }

  /// It tells of what happens when the opponent attacks, or when a Prize card is taken.
  [[nodiscard]] bool is_never_set_off() const {
    return has({"by damage from an attack", "by damage from an opponent's attack", "damaged by an attack",
                "damaged by an opponent's attack", "damage is done to this pokemon by attacks",
                "if this card is discarded by", "if you took this pokemon as", "when your opponent"});
  }

private:
  [[nodiscard]] bool waits_for_opponent() const {
    for (const std::string_view start :
         {" during your opponent's ", " your opponent ", " your opponent's ", " whenever your opponent",
          " prevent ", " when this pokemon is knocked out ", " if it loses this ability ", " if they have "})
      if (text_.starts_with(start)) return true;
    return is_never_set_off();
  }

  std::string text_;
};

} // namespace exodds::deck::detail::ptcg
