#pragma once

#include <exodds/play/detail/limits.hpp>

#include <cstddef>

namespace exodds::deck::detail {

inline constexpr int most_names = 2'000;
inline constexpr int most_steps = 2'000; // with repeats written out
inline constexpr int largest_condition = 10'000;
inline constexpr int deepest_nesting = 100;

inline void require_ascending(int low, int high) {
  if (low > high) throw bad_input(concat("the range ", low, "..", high, " runs backwards"));
}

} // namespace exodds::deck::detail
