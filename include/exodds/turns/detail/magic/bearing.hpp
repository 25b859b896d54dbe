#pragma once

// Whether some text could matter to a player who is alone, judged by its words where no phrase reads it.

#include <exodds/turns/detail/text/printed_words.hpp>

#include <string>

namespace exodds::deck::detail::mtg {

class bearing : public word_bag {
public:
  using word_bag::word_bag;

  /// It may bring cards or mana.
  [[nodiscard]] bool helps() const {
    if (waits_for_opponent()) return false;
    const bool draws = has("draw|each player draws|target player draws|controller "
                           "draws|investigate|connive|connives|learn|monarch|initiative|venture");
    const bool serves_everyone =
        has("then draws|and draws|that player draws|player mills") ||
        (has("each player|each player's") &&
         has("draws|onto the battlefield|to the battlefield|into their hand|to their hand|the top"));
    const bool finds = has("scry|surveil|top of your "
                           "library|cards of your library|card of your library") ||
                       has("cascade|discover|explore|explores|transmute|transfigure|dredge|mill|cycling|seek|"
                           "from outside the game") ||
                       has("search");
    const bool makes_mana =
        has("add|adds|treasure|treasures|gold token|powerstone|clue|blood token|map "
            "token|lander|firebending|unspent|additional land|additional lands|extra turn") ||
        (has("untap") && !has("doesn't untap|don't untap|untap step|gain control|attacking creature")) ||
        (has("spend") && has("as though")) || has("produces twice|produces three times");
    const bool is_cheaper =
        (has("cost|costs") && has("less to") && !has("this ability costs")) ||
        has("without paying|rather than pay|have convoke|has convoke|have improvise|have affinity");
    const bool brings_back = (has("your graveyard|a graveyard") && has("return|cast|play|put")) ||
                             (has("onto the battlefield") && has("your hand|land|lands")) ||
                             has("copy of|you may cast|you may play|enter untapped|every basic land "
                                 "type|every nonbasic land type");
    const bool gives_haste = has("has haste|have haste") && !starts_with("~ has|as long as");
    return gives_haste || draws || serves_everyone || finds || makes_mana || is_cheaper || brings_back;
  }

  /// It is another way to pay for the card, or to play it.
  [[nodiscard]] bool changes_own_cost() const {
    return starts_with("convoke|delve|improvise|affinity|emerge|evoke|suspend|madness|foretell|plot|"
                       "prototype|dash|blitz|warp|surge|spectacle|miracle|impending|morph|"
                       "megamorph|disguise|bestow|mutate|offering|undaunted|assist|escape|unearth|flashback|"
                       "jump-start|retrace|rebound|buyback|disturb|harmonize|storm") ||
           has("~ costs|~'s mana cost|you may cast ~|begin the game with");
  }

  /// It may cost the player something, or forbid it, whether they like it or not.
  [[nodiscard]] bool hurts() const {
    if (is_activated() || waits_for_opponent() ||
        starts_with("whenever ~ attacks|whenever you attack|whenever ~ "
                    "deals|ward|kicker|flashback|buyback|escape|equip"))
      return false;
    if (starts_with("echo|cumulative upkeep|vanishing|fading|phasing|champion|epic") || forbids_casting())
      return true;
    const bool is_mine = has("you control|your hand|you discard|you sacrifice|each player|all") ||
                         !has("opponent|opponents|opponent's|player|defending|you don't control");
    const bool takes =
        has("sacrifice|sacrifices|discard|discards|exile ~|exile it|exile your|exile all|exile "
            "each|destroy|return ~|shuffle ~|owner's hand|owners' hands|shuffles their hand") ||
        has("exile target|exile another|exile a|tap all|damage to each creature|all creatures get|gains "
            "control|exchange");
    const bool is_optional =
        has("you may|up to|whenever you sacrifice|whenever you discard") && !has("unless|if you don't");
    const bool forbids =
        has("doesn't untap|don't untap|enter tapped|enters tapped|more to cast|more to activate|skip|lose "
            "the game|lose all|loses all|are mountains|are swamps|would enter") ||
        has("can't cast|can't play|can't search|can't draw|can't be activated|can't untap|can't be "
            "cast|can't enter|would draw|produces|counter that spell|counter it|don't cause") ||
        has("enters with x +1//+1");
    return (takes && is_mine && !is_optional) ||
           (forbids && !has("your opponents|each opponent|enchanted|target|an opponent controls"));
  }

  [[nodiscard]] bool forbids_casting() const {
    return starts_with("aftermath") || (starts_with("as an additional cost") && !has("you may")) ||
           has("cast ~ only|can't cast ~|~ can't be cast|can't play ~|spend mana to cast ~|not from anywhere "
               "else") ||
           (has("spend only") && has("to cast ~")) ||
           (has("~ costs") && has("more to cast") && !has("beyond the first|if it targets"));
  }

  /// Before the turn on which the card is played is over.
  [[nodiscard]] bool acts_at_once() const {
    return has("end step") ||
           starts_with("when ~ enters|as ~ enters|when you cast|if ~ would enter|~ enters|champion");
  }

  /// It is plainly about fighting, life or the opponent, with no sign of more.
  [[nodiscard]] bool is_idle() const {
    const bool is_of_fighting = has("damage|life|gets|get|gains|gain|counter|counters|fights|goad|can't "
                                    "be|regenerate|proliferate|opponent|opponents|opponent's|target");
    const bool may_be_a_cost =
        has("pay|unless|if you do|if you don't|instead|you "
            "may|graveyard|hand|library|colon|tap|put|return|exile|destroy|sacrifice|discard|remove");
    const bool is_a_limit = has("activate only|ability only|opponent who|player who|control of ~");
    return is_of_fighting && !helps() && !is_a_limit &&
           (is_aimed_at_opponent() ||
            (!hurts() && (!may_be_a_cost || (has("put") && has("counter on|counters on")))));
  }

  /// Whether it needs something in play, or a spell, to aim at.
  [[nodiscard]] bool needs_target() const {
    return replace_all(reworded(text(), {{"any target", ""},
                                         {"target player", ""},
                                         {"target opponent", ""},
                                         {"up to one target", ""},
                                         {"up to two target", ""}}),
                       "targets", "")
               .find(" target ") != std::string::npos;
  }

  [[nodiscard]] bool is_aimed_at_opponent() const {
    return has("an opponent controls|your opponents control|you don't control|target opponent|each "
               "opponent|counter target|attacking|blocking|target player's graveyard") &&
           !has("you control|your hand|you discard|you sacrifice|unless you|and you");
  }

private:
  [[nodiscard]] bool is_activated() const { return text().find(" colon ") < text().find(" quote "); }

  [[nodiscard]] bool waits_for_opponent() const {
    return starts_with(
               "whenever an opponent|when an opponent|whenever ~ blocks|whenever ~ becomes blocked|whenever "
               "~ becomes the target|whenever ~ is dealt damage|if an opponent would") ||
           starts_with(
               "whenever a creature an opponent controls|whenever a land enters under an opponent's|whenever "
               "a land an opponent controls|at the beginning of each opponent's|counter target") ||
           has("if an opponent controls more|who controls more lands|more lands than you") ||
           (has("target") && has("an opponent controls") && !has("up to|bullet|whenever|when"));
  }
};

} // namespace exodds::deck::detail::mtg
