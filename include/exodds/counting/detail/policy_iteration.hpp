#pragma once

// The best policy on states that can all lead to one another, by Howard's policy iteration.
//
// It starts from a policy that is sure to leave the loop, values that by Gaussian elimination, and changes
// each choice for which another is strictly better, until there is none. Invariant: the policy is sure to
// leave, unless some cycle gains without bound. Cost: one elimination for each of a few rounds, which is near
// linear when few moves lead back.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/work.hpp>
#include <exodds/core/rational.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds::detail {

/// A value that is `constant`, plus a share of the values of some states of the loop.
struct linear_value {
  rational constant;
  std::map<std::size_t, rational> shares = {};
};

template <class = on_demand>
class policy_iteration {
public:
  /// The choices of each state. It is quickest if most of them lead to earlier states.
  policy_iteration(std::vector<std::vector<linear_value>> choices, const work_meter& meter)
      : choices_(std::move(choices)), picks_(choices_.size(), none), values_(choices_.size()),
        meter_(&meter) {
    // What the loop leads out to may have long denominators, which would slow every gcd.
    for (const std::vector<linear_value>& options : choices_)
      for (const linear_value& option : options) {
        meter.spend(gcd_work(unit_));
        unit_ = common_multiple(unit_, option.constant.denominator());
      }
    for (std::vector<linear_value>& options : choices_)
      for (linear_value& option : options)
        option.constant = option.constant.numerator() * exact_quotient(unit_, option.constant.denominator());
  }

  /// Picks choices that are sure to leave the loop, and says whether there are any.
  bool find_way_out() {
    for (bool has_grown = true; std::exchange(has_grown, false);) {
      for (std::size_t state = 0; state < picks_.size(); ++state) {
        meter_->spend(10);
        for (std::size_t i = 0; i < choices_[state].size() && picks_[state] == none; ++i) {
          if (!leads_out(choices_[state][i])) continue;
          picks_[state] = i;
          has_grown = true;
        }
      }
    }
    return picks_.front() != none;
  }

  /// Goes on to the best policy, and says whether there is one.
  bool improve() {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      if (!evaluate()) return false;
      for (std::size_t state = 0; state < picks_.size(); ++state) {
        rational best = values_[state];
        for (std::size_t i = 0, current = picks_[state]; i < choices_[state].size(); ++i) {
          if (i == current) continue;
          rational value = value_of(choices_[state][i]);
          if (value <= best) continue;
          best = std::move(value);
          picks_[state] = i;
          has_changed = true;
        }
      }
    }
    return true;
  }

  [[nodiscard]] std::size_t pick(std::size_t state) const { return picks_[state]; }
  [[nodiscard]] rational value(std::size_t state) const {
    meter_->spend(gcd_work(unit_));
    return values_[state] / unit_;
  }

private:
  static constexpr std::size_t none = SIZE_MAX;

  [[nodiscard]] bool leads_out(const linear_value& option) const {
    meter_->spend(200 * option.shares.size());
    rational stays;
    for (const auto& [state, share] : option.shares)
      if (picks_[state] == none) stays += share;
    return stays < 1;
  }

  void add_share(rational& sum, const rational& share, const rational& value) const {
    const std::size_t below = limb_count(value.denominator()) + limb_count(share.denominator());
    meter_->spend(cost(limb_count(value.numerator()) + below + 12) * (below + 12) * 6);
    sum += share * value;
  }

  [[nodiscard]] rational value_of(const linear_value& option) const {
    rational sum = option.constant;
    for (const auto& [state, share] : option.shares) add_share(sum, share, values_[state]);
    return sum;
  }

  /// False if the policy may never leave.
  bool evaluate() {
    std::vector<linear_value> rows; // each in terms of later states alone
    cost bytes = 0;
    for (std::size_t state = 0; state < picks_.size(); ++state) {
      linear_value row = choices_[state][picks_[state]];
      while (!row.shares.empty() && row.shares.begin()->first < state) {
        const auto earlier = row.shares.extract(row.shares.begin());
        add_share(row.constant, earlier.mapped(), rows[earlier.key()].constant);
        for (const auto& [later, share] : rows[earlier.key()].shares)
          add_share(row.shares[later], earlier.mapped(), share);
      }
      if (const auto own = row.shares.extract(state)) {
        if (own.mapped() == 1) return false;
        const rational visits = 1 / (1 - own.mapped());
        row.constant *= visits;
        for (auto& item : row.shares) item.second *= visits;
      }
      meter_->allocate(bytes = bytes + cost(row.shares.size() + 1) *
                                           (2 * bytes_in(row.constant.denominator()) + 128));
      rows.push_back(std::move(row));
    }
    for (std::size_t state = rows.size(); state-- > 0;) values_[state] = value_of(rows[state]);
    return true;
  }

  std::vector<std::vector<linear_value>> choices_; // in units of 1 / `unit_`, as are the values
  std::vector<std::size_t> picks_;
  std::vector<rational> values_;
  integer unit_ = 1;
  const work_meter* meter_;
};

} // namespace exodds::detail
