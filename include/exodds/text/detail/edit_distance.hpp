#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace exodds::detail {

/// Levenshtein distance, by the Wagner-Fischer table, one row at a time.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j < row.size(); ++j) row[j] = j;
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t best =
          (std::min)((std::min)(row[j], row[j - 1]) + 1, diagonal + (c == b[j - 1] ? 0 : 1));
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

/// One letter added, dropped or changed, or two neighbours swapped.
inline bool is_one_slip_apart(std::string_view a, std::string_view b) {
  const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  a.remove_prefix(static_cast<std::size_t>(in_a - a.begin()));
  b.remove_prefix(static_cast<std::size_t>(in_b - b.begin()));
  if (a.empty() || b.empty()) return a.size() + b.size() == 1;
  const bool swapped =
      a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0] && a.substr(2) == b.substr(2);
  return swapped || a.substr(1) == b || a == b.substr(1) || a.substr(1) == b.substr(1);
}

} // namespace exodds::detail
