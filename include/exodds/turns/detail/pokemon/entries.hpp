#pragma once

// When each Pokémon can first be in play, and so why a goal cannot be met.
//
// Every bound errs towards "sooner", so a goal that is refused here can truly never hold.

#include <exodds/turns/detail/pokemon/card_lines.hpp>
#include <exodds/turns/detail/reachable.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck::detail::ptcg {

class entries {
public:
  /// `all` is every step that may run, the cards' lines included.
  entries(const known_cards& cards, const game_plan& plan, const std::vector<card_lines>& lines,
          const step_list& all)
      : cards_(&cards), plan_(&plan), lines_(&lines), turns_(plan.cards.size()) {
    for_each_step(all, [&](const auto& form, const step_node& /*node*/) { this->note(form); });
    for (const std::size_t card : cards.members("any")) {
      if (plan.cards[card].may_start() ||
          (plan.cards[card].printed.is == role::basic && plan.cards[card].may_enter()))
        turns_[card] = 0;
    }
    for (std::size_t round = 0; round < in_play().line.size(); ++round)
      for (const std::size_t card : cards.members("any")) lower(card);
  }

  /// The first turn on which it can be in play, or a turn before that.
  [[nodiscard]] std::optional<int> earliest_turn(std::size_t card) const { return turns_[card]; }

  /// Throws `impossible` if no number of turns would bring one of them into play, and warns if these are too
  /// few.
  void check_in_play(const need& wanted, const card_order& members,
                     std::vector<std::string>& warnings) const {
    std::optional<int> earliest;
    for (const std::size_t card : members)
      if (turns_[card]) earliest = (std::min)(earliest.value_or(most_steps), *turns_[card]);
    if (!earliest && cards_->facts(members.front()).is_blank)
      throw never_holds(wanted, quote(cards_->name(members.front())) +
                                    " is played as a blank; give its card data instead");
    if (!earliest) throw never_holds(wanted, why_not_on_board(members.front()));
    if (*earliest > plan_->turns)
      warnings.push_back(
          concat("by the rules, ", quote(wanted.text), " cannot hold before turn ", *earliest));
  }

  /// For a card with no `earliest_turn`.
  [[nodiscard]] std::string why_not_on_board(std::size_t card) const {
    const std::string name = quote(cards_->name(card));
    const listed_card& listed = plan_->cards[card];
    const std::vector<std::string>& line = cards_->facts(card).evolves_from;
    if (listed.printed.is == role::energy || listed.printed.is == role::stadium)
      return concat(name, " is played to the zone '",
                    listed.printed.is == role::energy ? "attached'" : "stadium'");
    if (listed.printed.is_barred) refuse_barred(card);
    if (cards_->is(card, "trainer") || (cards_->facts(card).is_complete && !cards_->is(card, "pokemon")))
      return name + " is not a Pokémon";
    if (line.empty()) throw missing_line({cards_->name(card)});
    if (!listed.may_enter())
      return name + " comes into play only by an effect, and the list has no such card";
    for (const card_order* bases : {&listed.bases, &listed.bases_past_a_stage})
      for (const std::size_t base : *bases) {
        if (plan_->cards[base].printed.is_barred) refuse_barred(base);
        if (!plan_->cards[base].is_pokemon() && !(*lines_)[base].unread.empty())
          throw missing_cards({cards_->name(base)});
      }
    for (const std::size_t other : cards_->members("any"))
      for (const unread_part& part : (*lines_)[other].unread)
        if (part.why.find("evolve") != std::string::npos || part.why.find("your Bench") != std::string::npos)
          throw bad_input(concat("no card that is played lets ", name, " into play, but ",
                                 quote(cards_->name(other)), " might (", part.why,
                                 "); say what it does in a 'card' line of your own"));
    if (line.size() > 1 && listed.bases_past_a_stage.empty())
      return concat(name, " evolves from the Basic ", quote(line.back()), ", and the list has none");
    if (!listed.bases.empty() && cards_->facts(listed.bases.front()).evolves_from.size() < line.size())
      return why_not_on_board(listed.bases.front());
    return concat(name, " evolves from ", quote(line.front()), ", and the list has none",
                  line.size() > 1 && !can_skip_ ? ", nor Rare Candy" : "");
  }

  [[noreturn]] void refuse_barred(std::size_t card) const {
    throw bad_input(concat(quote(cards_->name(card)), " cannot be played as printed (",
                           (*lines_)[card].unread.at(0).why,
                           "); say what it does in a 'card' line of your own"));
  }

private:
  void let_in(const std::string& group) {
    for (const std::size_t card : cards_->members(group))
      if (plan_->cards[card].is_pokemon() && !plan_->cards[card].printed.is_barred) turns_[card] = 1;
  }

  template <class Form>
  void note(const Form& form) {
    using change = rule_step::change;
    if constexpr (requires { form.path; }) {
      const std::optional<board_place> place = board_place::named(fold(form.path.to));
      can_skip_ = can_skip_ || (place && place->skips_stage);
      can_hurry_ = can_hurry_ || (place && (place->at_once || place->twice));
    }
    if constexpr (std::same_as<Form, place_step>) {
      can_skip_ = can_skip_ || form.skips_stage;
      can_hurry_ = can_hurry_ || form.is_at_once;
      if (form.how == place_step::verb::bench || form.how == place_step::verb::exchange) let_in(form.group);
    }
    if constexpr (std::same_as<Form, rule_step>) {
      can_hurry_ = can_hurry_ || form.what == change::evolves_early ||
                   form.what == change::evolves_when_new || form.what == change::evolves_on_first_turn;
      if (form.what == change::evolves_into) let_in(form.word.empty() ? "any" : form.word);
    }
  }

  void lower(std::size_t card) {
    const listed_card& listed = plan_->cards[card];
    card_order bases = listed.may_enter() ? listed.bases : card_order();
    if (can_skip_ && listed.may_enter())
      bases.insert(bases.end(), listed.bases_past_a_stage.begin(), listed.bases_past_a_stage.end());
    for (const std::size_t base : bases)
      if (turns_[base])
        turns_[card] =
            (std::min)(turns_[card].value_or(most_steps), can_hurry_ ? 1 : (std::max)(*turns_[base], 1) + 1);
  }

  const known_cards* cards_;
  const game_plan* plan_;
  const std::vector<card_lines>* lines_;
  std::vector<std::optional<int>> turns_;
  bool can_skip_ = false, can_hurry_ = false;
};

} // namespace exodds::deck::detail::ptcg
