#pragma once

// The turns of Pokémon: what may be played, and when.

#include <exodds/turns/detail/pokemon/board.hpp>
#include <exodds/turns/detail/turn_rules.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck::detail {

class pokemon_turns {
public:
  explicit pokemon_turns(turn_context& context) : context_(&context), cards_(&context.cards) {
    cards_->require("basic");
    if (cards_->members("basic").empty())
      throw impossible("the list has no Basic Pokémon, so the game can never start");
    for (const char* group : {"evolution", "pokemon", "trainer", "energy"}) cards_->widen(group);
    context.require_known_cards({"basic", "evolution", "energy"});
    require_lines();
    if (context.asks_about("bench"))
      throw bad_input(
          "the Bench is no zone of its own: 'board' holds it and the Active, and 'active' the Active");
    context.effects.provide_groups();
    bool tells_active = context.asks_about("active") || zones_.reads.contains("active");
    for (const auto& item : zones_.fills) {
      const std::optional<board_place> place = board_place::named(item.first);
      if (!place) continue;
      tells_active = tells_active || !place->on_active || !place->on_bench;
      can_skip_ = can_skip_ || place->skips_stage;
      can_hurry_ = can_hurry_ || place->at_once || place->twice;
    }
    board_.emplace(*cards_, context.effects, tells_active);
    require_abilities();
  }

  [[nodiscard]] steps begin() const { return board_->choose_active(); }

  [[nodiscard]] steps turn(int number) const {
    steps main_phase, attacks;
    for (const card_rule& rule : context_->effects.rules())
      if (is_allowed(rule, number))
        append(rule.has_tag("attack") ? attacks : main_phase, declared(rule, number));
    for (const std::size_t card : cards_->members("any")) {
      const card_rule* rule = context_->effects.rule_of(card);
      if (rule == nullptr || (fold(rule->form.path.to) == "board" && !is_allowed(*rule, number)))
        append(main_phase, declared_plainly(card, number));
    }
    steps all{draw(1)};
    if (number > 1) append(all, board_->mark_bases("ready"));
    append(all, phase(main_phase));
    append(all, phase(attacks));
    if (has_abilities()) all.push_back(mark(-most_cards, "any", {"board", "used"}));
    if (zones_.reads.contains("played")) all.push_back(move_all({"played", "discard"}));
    return all;
  }

  [[nodiscard]] bool puts_in_play(std::size_t card) const {
    return earliest_turn(card) || cards_->is(card, "energy");
  }

  /// For a card with no `earliest_turn`.
  [[nodiscard]] std::string why_not_on_board(std::size_t card) const {
    const std::string name = quote(cards_->name(card));
    const std::vector<std::string>& line = cards_->facts(card).evolves_from;

    if (cards_->is(card, "energy") || cards_->is(card, "stadium"))
      return concat(name, " is played to the zone '", cards_->is(card, "energy") ? "attached'" : "stadium'");
    if (cards_->is(card, "trainer") || (cards_->facts(card).is_complete && !cards_->is(card, "pokemon")))
      return name + " is not a Pokémon";
    if (line.empty()) throw missing_line({cards_->name(card)});
    const card_order nearest = board_->bases_of(card, false);
    if (line.size() > 1 && board_->bases_of(card, true).empty())
      return concat(name, " evolves from the Basic ", quote(line.back()), ", and the list has none");
    if (!nearest.empty() && cards_->facts(nearest.front()).evolves_from.size() < line.size())
      return why_not_on_board(nearest.front());
    return concat(name, " evolves from ", quote(line.front()), ", and the list has none",
                  line.size() > 1 && !can_skip_ ? ", nor Rare Candy" : "");
  }

  /// The first turn on which it can be in play, or a turn before that.
  [[nodiscard]] std::optional<int> earliest_turn(std::size_t card, int stages_left = 3) const {
    if (cards_->is(card, "basic")) return 0;
    std::optional<int> earliest;
    for (const bool skips : {false, true}) {
      for (const std::size_t base :
           stages_left > 0 && (can_skip_ || !skips) ? board_->bases_of(card, skips) : card_order{}) {
        const std::optional<int> in_play = earliest_turn(base, stages_left - 1);
        if (in_play)
          earliest = (std::min)(earliest.value_or(most_steps), can_hurry_ ? 1 : (std::max)(*in_play, 1) + 1);
      }
    }
    return earliest;
  }

private:
  /// Without its line a Pokémon never comes into play, which matters if it does something there.
  void require_lines() const {
    card_order unsure = cards_->members("pokemon");
    std::erase_if(unsure, [&](std::size_t card) {
      const card_facts& facts = cards_->facts(card);
      const auto is_alike = [&](const card_facts& other) { return other.evolves_from == facts.evolves_from; };
      const bool is_known = (facts.is_complete || !facts.evolves_from.empty()) &&
                            std::all_of(facts.other_printings.begin(), facts.other_printings.end(), is_alike);
      const bool matters = context_->effects.has_rule(card) || context_->asks_about(card, "board") ||
                           context_->asks_about(card, "active");
      return is_known || !matters || cards_->is(card, "basic");
    });
    if (!unsure.empty()) throw missing_line(cards_->names(unsure));
  }

  /// An Ability may stay in doubt only if it comes too late to change the answer.
  void require_abilities() const {
    std::vector<unused_ability> unsure;
    for (const card_rule& rule : context_->effects.unsure_rules())
      if (!is_too_late(rule)) unsure.push_back(context_->effects.ability_of(rule));
    if (!unsure.empty()) throw missing_abilities(unsure);
  }

