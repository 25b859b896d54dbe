#pragma once

// The best policy on states that can all lead to one another, by Howard's policy iteration.
//
// It starts from a policy that is sure to leave the loop, values that by Gaussian elimination, and changes
// each choice for which another is strictly better, until there is none. Invariant: the policy is sure to
// leave, unless some cycle gains without bound. Cost: one elimination for each of a few rounds, which is near
// linear when few moves lead back.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/common_denominator.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/work.hpp>
#include <exodds/core/rational.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace exodds::detail {

/// A value that is `constant`, plus a share of the values of some states of the loop.
struct linear_value {
  rational constant;
  std::map<std::size_t, rational> shares = {};
};

class policy_iteration {
public:
  /// The choices of each state. It is quickest if most of them lead to earlier states.
  EXODDS_LAZY policy_iteration(std::vector<std::vector<linear_value>> choices, const work_meter& meter);

  /// Picks choices that are sure to leave the loop, and says whether there are any.
  EXODDS_LAZY bool find_way_out();

  /// Goes on to the best policy, and says whether there is one.
  EXODDS_LAZY bool improve();

  [[nodiscard]] std::size_t pick(std::size_t state) const { return picks_[state]; }
  EXODDS_LAZY [[nodiscard]] rational value(std::size_t state) const;

private:
  static constexpr std::size_t none = SIZE_MAX;

  EXODDS_LAZY [[nodiscard]] bool leads_out(const linear_value& option) const;

  EXODDS_LAZY void add_share(rational& sum, const rational& share, const rational& value) const;

  EXODDS_LAZY [[nodiscard]] rational value_of(const linear_value& option) const;

  /// False if the policy may never leave.
  EXODDS_LAZY bool evaluate();

  std::vector<std::vector<linear_value>> choices_; // in units of 1 / `unit_`, as are the values
  std::vector<std::size_t> picks_;
  std::vector<rational> values_;
  common_denominator unit_;
  const work_meter* meter_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/policy_iteration.ipp>
#endif
