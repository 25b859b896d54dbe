#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/testing/detail/fault_log.hpp>

#include <cstddef>
#include <string>

namespace exodds::testing::detail {

EXODDS_INLINE void fault_log::add_example(const std::string& input, const std::string& got,
                                          const std::string& expected) {
  examples_.push_back({input, got, expected});
}

EXODDS_INLINE int fault_log::number_of(const rational& shift) {
  const auto [found, is_new] = numbers_.try_emplace(shift, static_cast<int>(shifts_.size()));
  if (is_new) shifts_.push_back(shift);
  return found->second;
}

EXODDS_INLINE audit_report fault_log::report(const distribution<int>& faults, const work_meter& meter) const {
  const auto shift_of = [&](int fault) {
    return fault == no_fault ? 0 : shifts_[static_cast<std::size_t>(fault)];
  };
  return {faults.at_least(0), examples_, mean(faults.transform(shift_of, meter))};
}

} // namespace exodds::testing::detail
