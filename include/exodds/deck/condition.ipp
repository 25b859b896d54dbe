#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/condition.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

EXODDS_INLINE condition in_range(const count& counted, std::int64_t low, std::int64_t high) {
  return condition(make_condition(range_condition{counted, (std::max)(low, std::int64_t{0}), high}));
}

} // namespace detail

EXODDS_INLINE condition between(const count& counted, int low, int high) {
  detail::require_ascending(low, high);
  return detail::in_range(counted, low, high);
}

EXODDS_INLINE condition operator>=(const count& counted, int n) { return detail::in_range(counted, n); }

EXODDS_INLINE condition operator>(const count& counted, int n) {
  return detail::in_range(counted, std::int64_t{n} + 1);
}

EXODDS_INLINE condition operator<=(const count& counted, int n) { return detail::in_range(counted, 0, n); }

EXODDS_INLINE condition operator<(const count& counted, int n) {
  return detail::in_range(counted, 0, std::int64_t{n} - 1);
}

EXODDS_INLINE condition operator==(const count& counted, int n) { return detail::in_range(counted, n, n); }

EXODDS_INLINE condition operator!=(const count& counted, int n) { return !detail::in_range(counted, n, n); }

EXODDS_INLINE condition has(std::string group, std::string zone) {
  return count{std::move(group), std::move(zone)} >= 1;
}

EXODDS_INLINE condition each(const std::vector<std::string>& groups, const std::string& zone) {
  if (groups.empty()) throw bad_input("each needs at least one group");
  detail::each_condition form;
  for (const std::string& group : groups) form.counts.push_back({group, zone});
  return condition(make_condition(std::move(form)));
}

EXODDS_INLINE condition each(std::initializer_list<std::string> groups, const std::string& zone) {
  return each(std::vector<std::string>(groups), zone);
}

EXODDS_INLINE condition can_attack(std::string group, std::string attack) {
  return condition(make_condition(detail::attack_condition{{std::move(group), "active"}, std::move(attack)}));
}

EXODDS_INLINE condition cast(std::string group) { return has(std::move(group), "cast"); }

EXODDS_INLINE condition can_pay(std::string cost) {
  if (text::trim(cost).empty()) throw bad_input("'can pay' needs a cost, such as \"{2}{G}\"");
  return condition(make_condition(detail::payment_condition{std::move(cost)}));
}

EXODDS_INLINE condition where(std::vector<count> counts, std::function<bool(std::span<const int>)> test) {
  if (!test) throw bad_input("where needs a test to call");
  return condition(make_condition(detail::callable_condition{std::move(counts), std::move(test)}));
}

} // namespace exodds::deck
