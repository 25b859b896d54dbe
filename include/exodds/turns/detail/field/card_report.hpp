#pragma once

// Says how each card of a list is played, and which of those that are not could have helped.

#include <exodds/deck/turn_setup.hpp>
#include <exodds/turns/detail/field/card_lines.hpp>
#include <exodds/turns/detail/field/concerns.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace exodds::deck::detail::field {

class card_report {
public:
  card_report(const game_plan& plan, const std::vector<card_notes>& notes, const concerns& minded)
      : plan_(&plan), notes_(&notes), minded_(&minded) {}

  [[nodiscard]] card_use use_of(std::size_t card) const {
    using kind = card_use::kind;
    card_use use{name_of(card), kind::blank};
    std::vector<std::string> notes;
    for (const std::size_t face : with_faces(card)) {
      const card_notes& noted = (*notes_)[face];
      const bool is_used = !minded_->of_card[face].lines.empty();
      const kind how = noted.is_own       ? kind::own
                       : !is_used         ? kind::blank
                       : noted.has_effect ? kind::built_in
                                          : kind::rules;
      if (how != kind::blank && (use.played == kind::blank || use.played == kind::rules)) use.played = how;
      if (!noted.simplified.empty()) notes.push_back(noted.simplified);
      if (noted.has_effect && !is_used && noted.unread.empty())
        notes.emplace_back("its effect cannot help here.");
      if (plan_->cards[face].harms != harm::never && !is_used && noted.has_effect)
        notes.emplace_back("it has a drawback that is not understood.");
    }
    use.note = join(notes, " ");
    return use;
  }

  /// Empty, if nothing of it that could help is left out.
  [[nodiscard]] std::string why_unplayed(std::size_t card) const {
    std::vector<std::string> reasons;
    for (const std::size_t face : plan_->turns == 0 ? card_order() : with_faces(card)) {
      const card_notes& noted = (*notes_)[face];
      const listed_card& one = plan_->cards[face];
      const concerns::part& minded = minded_->of_card[face];
      const bool is_of_use = minded.is_wanted || minded_->would_play(face);
      if (noted.lacks_text) reasons.emplace_back("its text is not known");
      if (noted.copies_opponent && minded_->needed != 0)
        reasons.emplace_back("its colours are those of an opponent's lands, so it paid only generic costs");
      for (const text_reading& part : noted.unread) {
        // A spell that wins the game by being cast has no more to do.
        const bool comes_too_late =
            minded.is_cast_asked && minded_->is_won_by_any_cast && !part.is_of_its_cost;
        const bool is_lost_by_it = part.harms != harm::never && is_of_use;
        if (!comes_too_late && (is_lost_by_it || (part.read.may_help && (!part.is_of_its_cost || is_of_use))))
          reasons.push_back(
              concat('\'', replace_all(part.read.not_understood, "\n", " "), "' is not understood"));
      }
      for_each_line<declaration_step>(
          one.lines, [&](const declaration_step& form, const step_node& /*node*/) {
            if (!minded.is_cast_asked && plan_->result(form.test, false) == false &&
                plan_->result(form.test, true) != false && !noted.is_own &&
                form.test->write().find(" or ") == std::string::npos && minded_->is_useful(form.blocks[0]))
              reasons.emplace_back("it needs a target of your own, and none is looked for");
          });
    }
    reasons.erase(std::unique(reasons.begin(), reasons.end()), reasons.end());
    return join(reasons, "; ");
  }

  /// Those of an Extra Deck that could help, since none of it is played.
  static std::string why_unplayed(const card_facts& extra) {
    if (!extra.is_complete || extra.text.is_lacking)
      return "the Extra Deck is not played, and its text is not known";
    const ygo::bearing words(words_in(sentences_of(extra.text.rules.substr(0, longest_card_text))));
    return words.has("your deck|draw") ? "the Extra Deck is not played" : "";
  }

private:
  [[nodiscard]] const std::string& name_of(std::size_t card) const { return plan_->deck.cards()[card].name; }

  [[nodiscard]] card_order with_faces(std::size_t card) const {
    card_order all = plan_->cards[card].faces;
    all.insert(all.begin(), card);
    return all;
  }

  const game_plan* plan_;
  const std::vector<card_notes>* notes_;
  const concerns* minded_;
};

} // namespace exodds::deck::detail::field
