#pragma once

// One question about best play, with a proof that merging names lost nothing.
//
// Once seen cards are shuffled in among unseen ones, even the name of a useless card hints at the prizes. A
// player who sees only classes does no better than the real one, and a player who is also told each card's
// origin does no worse. Both are cheap to solve. Where they agree, that is the answer; where they do not, it
// is solved again with every name apart.

#include <exodds/deck/detail/best_play/solver.hpp>
#include <exodds/deck/detail/estimate/endless_loops.hpp>

#include <optional>

namespace exodds::deck::detail {

class best_play_engine {
public:
  best_play_engine(const decklist& cards, const step_list& played, const goal& asked, const budget& limits)
      : meter_(limits, "the best play", "ask for an estimate, name fewer cards or groups"),
        by_name_(compile_by_name(cards, played, asked, meter_)) {
    solver_.emplace(compiler(cards, played, kinds_in(by_name_, meter_), meter_).finish(asked), sight::classes,
                    meter_);
    look_for_endless_loops(solver_->rules(), meter_);
  }

  /// Runs `work`, and runs it again by name if some value that it asked for was not proved.
  template <class Work>
  auto with_proof(const Work& work) {
    if (auto result = work(); is_proved_) return result;
    upper_bound_.reset();
    solver_.emplace(by_name_, sight::names, meter_);
    sees_names_ = true;
    return work();
  }

  /// These two may be too low, except in what `with_proof` returns.
  rational value() { return value_of(solver_->start()); }

  rational value_of(const belief& now) {
    rational value = solver_->value_of(now);
    if (sees_names_ || !is_proved_ || !solver_->has_decided_in_doubt()) return value;
    if (!upper_bound_) upper_bound_.emplace(solver_->rules(), sight::classes_and_origins, meter_);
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

  solver& current_solver() { return *solver_; }
  [[nodiscard]] const work_meter& meter() const { return meter_; }

private:
  work_meter meter_;
  program by_name_;
  std::optional<solver> solver_, upper_bound_;
  bool is_proved_ = true, sees_names_ = false;
};

} // namespace exodds::deck::detail
