#pragma once

// Counts the sets of lands that can pay some symbols, each with a land of its own.

#include <exodds/core/budget.hpp>
#include <exodds/core/integer.hpp>
#include <exodds/counting/choose.hpp>

#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

namespace exodds::deck::detail {

struct matching_problem {
  std::vector<int> symbols;      ///< How many there are of each sort.
  std::map<unsigned, int> lands; ///< How many there are, by the sorts that they can pay, with a bit for each.
  int most_lands;

  friend bool operator<(const matching_problem& a, const matching_problem& b) {
    return std::tie(a.symbols, a.lands, a.most_lands) < std::tie(b.symbols, b.lands, b.most_lands);
  }
};

inline constexpr std::size_t most_sorts_of_symbol = 8;

/// For each size up to `most_lands`, the number of such sets.
std::vector<integer> count_matchings(const matching_problem& problem, const work_meter& meter);

/// Whether all of its lands together can pay.
bool has_matching(const matching_problem& problem);

} // namespace exodds::deck::detail

#ifndef EXODDS_COMPILED
#include <exodds/deck/detail/exact/matchings.ipp>
#endif
