#pragma once

// What the audits share.

#include <exodds/core/distribution.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::testing::detail {

using namespace exodds::detail;

inline constexpr std::size_t counterexamples_kept = 5;

struct any_case {
  bool operator()(const auto&... /*parts*/) const { return true; }
};

template <class Cases, class Function>
auto over_cases(const Cases& cases, Function function, const budget& limits) {
  if constexpr (is_distribution<Cases>)
    return cases.transform(function, limits);
  else
    return cases.evaluate(function, limits);
}

template <class... Parts>
std::string show_case(const Parts&... parts) {
  std::string text;
  std::string_view before;
  (text.append(std::exchange(before, " | ")).append(show(parts)), ...);
  return text;
}

} // namespace exodds::testing::detail