  [[nodiscard]] bool is_too_late(const card_rule& ability) const {
    if (earliest_turn(ability.card).value_or(0) > context_->last_turn) return true;
    if (!context_->effects.afterwards().empty()) return false;
    // The goal is met once its Pokémon is in play.
    if (context_->asks_for_just_one && context_->asks_about(ability.card, "board")) return true;
    zone_use touched;
    touched.note(ability.form.blocks[0]);
    touched.fills.erase("hand");
    touched.reads.erase("deck");
    const bool is_unseen = touched.fills.empty() && touched.reads.empty() && !context_->asks_about("hand") &&
                           !context_->asks_about("deck") && !context_->asks_about("library");
    return is_unseen && ability.has_tag("attack") && context_->last_turn == 1; // it ends the only turn
  }

  [[nodiscard]] bool has_abilities() const {
    const card_order all = cards_->members("pokemon");
    return std::any_of(all.begin(), all.end(),
                       [&](std::size_t card) { return context_->effects.has_action(card); });
  }

  [[nodiscard]] bool is(const card_rule& rule, const std::string& group) const {
    return rule.card != card_rule::no_card && cards_->is(rule.card, group);
  }

  [[nodiscard]] std::string tag_of(const card_rule& rule) const {
    return rule.form.is_card && rule.form.once.empty() && is(rule, "supporter") ? "supporter"
                                                                                : rule.form.once;
  }

  /// A card that names its turns is free of the first player's limits.
  [[nodiscard]] bool is_allowed(const card_rule& rule, int turn) const {
    const bool is_limited = fold(tag_of(rule)) == "supporter" || rule.has_tag("attack");
    return rule.is_for_turn(turn) && (rule.turns || !is_limited || turn > 1 || context_->second);
  }

  [[nodiscard]] steps declared(const card_rule& rule, int turn) const {
    const steps effect = board_->spelled_out(rule.form.blocks[0]);
    if (rule.form.is_card && fold(rule.form.path.to) == "board")
      return pokemon_from_hand(rule.card, turn, rule.form.test ? steps{when(*rule.test(), effect)} : effect,
                               rule.form.once);
    const play_rule how{destination_in_turn(rule, zones_.reads.contains("played")), tag_of(rule),
                        both(rule.test(), board_->needs_of(rule.form.blocks[0]))};
    if (rule.form.is_card || rule.card == card_rule::no_card)
      return {rule.declared(rule.form.name, effect, how)};
    return {action_of_card(rule, effect, how)};
  }

  /// Each copy in play may use it once a turn, unless it has a tag.
  [[nodiscard]] step action_of_card(const card_rule& rule, steps effect, play_rule how) const {
    const std::string& name = rule.form.name;
    condition in_play = has(name, is(rule, "pokemon")   ? "board"
                                  : is(rule, "stadium") ? "stadium"
                                                        : "attached");
    const int copies = (std::min)(cards_->deck().copies(name), board_size);
    if (how.once.empty() && is(rule, "pokemon") && copies > 1) {
      condition is_unused = !has(name, "used");
      for (int held = 2; held <= copies; ++held)
        is_unused = is_unused || (count{name, "board"} >= held && count{name, "used"} < held);
      in_play = in_play && is_unused;
      effect.insert(effect.begin(), mark(1, name, {"board", "used"}));
    } else if (how.once.empty()) {
      how.once = name;
    }
    how.only_if = both(in_play, how.only_if);
    return rule.declared(name, effect, how);
  }

  [[nodiscard]] steps pokemon_from_hand(std::size_t card, int turn, const steps& ability,
                                        const std::string& tag = "") const {
    const std::string& name = cards_->name(card);
    if (cards_->is(card, "basic"))
      return {declare_card(name, ability, {"board", tag, count{"any", "board"} <= board_size})};
    const std::vector<guarded_block> ways = board_->ways_onto_board(card);
    if (ways.empty() || turn == 1) return {};
    steps effect = ways.size() == 1 ? ways.front().block : one_of(ways);
    append(effect, ability);
    return {declare_card(name, effect, {"board", tag, any_guard(ways)})};
  }

  /// What the rules allow of a card with no effect of its own as it is played.
  [[nodiscard]] steps declared_plainly(std::size_t card, int turn) const {
    const std::string& name = cards_->name(card);
    const bool has_action = context_->effects.has_action(card);
    if (cards_->is(card, "pokemon")) return pokemon_from_hand(card, turn, {});
    if (cards_->is(card, "energy")) return {declare_card(name, {}, {"attached", "energy"})};
    if (cards_->is(card, "stadium") && (has_action || context_->asks_about(card, "stadium")))
      return {declare_card(name, {move_all({"stadium", "discard"}), move_all({"arriving", "stadium"})},
                           {"arriving", "stadium", !has(name, "stadium")})};
    if (!cards_->is(card, "stadium") &&
        (has_action || (cards_->is(card, "tool") && context_->asks_about(card, "attached"))))
      return {declare_card(
          name, {}, {.to = "attached", .only_if = count{name, "attached"} <= (has_action ? 1 : board_size)})};
    return {};
  }

  turn_context* context_;
  known_cards* cards_;
  zone_use zones_ = context_->effects.zones();
  std::optional<pokemon_board> board_;
  bool can_skip_ = false, can_hurry_ = false;
};

} // namespace exodds::deck::detail
