#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/keep_fold.hpp>

#include <vector>

namespace exodds::detail {

EXODDS_INLINE int to_keep(int count) {
  require_not_negative("the number of dice to keep", count);
  return count;
}

EXODDS_INLINE int to_drop(int count) {
  require_not_negative("the number of dice to drop", count);
  return count;
}

EXODDS_INLINE int from_one(int position) {
  if (position < 1) throw bad_input(concat("the position is ", position, ", but counts from 1"));
  return position;
}

EXODDS_LAZY keep_fold::state keep_fold::start(int size) const {
  const int dropped = size - kept_of(size);
  if (part == kept_part::middle && dropped % 2 != 0)
    throw bad_input(
        concat(size, " dice have no middle ", count, ": the two numbers must be both odd or both even"));
  return {part == kept_part::highest  ? 0
          : part == kept_part::lowest ? dropped
                                      : dropped / 2,
          size - dropped, 0};
}

EXODDS_LAZY distribution<int> keep_by_fold(const keep_fold& keep, const std::vector<like_dice<int>>& dice,
                                           const budget& limits) {
  return evaluate(by_face<1>(dice), keep, limits);
}

} // namespace exodds::detail
