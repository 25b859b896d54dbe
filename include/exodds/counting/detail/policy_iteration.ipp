#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/policy_iteration.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY policy_iteration::policy_iteration(std::vector<std::vector<linear_value>> choices,
                                               const work_meter& meter)
    : choices_(std::move(choices)), picks_(choices_.size(), none), values_(choices_.size()), meter_(&meter) {
  // What the loop leads out to may have long denominators, which would slow every gcd.
  for (const std::vector<linear_value>& options : choices_)
    for (const linear_value& option : options) {
      meter.spend(gcd_work(unit_.value()));
      unit_.include(option.constant);
    }
  for (std::vector<linear_value>& options : choices_)
    for (linear_value& option : options) option.constant = unit_.whole(option.constant);
}

EXODDS_LAZY bool policy_iteration::find_way_out() {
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

EXODDS_LAZY bool policy_iteration::improve() {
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

EXODDS_LAZY rational policy_iteration::value(std::size_t state) const {
  meter_->spend(gcd_work(unit_.value()));
  return values_[state] / unit_.value();
}

EXODDS_LAZY bool policy_iteration::leads_out(const linear_value& option) const {
  meter_->spend(200 * option.shares.size());
  rational stays;
  for (const auto& [state, share] : option.shares)
    if (picks_[state] == none) stays += share;
  return stays < 1;
}

EXODDS_LAZY void policy_iteration::add_share(rational& sum, const rational& share,
                                             const rational& value) const {
  const std::size_t below = limb_count(value.denominator()) + limb_count(share.denominator());
  meter_->spend(cost(limb_count(value.numerator()) + below + 12) * (below + 12) * 6);
  sum += share * value;
}

EXODDS_LAZY rational policy_iteration::value_of(const linear_value& option) const {
  rational sum = option.constant;
  for (const auto& [state, share] : option.shares) add_share(sum, share, values_[state]);
  return sum;
}

EXODDS_LAZY bool policy_iteration::evaluate() {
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
    meter_->allocate(bytes = bytes +
                             cost(row.shares.size() + 1) * (2 * bytes_in(row.constant.denominator()) + 128));
    rows.push_back(std::move(row));
  }
  for (std::size_t state = rows.size(); state-- > 0;) values_[state] = value_of(rows[state]);
  return true;
}

} // namespace exodds::detail
