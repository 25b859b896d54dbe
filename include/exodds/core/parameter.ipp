#pragma once

#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/parameter.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace exodds {

EXODDS_INLINE proven parameter_for(const std::function<rational(const rational&)>& chance,
                                   const rational& target, const parameter_range& range) {
  using detail::concat;
  if (range.high <= range.low)
    throw bad_input(concat("the range from ", range.low, " to ", range.high, " is empty"));
  if (range.step <= 0) throw bad_input(concat("the step is ", range.step, ", but must be above 0"));
  const auto chance_at = [&](const rational& parameter) {
    try {
      return chance(parameter);
    } catch (error& problem) {
      problem.locate({concat("with the parameter at ", parameter)});
      throw;
    }
  };
  rational at_low = chance_at(range.low), at_high = chance_at(range.high);
  if (at_low == target) return proven(range.low);
  const bool rises = at_low < target;
  const auto comes_before = [&](const rational& a, const rational& b) { return rises ? a < b : b < a; };
  if (comes_before(at_high, target))
    throw impossible(concat("a chance that only rises or only falls never reaches ",
                            to_significant(target, 6), ": it is ", to_significant(at_low, 6), " at ",
                            range.low, " and ", to_significant(at_high, 6), " at ", range.high,
                            "; if it turns in between, give a narrower range"));
  const auto point = [&](const integer& steps) {
    return (std::min)(range.low + range.step * steps, range.high);
  };
  integer short_of = 0, reaching = -detail::floor_of((range.low - range.high) / range.step);
  while (reaching - short_of > 1) {
    const integer middle = (short_of + reaching) / 2;
    rational found = chance_at(point(middle));
    if (comes_before(found, at_low) || comes_before(at_high, found))
      throw bad_input(concat("the chance both rises and falls between ", point(short_of), " and ",
                             point(reaching),
                             ", so it may reach the target more than once; give a narrower range"));
    const bool is_short = comes_before(found, target);
    (is_short ? short_of : reaching) = middle;
    (is_short ? at_low : at_high) = std::move(found);
  }
  return at_high == target ? proven(point(reaching)) : proven(point(short_of), point(reaching));
}

} // namespace exodds
