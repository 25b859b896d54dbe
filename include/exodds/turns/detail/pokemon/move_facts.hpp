#pragma once

#include <exodds/turns/detail/pokemon/board_facts.hpp>
#include <exodds/turns/detail/pokemon/effect_rules.hpp>

#include <algorithm>
#include <cstddef>
#include <variant>

namespace exodds::deck::detail::ptcg {

/// What a plan is told of each move, such as "it attaches Energy to the Active".
class move_facts {
  /// What is done to a Pokémon in play.
  enum class deed : std::size_t { energised, given_tool, evolved, made_active, deprived, other };
  static constexpr std::size_t deeds = 6;
  // The aspects of a card.
  static constexpr std::size_t enters_at = 0, attached_at = 1, detached_at = 2, done_to_at = 3;
  // The plain facts of one deed.
  static constexpr std::size_t place_at = 0, energy_at = 4, aim_at = 10, for_each_aim = 12,
                               helps_at = aim_at + most_aims * for_each_aim, for_each_deed = helps_at + 1;

public:
  static constexpr fact_counts counts{done_to_at + deeds, deeds* for_each_deed};

  move_facts(const position& now, const fact_writer& facts)
      : now_(&now), of_program_(facts), of_board_(now, facts.after(now.of_program().counts())),
        own_(facts.after(now.of_program().counts() + board_facts::counts)) {}

  void describe(const move_list& moves) const {
    const auto of_rule = [&](std::size_t rule, const player_move& move) {
      std::visit([&](const auto& op) { this->describe(op, move); }, now_->book().ops[rule]);
    };
    now_->of_program().describe(
        moves, of_program_, [&](const player_move& move) { describe_play(move); }, of_rule);
  }

private:
  void describe_play(const player_move& move) const {
    using verb = turn_option::verb;
    const verb what = now_->book().options[now_->mine.turn][move.option].what;
    if (what == verb::bench) describe_entry(move.kind);
    if (what == verb::evolve) describe_evolving(move);
    if (what == verb::attach) describe_attaching(move);
    if (what == verb::retreat) describe_deed(deed::made_active, move.target);
    if (what == verb::ability) describe_deed(deed::other, move.target);
  }

  void describe(const op::set_up& /*op*/, const player_move& move) const {
    describe_entry(move.kind);
    of_program_.remove_card(now_->cards, hand_row, move.kind);
    if (!now_->mine.has(active_spot)) of_board_.make_active(move.kind);
  }

  void describe(const op::place& op, const player_move& move) const {
    if (op.how == op::place::verb::attach)
      describe_attaching(move);
    else if (move.target != player_move::none)
      describe_evolving(move);
    else
      describe_entry(move.kind);
    if (const auto* row = std::get_if<std::size_t>(&op.from))
      of_program_.remove_card(now_->cards, *row, move.kind);
    if (move.option != player_move::none) describe_deed(deed::deprived, move.option);
  }

  void describe(const op::lift& /*op*/, const player_move& move) const {
    own_.add(detached_at, move.kind);
    describe_deed(deed::deprived, move.target);
  }

  void describe(const op::choose_different& op, const player_move& move) const {
    now_->of_program().describe_transfer(move.kind, op.from, op.to, of_program_);
  }

  void describe(const op::pay_retreat& /*op*/, const player_move& move) const {
    own_.add(detached_at, move.kind);
  }

  void describe(const op::settle& /*op*/, const player_move& move) const {
    describe_deed(now_->mine.has(active_spot) ? deed::deprived : deed::made_active, move.target);
  }

  void describe(const op::deed& op, const player_move& move) const {
    describe_deed(op.what == deed_step::verb::switch_in ? deed::made_active : deed::other, move.target);
  }

  template <class Op>
  void describe(const Op& /*op*/, const player_move& move) const {
    describe_deed(deed::other, move.target);
  }

  void describe_entry(std::size_t kind) const {
    of_board_.add_pokemon(kind);
    own_.add(enters_at, kind);
  }

  void describe_evolving(const player_move& move) const {
    describe_entry(move.kind);
    of_board_.remove_pokemon(slot_of(move.target));
    describe_deed(deed::evolved, move.target);
  }

  void describe_attaching(const player_move& move) const {
    const bool is_energy = !is_tool(*now_, move.kind);
    own_.add(attached_at, move.kind);
    describe_deed(is_energy ? deed::energised : deed::given_tool, move.target,
                  is_energy ? move.kind : no_card);
  }

  /// `gained` is the kind of an Energy that the Pokémon gets.
  void describe_deed(deed done, std::size_t target, std::size_t gained = no_card) const {
    const slot one = slot_of(target);
    const in_play& pokemon = now_->mine.at[one];
    const std::size_t first = static_cast<std::size_t>(done) * for_each_deed;
    own_.add(done_to_at + static_cast<std::size_t>(done), pokemon.top());
    own_.add(first + place_at + (one == active_spot ? 2U : 0U) + (pokemon.is_new ? 1U : 0U));
    if (!now_->book().minds_places) return;
    const supply held = now_->energy_on(one);
    if (done == deed::made_active) of_board_.make_active(pokemon.top());
    if (done == deed::energised) of_board_.add_energy(one, held.units);
    if (held.units != 0)
      own_.add_value<3>(first + energy_at + (one == active_spot ? 3U : 0U), held.units - 1);
    for (std::size_t i = 0; i < (std::min)(now_->book().aims.size(), most_aims); ++i) {
      const aim& wanted = now_->book().aims[i];
      const int stages = wanted.stages_to_go[pokemon.top()];
      if (stages < 0 || wanted.costs.empty()) continue;
      const int missing = shortfall_for(*now_, one, wanted, held);
      own_.add_value<4>(
          first + aim_at + i * for_each_aim + 4 * static_cast<std::size_t>((std::min)(stages, 2)), missing);
      if (gained == no_card || held.size == held.each.size()) continue;
      supply more = held;
      more.each[more.size++] = now_->energy_of(one, gained);
      own_.add_if(shortfall_for(*now_, one, wanted, more) < missing, first + helps_at);
    }
  }

  const position* now_;
  fact_writer of_program_;
  board_facts of_board_;
  fact_writer own_;
};

} // namespace exodds::deck::detail::ptcg
