#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/proven.hpp>

#include <functional>

namespace exodds {

/// Where to look for a parameter. It is tried at `low`, at `high`, and at whole steps up from `low`.
struct parameter_range {
  rational low = 0, high = 1;
  rational step = {1, 1'000'000'000};
  EXODDS_PRINTS_FIELDS(parameter_range, low, high, step)
};

/// The parameter at which `chance` first reaches `target`, going up from `low`, by bisection. The result's
/// `high()` reaches it, and its `low()`, at most a step less, does not. They are equal where the target is
/// met exactly there, or at `low`. The chance must only rise or only fall. Throws `impossible` if it never
/// reaches the target.
proven parameter_for(const std::function<rational(const rational&)>& chance, const rational& target,
                     const parameter_range& range = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/parameter.ipp>
#endif
