#pragma once

// The opening and the draws of Magic for a player who has one copy of a spell in every hand.

#include <exodds/deck/detail/tree/resolver.hpp>
#include <exodds/deck/presets.hpp>
#include <exodds/deck/scenario.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

class held_spell {
public:
  static constexpr const char* lands = "(lands)";

  held_spell(const decklist& cards, const card_order& all_lands, const magic_setup& setup)
      : deck_(decklist(cards).with_members(lands, all_lands)), setup_(setup) {
    if (setup.best_mulligan)
      throw bad_input("the curve needs a rule for which hands to keep, in place of the best mulligan");
    (void)magic(setup);
    std::vector<std::string> groups = setup.bottom;
    for (const std::optional<condition>& keep : {setup.keep, setup.keep_first})
      if (keep) for_each_count(keep->node(), [&](const count& counted) { groups.push_back(counted.group); });
    for (const std::string& group : groups) named_.push_back(deck_.members(group));
    tells_lands_apart_ = std::any_of(all_lands.begin(), all_lands.end(), [&](std::size_t land) {
      return deck_.cards()[land].copies != 0 && groups_of(land) != groups_of(all_lands.front());
    });
    put_spells_under_first();
  }

  [[nodiscard]] const decklist& deck() const { return deck_; }

  /// If not, the lands that are seen are a random set of their number.
  [[nodiscard]] bool tells_lands_apart() const { return tells_lands_apart_; }

  /// Cards for which these are equal are alike to the mulligans.
  [[nodiscard]] std::vector<bool> groups_of(std::size_t card) const {
    std::vector<bool> is_in{deck_.is_in(card, lands)};
    for (const card_order& members : named_)
      is_in.push_back(std::find(members.begin(), members.end(), card) != members.end());
    return is_in;
  }

  /// In the end, that copy is not in the hand. A commander is no card of the deck.
  [[nodiscard]] steps by_turn(std::optional<std::size_t> spell, int turn) const {
    constexpr int hand_size = 7;
    steps deal{draw(spell ? hand_size - 1 : hand_size)}, all;
    if (spell) deal.insert(deal.begin(), move(1, deck_.cards()[*spell].name, {"deck", "hand"}));
    for (int taken = setup_.mulligans; taken >= setup_.mulligans_taken; --taken) {
      steps kept = london_mulligan(setup_, taken, {});
      if (spell) kept.insert(kept.begin(), move(1, deck_.cards()[*spell].name, {"hand", "held"}));
      if (taken < setup_.mulligans) {
        all.insert(all.begin(), move_all({"hand", "deck"}));
        kept = {when(!keep_after(setup_, taken), all, kept)};
      }
      all = deal;
      all.insert(all.end(), kept.begin(), kept.end());
    }
    const bool draws_first = setup_.second || setup_.commander;
    return with_turn_draws(all, (std::min)(turn, deck_.size() - hand_size + (draws_first ? 0 : 1)),
                           draws_first);
  }

private:
  /// Within each group of `bottom`, and then among the rest.
  void put_spells_under_first() {
    std::vector<std::string> groups = std::exchange(setup_.bottom, {});
    groups.emplace_back("any");
    for (const std::string& group : groups) {
      for (const bool is_land : {false, true}) {
        card_order members = deck_.members(group);
        std::erase_if(members, [&](std::size_t card) { return deck_.is_in(card, lands) != is_land; });
        setup_.bottom.push_back(concat('(', setup_.bottom.size(), " under)"));
        deck_ = std::move(deck_).with_members(setup_.bottom.back(), members);
      }
    }
  }

  decklist deck_;
  magic_setup setup_;
  std::vector<card_order> named_;
  bool tells_lands_apart_ = false;
};

} // namespace exodds::deck::detail
