#pragma once

// One question about best play, with a proof that merging names lost nothing.
//
// Once seen cards are shuffled in among unseen ones, even the name of a useless card hints at the prizes. A
// player who sees only classes does no better than the real one, and a player who is also told each card's
// origin does no worse. Both are cheap to solve. Where they agree, that is the answer; where they do not, it
// is solved again with every name apart.

#include <exodds/play/detail/estimate/endless_loops.hpp>
#include <exodds/play/detail/exact/solver.hpp>

#include <optional>

namespace exodds::deck::detail {

inline work_meter best_play_meter(const budget& limits) {
  return work_meter(limits, "the best play", "ask for an estimate, name fewer cards or groups");
}

template <playable Game>
class best_play_engine {
public:
  using belief = detail::belief<Game>;

  /// One game twice: with a kind for each class of names that its rules tell apart, and for each name.
  best_play_engine(const Game& by_class, const Game& by_name, const work_meter& meter)
      : meter_(&meter), by_class_(by_class), by_name_(by_name) {
    solver_.emplace(by_class, sight::classes, meter);
    look_for_endless_loops(by_class, meter);
  }

  /// Runs `work`, and runs it again by name if some value that it asked for was not proved.
  template <class Work>
  auto with_proof(const Work& work) {
    if (auto result = work(); is_proved_) return result;
    upper_bound_.reset();
    solver_.emplace(by_name_, sight::names, *meter_);
    sees_names_ = true;
    return work();
  }

  /// These two may be too low, except in what `with_proof` returns.
  rational value() { return value_of(solver_->start()); }

  rational value_of(const belief& now) {
    rational value = solver_->value_of(now);
    if (sees_names_ || !is_proved_ || !solver_->has_decided_in_doubt()) return value;
    if (!upper_bound_) upper_bound_.emplace(by_class_, sight::classes_and_origins, *meter_);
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

  solver<Game>& current_solver() { return *solver_; }
  [[nodiscard]] const work_meter& meter() const { return *meter_; }

private:
  const work_meter* meter_;
  Game by_class_, by_name_;
  std::optional<solver<Game>> solver_, upper_bound_;
  bool is_proved_ = true, sees_names_ = false;
};

} // namespace exodds::deck::detail
