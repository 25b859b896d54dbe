#pragma once

// The chance of each result of a trial, when a case is tried in each of its orders.
//
// The engine weighs sorted cases, and the orders of one are equally likely. So each case is given the number
// of its profile, which lists how many of its orders gave each result, and the weight of a profile is shared
// out at the end. Cost: one look-up for a case whose orders agree.

#include <exodds/core/distribution.hpp>
#include <exodds/testing/detail/findings.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

struct tallied_result {
  std::int64_t result;
  bool varies; ///< These cases give another result in some other order.
  integer weight = 0;
  std::vector<std::string> examples = {};
};

struct tallied_results {
  std::vector<tallied_result> rows;
  integer total;
};

class case_tally {
public:
  /// For the next order of the open case.
  void add(std::int64_t result) {
    if (orders_ == 0) first_ = result;
    if (result != first_) ++others_.try_emplace(result, share{orders_}).first->second.count;
    ++orders_;
  }

  /// Gives the number of its profile.
  int close_case(const work_meter& meter);

  /// Whether any order of the case just closed is wanted as an example.
  [[nodiscard]] bool wants_examples() const { return !wanted_.empty(); }
  /// Null if that one is not.
  std::string* example_for(std::uint64_t order);

  tallied_results results(const distribution<int>& by_profile) &&;

private:
  struct share {
    std::uint64_t first_order, count = 0;
  };
  using profile = std::vector<std::pair<std::size_t, std::uint64_t>>; // rows, and the orders in each

  std::size_t row_of(std::int64_t result, bool varies, std::uint64_t order);

  std::int64_t first_ = 0;
  std::uint64_t orders_ = 0;
  std::map<std::int64_t, share> others_;

  std::vector<tallied_result> rows_;
  std::array<std::unordered_map<std::int64_t, std::size_t>, 2> row_numbers_; // by whether it varies
  std::map<profile, int> mixed_; // numbered from -1 down; any other profile has the number of its one row
  std::map<std::uint64_t, std::size_t> wanted_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/case_tally.ipp>
#endif
