#pragma once

// Whether a sentence could matter to a player who is alone, judged by its words where no phrase reads it.
//
// A sentence is idle only if it is plainly about damage, healing or the opponent, and has no sign of more. So
// one in words that are new here counts as one that may help.

#include <exodds/turns/detail/text/printed_words.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail::ptcg {

class bearing : public word_bag {
public:
  using word_bag::word_bag;

  /// It may bring cards, Pokémon or Energy to where they are wanted.
  [[nodiscard]] bool helps() const {
    if (waits_for_opponent()) return false;
    if (has("as this attack")) return !is_of_opponent() && !has("the chosen attack");
    const bool moves_energy = (has("attach") && !has("you attach")) || (has("move") && has("energy|tool"));
    return (has("draw") && !has("they draw|have your opponent shuffle|guessed|opponent may draw")) ||
           (has("into your deck") && !has("back into your deck|have this attack do") && !is_of_opponent()) ||
           (has("search") && !has("search your opponent's")) ||
           (has("look at") && has("your deck|your face down")) ||
           (has("cost|costs") && has("less") && !has("or less|less damage")) ||
           (moves_energy && !has("from your opponent's|from 1 of your opponent's|to their pokemon")) ||
           has("each player draws|each player puts|onto your bench|to evolve it|can evolve|into your hand|to "
               "your hand|on top "
               "of your deck") ||
           has("switch this|switch it|switch that|switch your active|switch 1 of your benched|each player "
               "switches|he or she does") ||
           has("no retreat cost|ignore all|can be used for|provides|setting up|as if it were|can have up "
               "to") ||
           has("can use any|can use the|can also use|can use attacks|does not end");
  }

  /// It may cost the player something, or forbid it.
  [[nodiscard]] bool hurts() const {
    if (waits_for_opponent()) return false;
    const bool is_of_own_cards = has("your hand|your deck|from this pokemon|this card|discard this|of your "
                                     "pokemon|of your benched|each player|stadium");
    const bool loses_cards =
        has("discard|discards|shuffle|shuffles|lost zone") && !has("in your discard pile");
    const bool forbids = has("can't") && !has("can't be affected|can't be asleep|can't be confused|can't be "
                                              "paralyzed|can't be burned|can't be poisoned|can't be healed");
    if (has("itself|this pokemon is now|this pokemon is knocked out|must|turn ends|only|does "
            "nothing|provide|put this card|how to play") ||
        has("counter on this|counters on this|counters on 1 of your pokemon|counters on each pokemon") ||
        has("damage to 1 of your benched|damage to each of your benched|damage to each benched|damage to 1 "
            "of your pokemon") ||
        (loses_cards && is_of_own_cards) || (forbids && has("this pokemon can't|you can't|each player")))
      return true;
    return !is_of_opponent() &&
           (loses_cards || forbids || has("no abilities|no effect|is now|lose|loses|counters on that") ||
            (has("cost|costs") && has("more") && !has("more damage")) ||
            text().find(" -") != std::string::npos);
  }

  [[nodiscard]] bool is_idle() const {
    const bool is_of_fighting =
        has("damage|heal|heals|healed|weakness|resistance|knocked out|prize|type|flip|coin|special "
            "condition|special conditions") ||
        has("asleep|burned|confused|paralyzed|poisoned|doesn't stack|use this ability|prevent|it has "
            "twice|their bench|their deck");
    return (is_of_fighting || is_of_opponent() || waits_for_opponent()) && !helps() && !hurts();
  }

  /// It is not known to be idle, or only a drawback.
  [[nodiscard]] bool may_help() const { return helps() || (!hurts() && !is_idle()); }

  [[nodiscard]] bool limits_an_attack() const {
    return has("use this attack only|can't use this attack|this attack can't be used") && !has("next turn");
  }

  [[nodiscard]] bool prices_an_attack() const {
    return has("this attack can be used for|this attack costs|ignore all energy in this attack's cost");
  }

  [[nodiscard]] bool is_of_opponent() const {
    return has("opponent|opponent's|defending|attacking|the new active pokemon is now confused");
  }

  /// It tells of what happens when the opponent attacks, or when a Prize card is taken.
  [[nodiscard]] bool is_never_set_off() const {
    return has("by damage from an attack|by damage from an opponent's attack|damaged by an attack|damaged by "
               "an opponent's attack") ||
           has("damage is done to this pokemon by attacks|if this card is discarded by|if you took this "
               "pokemon as|when your opponent");
  }

private:
  [[nodiscard]] bool waits_for_opponent() const {
    for (const std::string_view start :
         {" during your opponent's ", " your opponent ", " your opponent's ", " whenever your opponent",
          " prevent ", " when this pokemon is knocked out ", " if it loses this ability ", " if they "})
      if (text().starts_with(start) && !has("you switch")) return true;
    return is_never_set_off();
  }
};

} // namespace exodds::deck::detail::ptcg
