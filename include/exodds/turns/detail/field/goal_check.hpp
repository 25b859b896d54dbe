#pragma once

// Says why a goal of Magic or Yu-Gi-Oh cannot be met, where that shows without playing.

#include <exodds/turns/detail/field/card_lines.hpp>
#include <exodds/turns/detail/field/concerns.hpp>
#include <exodds/turns/detail/reachable.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

namespace exodds::deck::detail::field {

class goal_check {
public:
  goal_check(const known_cards& cards, const game_plan& plan, const std::vector<card_notes>& notes,
             const concerns& minded)
      : cards_(&cards), plan_(&plan), notes_(&notes), minded_(&minded) {}

  void require_reachable(const condition_ptr& test) const {
    for (const need& one : needs_in(test)) {
      if (one.attack != nullptr) refuse_without_turns(one.text);
      if (one.cost != nullptr)
        require_colours(one, {price(*one.cost)});
      else if (!is_gauge(plan_->deck, one.counted.group))
        require_reachable(one);
    }
  }

private:
  template <class Test>
  [[nodiscard]] static bool all_are(const card_order& cards, const Test& test) {
    return std::all_of(cards.begin(), cards.end(), test);
  }

  [[nodiscard]] std::string name_of(std::size_t card) const { return quote(cards_->name(card)); }

  void require_reachable(const need& wanted) const {
    const std::string zone = fold(wanted.counted.zone);
    card_order members = plan_->members(wanted.counted);
    std::erase_if(members, [&](std::size_t card) { return !minded_->of_card[card].exists; });
    const bool is_in_play = spot_named(zone).has_value();
    int copies = 0;
    for (const std::size_t card : members)
      copies +=
          plan_->cards[card].is_token ? most_cards : plan_->deck.cards()[plan_->cards[card].card].copies;
    if (copies < (zone == "cast" ? 1 : wanted.least)) refuse_too_few(wanted, copies);
    if (zone == "cast") return require_castable(wanted, members);
    if (!is_in_play && zone != "command" && zone != "played" && all_are(members, [&](std::size_t card) {
          return plan_->cards[plan_->cards[card].card].is_commander;
        }))
      throw never_holds(wanted, "a commander waits in the command zone; ask for 'cast commander'");
    if (is_in_play && all_are(members, [&](std::size_t card) { return !minded_->of_card[card].is_present; }))
      refuse_unplayable(wanted, members.front());
    if ((zone == "played" || (zone == "discard" && !minded_->fills_discard)) &&
        all_are(members, [&](std::size_t card) { return minded_->of_card[card].lines.empty(); }))
      refuse_stuck(wanted);
  }

  void require_castable(const need& wanted, const card_order& members) const {
    if (!plan_->is_magic) refuse_without_turns(wanted.text, "Magic");
    if (all_are(members, [&](std::size_t card) { return plan_->cards[card].printed.is == role::land; }))
      throw never_holds(wanted, concat(name_of(members.front()),
                                       " is a land, which is played and not cast; ask for it in board"));
    std::vector<price> costs;
    for (const std::size_t card : members)
      for_each_line<declaration_step>(minded_->of_card[card].lines,
                                      [&](const declaration_step& form, const step_node& /*node*/) {
                                        if (is_cast(*plan_, plan_->cards[card], form))
                                          costs.push_back(cost_of(*plan_, plan_->cards[card], form));
                                      });
    if (costs.empty()) refuse_unplayable(wanted, members.front());
    require_colours(wanted, costs);
  }

  [[noreturn]] void refuse_unplayable(const need& wanted, std::size_t whole) const {
    const std::size_t card = plan_->cards[whole].front;
    const listed_card& one = plan_->cards[card];
    for (const text_reading& part : (*notes_)[card].unread)
      if (part.harms != harm::never || part.is_of_its_cost || !plan_->is_magic)
        throw bad_input(concat(name_of(card), " cannot be played as printed, since ",
                               quote(part.read.not_understood),
                               " is not understood; say what it does in a 'card' line of your own"));
    if (cards_->facts(card).is_blank)
      throw never_holds(wanted, name_of(card) + " is played as a blank; give its card data instead");
    if (!cards_->facts(card).is_complete) throw missing_cards({cards_->name(card)});
    const bool is_cast = fold(wanted.counted.zone) == "cast";
    throw never_holds(wanted, !plan_->is_magic
                                  ? "nothing that is played here puts " + name_of(card) + " on the field"
                              : !one.cost.empty() && (is_cast || one.printed.is == role::permanent)
                                  ? "the list has nothing that lets " + name_of(card) + " be cast"
                                  : name_of(card) + (is_cast ? " has no mana cost"
                                                             : " is not a permanent with a mana cost"));
  }

  /// All that the lines in use could make, whatever they ask in return.
  [[nodiscard]] colour_set colours_made() const {
    colour_set all = 0;
    const auto add = [&](const std::string& made) {
      for (const std::vector<mtg::made_symbol>& way : mtg::mana_made(made))
        for (const mtg::made_symbol& symbol : way)
          all |= symbol.from == mtg::made_symbol::source::printed    ? symbol.colours
                 : symbol.from == mtg::made_symbol::source::identity ? plan_->identity
                                                                     : mtg::five_colours;
    };
    step_list lines = plan_->of_no_card;
    for (std::size_t card = 0; card < plan_->cards.size(); ++card) {
      extend(lines, minded_->of_card[card].lines);
      if (plan_->cards[card].printed.is_snow) all |= mtg::snow;
    }
    for_each_step(lines, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, rule_step>)
        if (!form.word.empty() && !form.names_a_group()) add(form.word);
      if constexpr (std::same_as<Form, field_step>)
        if (form.what == field_step::verb::add) add(form.word);
    });
    return all;
  }

  static bool may_make(const std::string& text, colour_set colours) {
    const std::size_t adding = text.find("add ");
    return text.find("treasure") != std::string::npos ||
           (adding != std::string::npos &&
            (text.find("mana", adding) != std::string::npos ||
             text.find(fold(mtg::symbol_of(colours)), adding) != std::string::npos));
  }

  /// One of the costs must be in reach.
  void require_colours(const need& wanted, const std::vector<price>& costs) const {
    if (!plan_->is_magic) refuse_without_turns(wanted.text, "Magic");
    const colour_set made = colours_made();
    colour_set lacking = 0;
    for (const price& cost : costs) {
      const std::vector<colour_set>& symbols = cost.mana.back().symbols;
      const auto missing = std::find_if(symbols.begin(), symbols.end(),
                                        [&](colour_set symbol) { return (symbol & made) == 0; });
      if (missing == symbols.end()) return;
      lacking = *missing;
    }
    const auto first = static_cast<std::size_t>(std::countr_zero(lacking));
    const std::string colour =
        concat(first < mtg::colour_names.size() ? mtg::colour_names[first] : "snow", " mana");
    for (std::size_t card = 0; card < notes_->size(); ++card)
      for (const text_reading& part : (*notes_)[card].unread)
        if (may_make(fold(part.read.not_understood), lacking))
          throw bad_input(concat("no card that is played ever makes ", colour, ", so ", quote(wanted.text),
                                 " can never hold unless by ", name_of(card),
                                 ", whose text is not understood; say what it does in a line of your own"));
    throw never_holds(wanted, "nothing that is played in this list makes " + colour);
  }

  const known_cards* cards_;
  const game_plan* plan_;
  const std::vector<card_notes>* notes_;
  const concerns* minded_;
};

} // namespace exodds::deck::detail::field
