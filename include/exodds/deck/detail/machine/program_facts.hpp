#pragma once

// What a plan is told of where a program has got to, and of its moves.

#include <exodds/deck/detail/machine/instructions.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// Only a decision, or the start of an effect, needs a role.
inline void find_standings(program& built) {
  // Its name, its cards, and how many earlier options of the `play` have the same.
  using effect_key = std::tuple<std::string, block_list, int>;
  const effect_key turn_itself{"", {}, -1}, after_a_turn{"", {}, -2};
  std::map<std::size_t, effect_key> effects; // by where they start
  std::map<std::pair<effect_key, std::size_t>, std::size_t> roles;
  std::size_t stage = 0, start = 0;
  effect_key current;
  for (std::size_t address = 0; address < built.code.size(); ++address) {
    const instruction& op = built.code[address];
    const auto* playing = std::get_if<play_op>(&op);
    const auto* rule = std::get_if<rule_op>(&op);
    if (playing != nullptr) {
      ++stage;
      effects[address] = turn_itself;
      effects.try_emplace(playing->exit, after_a_turn);
      std::map<std::pair<std::string, block_list>, int> seen;
      for (const play_option& option : playing->options)
        effects[option.target] = {option.name, option.kinds, seen[{option.name, option.kinds}]++};
    }
    if (const auto* picking = std::get_if<either_op>(&op))
      built.most_blocks = (std::max)(built.most_blocks, picking->targets.size());
    const auto starting = effects.find(address);
    if (starting != effects.end()) std::tie(start, current) = *starting;
    const bool has_role = starting != effects.end() || std::holds_alternative<choose_op>(op) ||
                          std::holds_alternative<either_op>(op) || (rule != nullptr && rule->is_decision);
    built.standings.push_back(
        {stage, has_role ? roles.try_emplace({current, address - start}, roles.size()).first->second : 0});
  }
  built.roles = roles.size();
}

class program_facts {
public:
  program_facts(const program& rules, const table& now) : rules_(&rules), now_(&now) {}

  [[nodiscard]] fact_counts counts() const {
    return {arrives_at + rules_->zones.size(), first_of_role(rules_->roles) + rules_->most_blocks};
  }

  void describe(const fact_writer& facts) const {
    facts.add(stage_at + stage());
    facts.add(first_of(now_->next) + is_due);
  }

  /// A list for each move. A game's own rules add to it, in `of_play(move)` or `of_rule(rule, move)`.
  template <class OfPlay, class OfRule>
  void describe(const move_list& moves, const fact_writer& facts, const OfPlay& of_play,
                const OfRule& of_rule) const {
    const instruction& due = rules_->code[now_->next];
    const auto* rule = std::get_if<rule_op>(&due);
    for (const player_move& move : moves) {
      describe(move, facts);
      if (!move.is_stop() && std::holds_alternative<play_op>(due)) of_play(move);
      if (!move.is_stop() && rule != nullptr) of_rule(rule->rule, move);
      facts.end_list();
    }
  }

  void describe_transfer(std::size_t kind, std::size_t from, std::size_t to, const fact_writer& facts) const {
    facts.remove_card(*now_, from, kind);
    facts.add_card(*now_, to, kind);
    facts.add(arrives_at + to, kind);
  }

private:
  // The aspects of a move.
  static constexpr std::size_t arrives_at = 0;
  // Its plain facts, and those of one role.
  static constexpr std::size_t most_stages = 32, stage_at = 0, stop_at_stage = most_stages;
  static constexpr std::size_t is_played = 0, is_stopped = 1, is_chosen = 2, is_due = 3, option_at = 4,
                               numbered_options = 5, for_each_role = option_at + numbered_options;

  void describe(const player_move& move, const fact_writer& facts) const {
    const instruction& op = rules_->code[now_->next];
    const auto* playing = std::get_if<play_op>(&op);
    if (playing != nullptr && !move.is_stop()) {
      const play_option& option = playing->options[move.option];
      facts.add(first_of(option.target) + is_played);
      facts.add_tags(option.tag);
      if (option.is_card) describe_transfer(move.kind, hand_row, option.to, facts);
      return;
    }
    if (playing != nullptr) return facts.add(stop_at_stage + stage());
    if (std::holds_alternative<either_op>(op) && move.option >= numbered_options)
      return facts.add(first_of_role(rules_->roles) + move.option - numbered_options);
    facts.add(first_of(now_->next) + (move.is_stop() ? is_stopped
                                      : move.option == player_move::none
                                          ? is_chosen
                                          : option_at + (std::min)(move.option, numbered_options - 1)));
    if (const auto* choosing = std::get_if<choose_op>(&op); choosing != nullptr && !move.is_stop())
      describe_transfer(move.kind, choosing->from, choosing->to, facts);
  }

  [[nodiscard]] std::size_t stage() const {
    return (std::min)(rules_->standings[now_->next].stage, most_stages - 1);
  }
  [[nodiscard]] static std::size_t first_of_role(std::size_t role) {
    return 2 * most_stages + role * for_each_role;
  }
  [[nodiscard]] std::size_t first_of(std::size_t address) const {
    return first_of_role(rules_->standings[address].role);
  }

  const program* rules_;
  const table* now_;
};

} // namespace exodds::deck::detail
