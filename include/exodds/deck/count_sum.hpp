#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/condition.hpp>

#include <utility>
#include <vector>

namespace exodds::deck {

/// Counts that are added up, each times a whole number: `count{"copper"} + 2 * count{"silver"} >= 5`. A card
/// that is in two of the groups counts for both.
struct count_sum {
  count_sum(count counted) : terms{{std::move(counted), 1}} {}

  std::vector<std::pair<count, int>> terms; ///< Each with its factor.
  EXODDS_PRINTS_FIELDS(count_sum, terms)
};

count_sum operator+(count_sum a, const count_sum& b);
count_sum operator-(count_sum a, const count_sum& b);
count_sum operator*(int factor, count_sum sum);
count_sum operator*(count_sum sum, int factor);

/// Both ends count.
condition between(const count_sum& sum, int low, int high);
condition operator>=(const count_sum& sum, int n);
condition operator>(const count_sum& sum, int n);
condition operator<=(const count_sum& sum, int n);
condition operator<(const count_sum& sum, int n);
condition operator==(const count_sum& sum, int n);
condition operator!=(const count_sum& sum, int n);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/count_sum.ipp>
#endif
