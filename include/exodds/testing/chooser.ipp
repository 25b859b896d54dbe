#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/chooser.hpp>

#include <cstddef>
#include <cstdint>

namespace exodds::testing {

EXODDS_INLINE int chooser::between(int low, int high) {
  if (low > high) throw bad_input(detail::concat("the range ", low, " to ", high, " is empty"));
  const auto options = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
  if (is_new_fork()) forks_.push_back({options});
  return static_cast<int>(
      low + static_cast<std::int64_t>(pass_fork(options, options, [](std::size_t) { return 1; })));
}

EXODDS_INLINE bool chooser::chance(const rational& probability) { return pick(coin(probability)); }

EXODDS_INLINE bool chooser::is_new_fork() {
  if (depth_ == most_choices_) throw detail::out_of_choices{};
  if (is_repeating_ && depth_ == forks_.size()) refuse_hidden_state();
  if (!is_repeating_) meter_->spend(20);
  return depth_ == forks_.size();
}

EXODDS_INLINE void chooser::refuse_hidden_state() {
  throw bad_input("the function behaved differently on the same choices, so its runs do not repeat; it "
                  "must take all its "
                  "randomness from the chooser, and none from a generator of its own");
}

EXODDS_INLINE bool chooser::next_path() {
  while (!forks_.empty() && ++forks_.back().taken == forks_.back().options) forks_.pop_back();
  if (!forks_.empty()) forks_.back().weight = 0;
  return !forks_.empty();
}

} // namespace exodds::testing
