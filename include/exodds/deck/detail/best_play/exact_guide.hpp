#pragma once

#include <exodds/deck/detail/best_play/best_play.hpp>
#include <exodds/deck/detail/machine/wording.hpp>
#include <exodds/deck/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Finds the game's first decisions, and rates their moves. The engine and the deck must outlive it.
class exact_guide {
public:
  exact_guide(best_play_engine& engine, const decklist& cards)
      : engine_(&engine), solver_(&engine.current_solver()), deck_(&cards) {}

  /// Up to that many, likeliest first.
  std::vector<first_decision<rational>> likeliest(std::size_t most) {
    std::vector<first_decision<rational>> rated;
    if (most == 0) return rated;
    std::vector<reached> found = first_decisions();
    std::stable_sort(found.begin(), found.end(),
                     [](const reached& a, const reached& b) { return a.chance > b.chance; });
    for (std::size_t i = 0; i < (std::min)(most, found.size()); ++i) rated.push_back(rate_moves(found[i]));
    return rated;
  }

private:
  struct reached {
    belief position;
    const relevance* ahead;
    rational chance;
  };

  /// Goes forwards through chance alone. Beliefs are taken in program order, so that equal ones have met.
  std::vector<reached> first_decisions() {
    using place = std::pair<std::size_t, std::vector<std::uint8_t>>;
    std::map<place, reached> pending, decisions;
    move_list moves;
    const auto reach = [&](belief& now, const rational& chance) {
      const relevance* ahead = &solver_->settle_for_guide(now, moves);
      for (; moves.size() == 1; ahead = &solver_->settle_for_guide(now, moves))
        make_move(solver_->rules(), now.cards, moves.front());
      if (!ahead->has_decision) return;
      place key{now.cards.next, {}};
      now.write_key(key.second);
      engine_->meter().spend(3 * gcd_work(chance.denominator()) + 1500);
      engine_->meter().store(pending.size() + decisions.size(), 600 + 4 * now.cards.cells().size());
      (moves.empty() ? pending : decisions)
          .try_emplace(std::move(key), reached{now, ahead, 0})
          .first->second.chance += chance;
    };
    belief start = solver_->start();
    for (reach(start, 1); !pending.empty();) {
      const reached from = std::move(pending.extract(pending.begin()).mapped());
      integer total;
      solver_->for_each_outcome(from.position, *from.ahead,
                                [&](belief& /*next*/, const integer& weight) { total += weight; });
      const rational unit = from.chance / total;
      solver_->for_each_outcome(from.position, *from.ahead,
                                [&](belief& next, const integer& weight) { reach(next, unit * weight); });
    }
    std::vector<reached> found;
    found.reserve(decisions.size());
    for (auto& item : decisions) found.push_back(std::move(item.second));
    return found;
  }

  [[nodiscard]] belief after(belief now, const player_move& chosen) const {
    make_move(solver_->rules(), now.cards, chosen);
    return now;
  }

  wording words_for(const belief& now) {
    engine_->meter().spend(cost(deck_->cards().size() + deck_->groups().size()) * 500);
    return {*deck_, solver_->rules(), solver_->stand_ins(now)};
  }

  first_decision<rational> rate_moves(reached& at) {
    const wording words = words_for(at.position);
    first_decision<rational> rated{words.position(at.position.cards), at.chance};
    move_list moves;
    list_moves(solver_->rules(), at.position.cards, moves);
    for (const player_move& chosen : moves) {
      const belief next = after(at.position, chosen);
      rated.moves.push_back(
          {words.move(at.position.cards, chosen), engine_->value_of(next), best_line(next)});
    }
    std::stable_sort(rated.moves.begin(), rated.moves.end(),
                     [](const auto& a, const auto& b) { return a.value > b.value; });
    return rated;
  }

  std::vector<std::string> best_line(belief now) {
    std::vector<std::string> line;
    move_list moves;
    for (solver_->settle_for_guide(now, moves); !moves.empty() && line.size() < longest_line;
         solver_->settle_for_guide(now, moves)) {
      const player_move best =
          *std::max_element(moves.begin(), moves.end(), [&](const player_move& a, const player_move& b) {
            return solver_->value_of(after(now, a)) < solver_->value_of(after(now, b));
          });
      line.push_back(words_for(now).move(now.cards, best));
      make_move(solver_->rules(), now.cards, best);
    }
    return line;
  }

  best_play_engine* engine_;
  solver* solver_;
  const decklist* deck_;
};

} // namespace exodds::deck::detail
