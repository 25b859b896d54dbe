#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/require.hpp>
#include <exodds/testing/chooser.hpp>

#include <cstddef>
#include <cstdint>

namespace exodds::testing {

EXODDS_INLINE void chooser::reach_even_fork(int low, int high, std::uint64_t options) {
  if (low > high) throw bad_input(detail::concat("the range ", low, " to ", high, " is empty"));
  if (is_new_fork()) forks_.push_back({.options = options, .is_even = true});
  if (forks_[depth_].options != options) refuse_hidden_state();
  weigh(1, options);
}

EXODDS_INLINE void chooser::weigh(const integer& weight, const integer& total) {
  fork& here = forks_[depth_];
  here.weight = depth_ == 0 ? weight : weight * forks_[depth_ - 1].weight;
  here.total = depth_ == 0 ? total : total * forks_[depth_ - 1].total;
  meter_->spend(50 + 2 * detail::limb_count(here.total) * detail::limb_count(total));
  weighed_ = depth_ + 1;
  ++weighings_;
}

EXODDS_INLINE void chooser::foresee_orders(std::size_t items, const char* instead) const {
  if (depth_ != forks_.size()) return;
  detail::cost orders = 1;
  for (std::size_t left = items; left > 1 && items - left < most_choices_ - depth_; --left)
    orders = orders * left;
  const budget& limits = *meter_;
  if ((orders * detail::path_work).value() > limits.work)
    throw over_budget(detail::concat("running every order of ", items,
                                     " shuffled items needs more than the limit of ", limits.work,
                                     " steps of work; ", instead, ", or raise the budget"));
}

EXODDS_INLINE bool chooser::chance(const rational& probability) {
  const integer &ways = probability.numerator(), &total = probability.denominator();
  detail::require_probability("the chance", probability);
  const bool is_sure = total == 1;
  if (is_new_fork(60)) forks_.push_back({is_sure ? 1U : 2U});
  const auto weight_of = [&](std::size_t taken) {
    return is_sure ? total : taken == 1 ? ways : total - ways;
  };
  return pass_fork(is_sure ? 1 : 2, total, weight_of) == 1 || ways == total;
}

EXODDS_INLINE bool chooser::is_new_fork(std::uint64_t work) {
  if (depth_ == most_choices_) throw detail::out_of_choices{};
  if (is_repeating_ && depth_ == forks_.size()) refuse_hidden_state();
  if (!is_repeating_) meter_->spend(work);
  return depth_ == forks_.size();
}

EXODDS_INLINE void chooser::refuse_hidden_state() {
  throw bad_input("the function behaved differently on the same choices, so its runs do not repeat; it "
                  "must take all its randomness from the chooser, and none from a generator of its own, "
                  "and what is merged must change nothing outside itself");
}

EXODDS_INLINE bool chooser::next_path() {
  while (!forks_.empty() && ++forks_.back().taken == forks_.back().options) forks_.pop_back();
  if (forks_.empty()) return false;
  weighed_ = forks_.back().is_even ? forks_.size() : forks_.size() - 1;
  return true;
}

} // namespace exodds::testing
