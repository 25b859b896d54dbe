#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <algorithm>
#include <cstddef>

namespace exodds::detail {

EXODDS_LAZY polynomial differences(const polynomial& terms) {
  polynomial result;
  result.reserve(count_differences(terms));
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const auto& [exponent, coefficient] = terms[i];
    if (i == 0 || terms[i - 1].exponent + 1 != exponent)
      result.push_back(terms[i]);
    else if (terms[i - 1].coefficient != coefficient)
      result.push_back({exponent, coefficient - terms[i - 1].coefficient});
    if (i + 1 == terms.size() || terms[i + 1].exponent != exponent + 1)
      result.push_back({exponent + 1, -coefficient});
  }
  return result;
}

EXODDS_LAZY std::size_t count_differences(const polynomial& terms) {
  std::size_t count = 2;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    if (terms[i].exponent != terms[i - 1].exponent + 1)
      count += 2;
    else if (terms[i].coefficient != terms[i - 1].coefficient)
      ++count;
  }
  return count;
}

EXODDS_LAZY polynomial mirrored(polynomial terms) {
  std::reverse(terms.begin(), terms.end());
  const std::size_t degree = terms.front().exponent;
  for (term& item : terms) item.exponent = degree - item.exponent;
  return terms;
}

EXODDS_LAZY integer sum_of_coefficients(const polynomial& terms) {
  integer total;
  for (const term& item : terms) total += item.coefficient;
  return total;
}

} // namespace exodds::detail
