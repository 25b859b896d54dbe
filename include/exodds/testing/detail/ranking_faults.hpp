#pragma once

// The least of the cases that must be ranked anew for two rankings to agree.
//
// Cases with the same two ranks form a group. Those that can stay are the heaviest choice of groups that
// rises in both rankings: a maximum-weight increasing subsequence. Ranks are numbered as they come, so that
// little of this is compiled for each game's types. Cost: quadratic in the groups.

#include <exodds/core/distribution.hpp>
#include <exodds/testing/audit_report.hpp>
#include <exodds/testing/detail/cases.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace exodds::testing::detail {

/// Numbers the ranks that one function gives, all of which are of one type.
class rank_numbers {
public:
  template <class Rank>
  std::uint32_t number_of(const Rank& rank) {
    if constexpr (std::floating_point<Rank>)
      if (std::isnan(rank)) throw bad_input("a rank is NaN, which has no place in any order");
    if (!ranks_) ranks_ = std::make_unique<ranks_of<Rank>>();
    return static_cast<ranks_of<Rank>&>(*ranks_).known.intern(rank);
  }

  /// For each number, how many distinct ranks are lower.
  [[nodiscard]] std::vector<std::uint32_t> places() const;

private:
  struct any_ranks {
    virtual ~any_ranks() = default;
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual bool is_lower(std::uint32_t a, std::uint32_t b) const = 0;
  };

  template <class Rank>
  struct ranks_of : any_ranks {
    interner<Rank> known;

    [[nodiscard]] std::size_t size() const override { return known.size(); }
    [[nodiscard]] bool is_lower(std::uint32_t a, std::uint32_t b) const override {
      if constexpr (requires { known[a] < known[b]; })
        return known[a] < known[b];
      else // a vector is seen as a span
        return Rank(known[a].begin(), known[a].end()) < Rank(known[b].begin(), known[b].end());
    }
  };

  std::unique_ptr<any_ranks> ranks_;
};

class ranking_faults {
public:
  ranking_faults();
  ~ranking_faults();

  static std::int64_t pair_of(std::uint32_t expected, std::uint32_t got) {
    return std::int64_t{expected} << 32U | got;
  }

  /// Whether there are any. `joint` is of `pair_of`.
  bool find(const distribution<std::int64_t>& joint, const rank_numbers& expected_ranks,
            const rank_numbers& got_ranks, const work_meter& meter);

  /// Where to write a case with those ranks, if `find` has been called and its group has none yet.
  std::string* wanted_example(std::int64_t both);

  [[nodiscard]] audit_report report() const;

private:
  struct group {
    std::uint32_t expected, got;
    integer weight;
    bool agrees = false;
    std::optional<std::string> example = std::nullopt;
  };

  void mark_heaviest_agreement(const work_meter& meter);

  std::vector<group> groups_; // ascending
  std::map<std::int64_t, std::size_t> group_of_;
  integer total_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/ranking_faults.ipp>
#endif
