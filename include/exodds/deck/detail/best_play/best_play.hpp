#pragma once

// One question about best play, with a proof that merging names lost nothing.
//
// Once seen cards are shuffled in among unseen ones, even the name of a useless card hints at the prizes. A
// player who sees only classes does no better than the real one, and a player who is also told each card's
// origin does no worse. Both are cheap to solve. Where they agree, that is the answer; where they do not, it
// is solved again with every name apart.

#include <exodds/deck/detail/best_play/solver.hpp>
#include <exodds/deck/detail/machine/wording.hpp>
#include <exodds/deck/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// The deck and the steps must outlive it.
class best_play_engine {
public:
  best_play_engine(const decklist& cards, const step_list& played, const goal& asked, const budget& limits)
      : meter_(limits, "the best play", "ask for an estimate, name fewer cards or groups"), deck_(&cards),
        by_name_(compile_by_name(cards, played, asked, meter_)) {
    solver_.emplace(compiler(cards, played, kinds_in(by_name_, meter_), meter_).finish(asked), sight::classes,
                    meter_);
  }

  /// With up to that many of the likeliest first decisions.
  play_guide<rational> solve(std::size_t decisions) && {
    play_guide<rational> guide = write_guide(decisions);
    if (is_proved_) return guide;
    upper_bound_.reset();
    solver_.emplace(by_name_, sight::names, meter_);
    sees_names_ = true;
    return write_guide(decisions);
  }

private:
  struct reached {
    belief position;
    const relevance* ahead;
    rational chance;
  };

  play_guide<rational> write_guide(std::size_t decisions) {
    play_guide<rational> guide{checked_value(solver_->start())};
    if (decisions == 0 || !(is_proved_ || sees_names_)) return guide;
    std::vector<reached> found = first_decisions();
    std::stable_sort(found.begin(), found.end(),
                     [](const reached& a, const reached& b) { return a.chance > b.chance; });
    for (std::size_t i = 0; i < (std::min)(decisions, found.size()); ++i)
      guide.decisions.push_back(rate_moves(found[i]));
    return guide;
  }

  rational checked_value(const belief& now) {
    rational value = solver_->value_of(now);
    if (sees_names_ || !is_proved_ || !solver_->has_decided_in_doubt()) return value;
    if (!upper_bound_) upper_bound_.emplace(solver_->rules(), sight::classes_and_worlds, meter_);
    rational most;
    integer total;
    belief told = now;
    for (const world& hidden : now.worlds) {
      told.worlds = {hidden};
      most += upper_bound_->value_of(told) * hidden.weight;
      total += hidden.weight;
    }
    is_proved_ = most == value * total;
    return value;
  }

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
      meter_.spend(3 * gcd_work(chance.denominator()) + 1500);
      meter_.store(pending.size() + decisions.size(), 600 + 4 * now.cards.cells().size());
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
    meter_.spend(cost(deck_->cards().size() + deck_->groups().size()) * 500);
    return {*deck_, solver_->rules(), solver_->stand_ins(now)};
  }

  first_decision<rational> rate_moves(reached& at) {
    const wording words = words_for(at.position);
    first_decision<rational> rated{words.position(at.position.cards), at.chance};
    move_list moves;
    list_moves(solver_->rules(), at.position.cards, moves);
    for (const player_move& chosen : moves) {
      const belief next = after(at.position, chosen);
      rated.moves.push_back({words.move(at.position.cards, chosen), checked_value(next), best_line(next)});
    }
    std::stable_sort(rated.moves.begin(), rated.moves.end(),
                     [](const auto& a, const auto& b) { return a.value > b.value; });
    return rated;
  }

  std::vector<std::string> best_line(belief now) {
    std::vector<std::string> line;
    move_list moves;
    const rational value = solver_->value_of(now);
    for (solver_->settle_for_guide(now, moves); !moves.empty() && line.size() < longest_line;
         solver_->settle_for_guide(now, moves)) {
      const player_move best = *std::find_if(moves.begin(), moves.end(), [&](const player_move& chosen) {
        return solver_->value_of(after(now, chosen)) == value;
      });
      line.push_back(words_for(now).move(now.cards, best));
      make_move(solver_->rules(), now.cards, best);
    }
    return line;
  }

  work_meter meter_;
  const decklist* deck_;
  program by_name_;
  std::optional<solver> solver_, upper_bound_;
  bool is_proved_ = true, sees_names_ = false;
};

} // namespace exodds::deck::detail
