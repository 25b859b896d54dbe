#pragma once

// Ranks are numbered as they come, so that little of an audit is compiled for each game's types.

#include <exodds/core/detail/interner.hpp>
#include <exodds/core/detail/show.hpp>
#include <exodds/core/errors.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace exodds::testing::detail {

using namespace exodds::detail;

/// Numbers the ranks that one function gives, all of which are of one type.
class rank_numbers {
public:
  template <class Rank>
  std::uint32_t number_of(const Rank& rank) {
    static_assert(
        requires(const Rank& other) { rank < other; },
        "a rank needs an order: give its type `<`, or return a number or a `std::tuple` of its parts");
    if constexpr (std::floating_point<Rank>)
      if (std::isnan(rank)) throw bad_input("a rank is NaN, which has no place in any order");
    if (!ranks_) ranks_ = std::make_unique<ranks_of<Rank>>();
    return static_cast<ranks_of<Rank>&>(*ranks_).known.intern(rank);
  }

  /// For each number, how many distinct ranks are lower.
  [[nodiscard]] std::vector<std::uint32_t> places() const;

  [[nodiscard]] std::string shown(std::uint32_t number) const { return ranks_->shown(number); }

private:
  struct any_ranks {
    virtual ~any_ranks() = default;
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual bool is_lower(std::uint32_t a, std::uint32_t b) const = 0;
    [[nodiscard]] virtual std::string shown(std::uint32_t number) const = 0;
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
    [[nodiscard]] std::string shown(std::uint32_t number) const override { return show(known[number]); }
  };

  std::unique_ptr<any_ranks> ranks_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/rank_numbers.ipp>
#endif
