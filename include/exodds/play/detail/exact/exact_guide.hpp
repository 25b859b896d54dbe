#pragma once

#include <exodds/play/detail/exact/best_play.hpp>
#include <exodds/play/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Finds the game's first decisions, and rates their moves. The engine must outlive it.
template <playable Game>
class exact_guide {
public:
  using belief = detail::belief<Game>;

  explicit exact_guide(best_play_engine<Game>& engine)
      : engine_(&engine), solver_(&engine.current_solver()) {}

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

  /// Goes forwards through chance alone. Beliefs are taken by their place, so that equal ones have met.
  std::vector<reached> first_decisions() {
    using place = std::pair<std::size_t, std::vector<std::uint8_t>>;
    std::map<place, reached> pending, decisions;
    move_list moves;
    const auto reach = [&](belief& now, const rational& chance) {
      const relevance* ahead = &solver_->settle_for_guide(now, moves);
      for (; moves.size() == 1; ahead = &solver_->settle_for_guide(now, moves)) now.game.make(moves.front());
      if (!ahead->has_decision) return;
      place key{now.game.cards.next, {}};
      now.write_key(key.second);
      engine_->meter().spend(3 * gcd_work(chance.denominator()) + 1500);
      engine_->meter().store(pending.size() + decisions.size(), 600 + 4 * now.game.cards.cells().size());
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

  [[nodiscard]] static belief after(belief now, const player_move& chosen) {
    now.game.make(chosen);
    return now;
  }

  auto words_for(const belief& now) {
    engine_->meter().spend(cost(now.game.layout().kind_of.size()) * 1000);
    return now.game.words(solver_->stand_ins(now), true);
  }

  first_decision<rational> rate_moves(reached& at) {
    const auto words = words_for(at.position);
    first_decision<rational> rated{words.position(at.position.game), at.chance};
    move_list moves;
    at.position.game.list_moves(moves);
    for (const player_move& chosen : moves) {
      const belief next = after(at.position, chosen);
      rated.moves.push_back({words.move(at.position.game, chosen), engine_->value_of(next), best_line(next)});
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
      line.push_back(words_for(now).move(now.game, best));
      now.game.make(best);
    }
    return line;
  }

  best_play_engine<Game>* engine_;
  solver<Game>* solver_;
};

/// The value of best play, and each move's for that many of the likeliest first decisions.
template <playable Game>
play_guide<rational> solve(const Game& by_class, const Game& by_name, std::size_t decisions,
                           const work_meter& meter) {
  best_play_engine<Game> engine(by_class, by_name, meter);
  return engine.with_proof([&]() -> play_guide<rational> {
    return {engine.value(), exact_guide<Game>(engine).likeliest(decisions)};
  });
}

} // namespace exodds::deck::detail
