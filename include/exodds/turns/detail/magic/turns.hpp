#pragma once

// The turns of Magic: one land a turn, and spells that are paid for from the lands.
//
// Each land on `board` that can still be tapped has a mark in `untapped`. Paying moves marks to `tapped`, and
// the player picks which.

#include <exodds/turns/detail/turn_rules.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// The group of lands that can pay for each mana of a cost, the coloured ones first.
inline std::vector<std::string> mana_groups(std::string_view cost) {
  constexpr std::string_view symbols = "WUBRGC";
  constexpr std::array<const char*, 6> colours{"white", "blue", "black", "red", "green", "colorless"};
  constexpr int most_mana = 20;
  std::vector<std::string> coloured;
  int generic = 0;
  for (const std::string_view symbol : split_nonempty(cost, "{}")) {
    if (symbol == "X" || symbol.ends_with("/P")) continue; // X is 0, and life pays for Phyrexian mana
    std::vector<std::string> payers;
    for (const char letter : symbol)
      if (const std::size_t colour = symbols.find(letter); colour != std::string_view::npos)
        payers.emplace_back(colours.at(colour));
    if (!payers.empty())
      coloured.push_back(join(payers, " or "));
    else if (all_digits(symbol) && symbol.size() < 3)
      generic += narrow<int>(parse_integer(symbol));
    else if (symbol == "S")
      ++generic;
    else
      throw bad_input(concat("the cost ", quote(cost), " has the unknown symbol ", quote(symbol)));
  }
  require_range("the mana in a cost", generic + std::ssize(coloured), 0, most_mana);
  for (std::string& group : coloured) group = concat("land and (", group, ')');
  coloured.insert(coloured.end(), static_cast<std::size_t>(generic), "land and not makes-no-mana");
  return coloured;
}

class magic_turns {
public:
  explicit magic_turns(turn_context& context) : context_(&context), cards_(&context.cards) {
    cards_->require("land");
    context.require_known_cards({"land"});
    cards_->provide("land and not enters-tapped", true);
    context.effects.provide_groups();
    for (const std::size_t card : cards_->members("any")) find_cost(card);
  }

  [[nodiscard]] static steps begin() { return {}; }

  [[nodiscard]] steps turn(int number) const {
    steps plays;
    for (const card_rule& rule : context_->effects.rules())
      if (rule.is_for_turn(number)) plays.push_back(declared(rule));
    for (const std::size_t card : cards_->members("any")) {
      if (context_->effects.rule_of(card) != nullptr) continue;
      if (cards_->is(card, "land"))
        plays.push_back(declare_card(cards_->name(card), arrive(), {pays_ ? "arriving" : "board", "land"}));
      else if (is_cast_plainly(card))
        plays.push_back(declare_card(cards_->name(card), paid(card, {move_all({"stack", "board"})}),
                                     {"stack", "", can_pay(card)}));
    }
    steps all;
    if (number > 1 || context_->second) all.push_back(draw(1));
    if (pays_) all.push_back(mark(most_cards, "land", {"board", "untapped"}));
    append(all, phase(plays));
    return all;
  }

  [[nodiscard]] bool puts_in_play(std::size_t card) const {
    return cards_->is(card, "land") || is_cast_plainly(card);
  }

  [[nodiscard]] std::string why_not_on_board(std::size_t card) const {
    if (!cards_->facts(card).is_complete) throw missing_cards({cards_->name(card)});
    return quote(cards_->name(card)) + " is not a permanent with a mana cost";
  }

  [[nodiscard]] std::optional<int> earliest_turn(std::size_t card) const {
    return puts_in_play(card) || has_own_way_onto_board() ? std::optional(1) : std::nullopt;
  }

private:
  [[nodiscard]] bool has_own_way_onto_board() const {
    const std::vector<card_rule>& rules = context_->effects.rules();
    return context_->effects.zones().fills.contains("board") &&
           std::any_of(rules.begin(), rules.end(), [](const card_rule& one) { return !one.built_in; });
  }

  /// A permanent is cast only if the question wants it on the board.
  [[nodiscard]] bool is_cast_plainly(std::size_t card) const {
    const card_facts& facts = cards_->facts(card);
    return facts.is_in("permanent") && !facts.cost.empty() && !cards_->is(card, "land") &&
           context_->asks_about(card, "board");
  }

