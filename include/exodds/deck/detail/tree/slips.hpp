#pragma once

// Steps that run, but plainly not as they were meant. Any name makes a pile or a tag, so a mistyped one would
// otherwise lose its cards, or its limit, in silence.

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/machine/declarations.hpp>
#include <exodds/deck/detail/tree/zone_use.hpp>

#include <concepts>
#include <set>
#include <string>
#include <vector>

namespace exodds::deck::detail {

class slip_finder {
public:
  /// `are_effects` is for a user's effects in whole turns, whose rules bring their own zones, tags and
  /// `play`.
  slip_finder(const decklist& cards, const step_list& played, const std::vector<count>& asked,
              bool are_effects)
      : deck_(&cards) {
    used_.note(played);
    for (const count& counted : asked) used_.note(counted);
    if (are_effects) {
      usual_.insert({"board", "bench", "active", "beneath", "attached", "stadium", "played", "banished",
                     "this", "that", "exile"});
      tags_.insert({"supporter", "energy", "stadium", "land", "attack", "game"});
    }
    bool has_rules = false;
    for_each_step(played, [&]<class Form>(const Form& form, const step_node& node) {
      has_rules = has_rules || std::same_as<Form, turns_step>;
      if (has_rules) return;
      if constexpr (requires { form.path; }) this->check_pile(fold(form.path.to), node);
      if constexpr (requires { form.rest; }) this->check_pile(fold(form.rest), node);
      if constexpr (requires { form.once; }) this->check_tag(fold(form.once), node);
    });
    // `play_turns` has checked the steps around its own.
    if (has_rules) found_.clear();
    if (const step_node* unplayed = has_rules || are_effects ? nullptr : first_unplayed(played))
      add(*unplayed, quote(unplayed->write()) + " is never played; put 'play' after it");
  }

  [[nodiscard]] const std::vector<bad_input>& found() const { return found_; }

  void refuse_any() const {
    if (!found_.empty()) throw bad_input(found_.front());
  }

private:
  void add(const step_node& node, const std::string& why) {
    found_.push_back(located(node.place, bad_input(why)));
  }

  void check_pile(const std::string& pile, const step_node& node) {
    if (pile == top_of_deck || usual_.contains(pile) || used_.reads.contains(pile) ||
        !checked_.insert(pile).second)
      return;
    const std::string unread = concat("nothing reads the pile ", quote(pile), "; ");
    const std::set<std::string> tops{"top",         "topdeck",     "top of deck",
                                     "top-of-deck", "top_of_deck", "deck top"};
    if (tops.contains(pile) || pile == "tpo" || is_misspelling(pile, "top"))
      return add(node, unread + "for the deck's top, write: to top of deck");
    if (pile == "library" || is_misspelling(pile, "library")) return add(node, unread + "was 'deck' meant?");
    if (pile == "land" || deck_->has_name(pile)) return;
    std::set<std::string> known = usual_;
    for (const auto& item : used_.fills) known.insert(item.first);
    const std::set<std::string> discards{"discard", "discards", "graveyard", "grave", "gy", "trash"};
    for (const std::string& other : known)
      if (is_misspelling(pile, other) ||
          (discards.contains(pile) && discards.contains(other) && used_.reads.contains(other)))
        return add(node, concat(unread, "was ", quote(other), " meant? If not, give it a less similar name"));
  }

  void check_tag(const std::string& tag, const step_node& node) {
    if (!tags_.insert(tag).second) return;
    for (const std::string& other : tags_)
      if (is_misspelling(tag, other) && !(deck_->has_name(tag) && deck_->has_name(other)))
        return add(node, concat("are the tags ", quote(other), " and ", quote(tag),
                                " one? Spell them alike if so, and otherwise less alike"));
  }

  const decklist* deck_;
  zone_use used_;
  std::set<std::string> usual_{"hand", "deck", "bottom", "prizes", "discard"}, tags_, checked_;
  std::vector<bad_input> found_;
};

} // namespace exodds::deck::detail
