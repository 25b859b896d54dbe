#pragma once

#include <exodds/turns/detail/field/losses.hpp>
#include <exodds/turns/detail/field/move_facts.hpp>
#include <exodds/turns/detail/field/wording.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

/// Magic or Yu-Gi-Oh as a `playable` game. The machine runs the steps that draw and look, and the rules the
/// rest.
class game : public position {
public:
  using position::position;

  friend bool operator==(const game&, const game&) = default;

  template <class Piles>
  bool step(Piles& hidden) {
    const auto* rule = std::get_if<rule_op>(&due());
    if (rule == nullptr) return position::step(hidden);
    if (!rule->is_decision) make({});
    return !rule->is_decision;
  }

  void list_moves(move_list& moves) {
    const auto* turn = std::get_if<play_op>(&due());
    const auto* rule = std::get_if<rule_op>(&due());
    if (turn == nullptr && rule == nullptr) return position::list_moves(moves);
    moves.clear();
    if (turn != nullptr) return turn_moves(*this, moves).list(*turn);
    const auto list_if_any = [&](const auto& op) {
      if constexpr (requires { list(*this, op, moves); }) list(*this, op, moves);
    };
    std::visit(list_if_any, book().ops[rule->rule]);
  }

  void make(const player_move& chosen) {
    if (const auto* rule = std::get_if<rule_op>(&due()))
      std::visit([&](const auto& op) { field::apply(*this, op, chosen); }, book().ops[rule->rule]);
    else if (const auto* turn = std::get_if<play_op>(&due()))
      field::apply(*this, *turn, chosen);
    else
      position::make(chosen);
  }

  [[nodiscard]] bool is_won() const { return is_score_settled() && score() == layout().highest_score; }

  [[nodiscard]] int score() const {
    if (mine.is_lost) return 0;
    if (!layout().is_counted) return book().question.holds({this}) ? 1 : 0;
    const int counted = scope{this}.count(book().counted.zone, book().counted.kinds);
    require_range("the count that is asked for", counted, 0, layout().highest_score);
    return counted;
  }

  /// The board's row stands for every card in play, and for the one that is being played.
  [[nodiscard]] int count(std::size_t zone, const block_list& kinds) const {
    if (zone != book().board_row) return cards.count(zone, kinds);
    const auto copies = [&](kind_id kind) {
      return static_cast<int>(std::count(kinds.begin(), kinds.end(), kind));
    };
    int found = copies(mine.turn.held);
    for (const permanent& one : mine.at) found += copies(one.card);
    return found;
  }

  [[nodiscard]] int progress(int whole) const {
    if (mine.is_lost || whole == 0) return 0;
    const mana_outlook mana(*this);
    std::int64_t earned = 0;
    for (const aim& wanted : book().aims) earned += progress_towards(*this, wanted, mana.next);
    return book().progress(earned, {this}, whole);
  }

  void write_key(std::vector<std::uint8_t>& key) const { mine.write_key(key); }

  [[nodiscard]] fact_counts own_facts() const {
    return position::own_facts() + board_facts::counts(book()) + move_facts::counts(book());
  }
  void describe(const fact_writer& facts) const {
    position::describe(facts);
    board_facts(*this, facts.after(of_program().counts())).describe();
  }
  void describe(const move_list& moves, const fact_writer& facts) const {
    move_facts(*this, facts).describe(moves);
  }

  [[nodiscard]] int turn() const { return mine.turn.number; }
  [[nodiscard]] std::vector<std::string> why_lost() const { return causes_of_loss(*this); }
  [[nodiscard]] board_wording words(const partition& stand_in, bool names_groups) const {
    return {layout(), stand_in, names_groups};
  }
};

static_assert(playable<game>);

} // namespace exodds::deck::detail::field
