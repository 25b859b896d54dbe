#pragma once

#include <exodds/turns/detail/pokemon/losses.hpp>
#include <exodds/turns/detail/pokemon/move_facts.hpp>
#include <exodds/turns/detail/pokemon/wording.hpp>

#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// Pokémon as a `playable` game. The machine runs the steps that move cards between piles, and the rules the
/// rest.
class game : public position {
public:
  using position::position;

  friend bool operator==(const game&, const game&) = default;

  void list_moves(move_list& moves) {
    const auto* turn = std::get_if<play_op>(&due());
    const auto* rule = std::get_if<rule_op>(&due());
    if (turn == nullptr && rule == nullptr) return position::list_moves(moves);
    moves.clear();
    if (turn != nullptr) return turn_moves(*this, moves).list(*turn);
    const auto list_or_stop = [&](const auto& op) {
      if constexpr (requires { list(*this, op, moves); })
        list(*this, op, moves);
      else
        moves.emplace_back();
    };
    std::visit(list_or_stop, book().ops[rule->rule]);
  }

  void make(const player_move& chosen) {
    if (const auto* turn = std::get_if<play_op>(&due())) return ptcg::apply(*this, *turn, chosen);
    const auto* rule = std::get_if<rule_op>(&due());
    if (rule == nullptr) return position::make(chosen);
    std::visit([&](const auto& op) { ptcg::apply(*this, op, chosen); }, book().ops[rule->rule]);
  }

  [[nodiscard]] bool is_won() const { return is_score_settled() && score() == layout().highest_score; }

  [[nodiscard]] int score() const {
    if (mine.is_lost) return 0;
    if (layout().is_counted) return in_effect().count(book().counted.zone, book().counted.kinds);
    return book().question.holds(in_effect()) ? 1 : 0;
  }

  /// The board's row stands for every card in play.
  [[nodiscard]] int count(std::size_t zone, const block_list& kinds) const {
    if (zone != book().board_row) return cards.count(zone, kinds);
    int found = 0;
    for (slot one = 0; one < mine.size; ++one)
      found += cards_of(one, spot::self, kinds) + cards_of(one, spot::beneath, kinds);
    return found;
  }

  [[nodiscard]] int progress(int whole) const {
    std::int64_t earned = 0;
    for (const aim& wanted : book().aims) earned += progress_towards(*this, wanted);
    return mine.is_lost ? 0 : book().progress(earned, in_effect(), whole);
  }

  void write_key(std::vector<std::uint8_t>& key) const { mine.write_key(key, book().energy_kinds.size()); }

  [[nodiscard]] fact_counts own_facts() const {
    return position::own_facts() + board_facts::counts + move_facts::counts;
  }
  void describe(const fact_writer& facts) const {
    position::describe(facts);
    board_facts(*this, facts.after(of_program().counts())).describe();
  }
  void describe(const move_list& moves, const fact_writer& facts) const {
    move_facts(*this, facts).describe(moves);
  }

  [[nodiscard]] int turn() const { return mine.turn; }
  [[nodiscard]] std::vector<std::string> why_lost() const { return causes_of_loss(*this); }
  [[nodiscard]] board_wording words(const partition& stand_in, bool names_groups) const {
    return {layout(), stand_in, names_groups};
  }
};

static_assert(playable<game>);

} // namespace exodds::deck::detail::ptcg
