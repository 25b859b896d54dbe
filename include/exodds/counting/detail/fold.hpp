#pragma once

// A caller's fold evaluator, with its states numbered for the engines.

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/fold_by_moves.hpp>
#include <exodds/counting/fold_evaluator.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class Face, class Fold, std::size_t... Hand>
class numbered_fold final : public fold_states {
  using state_type = decltype(start_state(std::declval<const Fold&>(), repeated<int, Hand>{}...));
  using result_type = decltype(finish_state(std::declval<const Fold&>(), std::declval<state_type>()));

public:
  numbered_fold(const draw_plan& plan, const std::vector<Face>& faces, const Fold& fold,
                const work_meter& meter)
      : fold_states(lookup_work<state_type>), plan_(&plan), faces_(&faces), fold_(&fold), results_(meter) {
    next_.intern(start_state(fold, plan.hand_size(Hand)...));
  }

  [[nodiscard]] distribution<result_type> results() const { return results_.build(); }

private:
  std::size_t next_face() override {
    now_ = next_.values();
    next_.clear();
    return now_.size();
  }

  [[nodiscard]] bool is_settled(std::size_t state) const override {
    return detail::is_settled<Fold, state_type>(*fold_, now_[state]);
  }

  std::uint32_t step(std::size_t state, std::size_t face, std::uint32_t key) override {
    const state_type& before = std::as_const(now_)[state];
    return next_.intern(fold_->step(before, (*faces_)[face], plan_->count_in(key, Hand)...));
  }

  void finish(std::size_t state, limb_view weight) override {
    results_.add(finish_state<Fold, state_type>(*fold_, now_[state]), weight_view(weight));
  }

  [[nodiscard]] cost bytes() const override { return next_.bytes(); }

  const draw_plan* plan_;
  const std::vector<Face>* faces_;
  const Fold* fold_;
  std::vector<state_type> now_;
  interner<state_type> next_;
  distribution_builder<result_type> results_;
};

/// Runs a fold evaluator over the faces, in the order given.
template <class Face, class Fold, std::size_t... Hand>
auto fold_faces(const draw_plan& plan, const std::vector<Face>& faces, const Fold& fold,
                const work_meter& meter, std::index_sequence<Hand...> /*hands*/) {
  numbered_fold<Face, Fold, Hand...> states(plan, faces, fold, meter);
  run_fold_evaluator(plan, states, meter);
  return states.results();
}

} // namespace exodds::detail
