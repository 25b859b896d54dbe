#pragma once

// The turns of Yu-Gi-Oh, in which only Spells that draw or search are played.
//
// The group `drawing` holds the cards whose effect draws. None of them can be played while another card is in
// `no-more-draws`, which is emptied at the end of the turn.

#include <exodds/turns/detail/turn_rules.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>

namespace exodds::deck::detail {

class yugioh_turns {
public:
  explicit yugioh_turns(turn_context& context) : context_(&context) {
    context.require_known_cards({});
    card_order drawing;
    for (const card_rule& rule : context.effects.rules())
      if (rule.card != card_rule::no_card && draws(rule)) drawing.push_back(rule.card);
    context.cards.define("drawing", drawing);
    context.effects.provide_groups();
  }

  [[nodiscard]] static steps begin() { return {}; }

  [[nodiscard]] steps turn(int number) const {
    const bool has_lock = zones_.fills.contains(lock), keeps_played = zones_.reads.contains("played");
    steps plays;
    for (const card_rule& rule : context_->effects.rules()) {
      if (!rule.is_for_turn(number)) continue;
      play_rule how{destination_in_turn(rule, keeps_played), rule.form.once, rule.test()};
      if (has_lock && draws(rule))
        how.only_if = both(how.only_if, count{"any", lock} <= (fold(how.to) == lock ? 1 : 0));
      const auto keep = [](const step_form& /*form*/) { return std::optional<steps>(); };
      plays.push_back(rule.declared(rule.form.name, rewritten(rule.form.blocks[0], keep), how));
    }
    steps all;
    if (number > 1 || context_->second) all.push_back(draw(1));
    append(all, phase(plays));
    if (keeps_played) all.push_back(move_all({"played", "discard"}));
    if (has_lock) all.push_back(move_all({lock, "discard"}));
    return all;
  }

  [[nodiscard]] static bool puts_in_play(std::size_t /*card*/) { return false; }

  [[nodiscard]] static std::string why_not_on_board(std::size_t /*card*/) {
    return "nothing is summoned or set; ask what is in hand";
  }

  [[nodiscard]] std::optional<int> earliest_turn(std::size_t /*card*/) const {
    return zones_.fills.contains("board") ? std::optional(1) : std::nullopt;
  }

private:
  static constexpr const char* lock = "no-more-draws";

  static bool draws(const card_rule& rule) {
    bool found = false;
    for_each_step(rule.form.blocks[0], [&]<class Form>(const Form& /*form*/, const step_node& node) {
      found = found || std::same_as<Form, draw_up_to_step> ||
              (std::same_as<Form, draw_step> && destination_of(node.form) == "hand");
    });
    return found;
  }

  turn_context* context_;
  zone_use zones_ = context_->effects.zones();
};

} // namespace exodds::deck::detail
