#pragma once

// What an audit runs over.

#include <exodds/core/distribution.hpp>

#include <utility>

namespace exodds::testing {

/// Cases whose hands are only tried in ascending order. Made by `sorted_hands`.
template <class Cases>
class presorted {
public:
  explicit presorted(Cases cases) : cases_(std::move(cases)) {}
  [[nodiscard]] const Cases& cases() const { return cases_; }

private:
  Cases cases_;
};

namespace detail {
using namespace exodds::detail;

struct any_case {
  bool operator()(const auto&... /*parts*/) const { return true; }
};

template <class Cases>
inline constexpr bool is_presorted = false;
template <class Cases>
inline constexpr bool is_presorted<presorted<Cases>> = true;

} // namespace detail

/// A distribution, a pool or a deal, perhaps from `sorted_hands`.
template <class Cases>
concept case_source = detail::is_distribution<Cases> || detail::is_presorted<Cases> ||
    requires(const Cases& cases) {
  cases.evaluate(detail::any_case{});
};

/// For code that only ever gets sorted hands. Without it, an audit tries each order of each hand.
template <case_source Cases>
requires(!detail::is_presorted<Cases>) presorted<Cases> sorted_hands(Cases cases) {
  return presorted<Cases>(std::move(cases));
}

} // namespace exodds::testing