  void find_cost(std::size_t card) {
    const card_rule* rule = context_->effects.rule_of(card);
    if (rule == nullptr ? !is_cast_plainly(card) : cards_->is(card, "land")) return;
    std::string cost = cards_->facts(card).cost;
    for (const card_effect& entry : built_in_effects(card_game::magic))
      if (card_key(entry.card) == card_key(cards_->facts(card).printed_name)) cost = entry.cost;
    zone_use zones;
    if (rule != nullptr) zones.note({make_step(rule->form)});
    pays_ = true;
    if (zones.reads.contains("untapped")) return; // it pays for itself
    if (cost.empty()) require_own_limit(*rule);
    costs_[card] = mana_groups(cost);
    for (const std::string& group : costs_[card]) cards_->provide(group, true);
  }

  /// A spell of no known cost would be free, unless its declaration says when it can be played.
  void require_own_limit(const card_rule& rule) const {
    const std::string name = quote(rule.form.name);
    if (!rule.form.test && !rule.turns && rule.form.once.empty())
      throw located(rule.place, bad_input(concat("no cost is known for ", name,
                                                 "; give its card data, or say when it "
                                                 "can be played, as with 'if land in board >= 2'")));
    context_->warnings.push_back(
        concat("no cost is known for ", name, ", so only its declaration limits it"));
  }

  [[nodiscard]] maybe_condition can_pay(std::size_t card) const {
    const auto cost = costs_.find(card);
    return cost == costs_.end() || cost->second.empty() ? std::nullopt
                                                        : maybe_condition(each(cost->second, "untapped"));
  }

  /// A player who taps the wrong land first loses the spell, and so learns not to.
  [[nodiscard]] steps paid(std::size_t card, steps effect) const {
    const auto cost = costs_.find(card);
    if (cost == costs_.end()) return effect;
    for (auto group = cost->second.rbegin(); group != cost->second.rend(); ++group) {
      effect.insert(effect.begin(), choose_exactly(1, *group, {"untapped", "tapped"}));
      effect = {when(has(*group, "untapped"), effect, {move_all({"stack", "discard"})})};
    }
    return effect;
  }

  /// From `arriving` to the board.
  [[nodiscard]] steps arrive() const {
    if (!pays_) return {};
    return {mark(most_cards, "land and not enters-tapped", {"arriving", "new lands"}),
            move_all({"new lands", "untapped"}), move_all({"arriving", "board"})};
  }

  [[nodiscard]] step declared(const card_rule& rule) const {
    steps effect = rewritten(rule.form.blocks[0], [&](const step_form& form) -> std::optional<steps> {
      const std::string zone = destination_of(form);
      if (zone != "board, tapped" && (zone != "board" || !pays_)) return std::nullopt;
      choose_step chosen = as_choice(form);
      chosen.path.to = zone == "board" ? "arriving" : "board";
      steps moved{step(chosen)};
      if (zone == "board") append(moved, arrive());
      return moved;
    });
    play_rule how{rule.form.path.to, rule.form.once, rule.test()};
    if (rule.card == card_rule::no_card) return rule.declared(rule.form.name, effect, how);
    if (!rule.form.is_card) {
      how.only_if = both(has(rule.form.name, "board"), how.only_if);
      if (how.once.empty()) how.once = rule.form.name;
      return rule.declared(rule.form.name, effect, how);
    }
    if (cards_->is(rule.card, "land") && how.once.empty()) how.once = "land";
    if (fold(how.to) == "board" && pays_) {
      how.to = "stack";
      steps first{move_all({"stack", "arriving"})};
      append(first, arrive());
      effect.insert(effect.begin(), first.begin(), first.end());
    }
    how.only_if = both(how.only_if, can_pay(rule.card));
    return rule.declared(rule.form.name, paid(rule.card, effect), how);
  }

  turn_context* context_;
  known_cards* cards_;
  std::map<std::size_t, std::vector<std::string>> costs_; // by card
  bool pays_ = false;                                     // for some card; if not, no land is marked
};

} // namespace exodds::deck::detail
