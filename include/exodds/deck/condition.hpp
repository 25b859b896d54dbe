#pragma once

#include <exodds/deck/detail/tree/condition_forms.hpp>
#include <exodds/deck/parts.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

/// Something that is true or false of where the cards are. Combine with `&&`, `||` and `!`.
class condition {
public:
  /// For the library's own use. Users start from `has`, `count`, `each` or `where`.
  explicit condition(detail::condition_ptr node) : node_(std::move(node)) {}
  [[nodiscard]] const detail::condition_ptr& node() const { return node_; }

  // Declaring the copies rules out a move, which would leave an empty condition behind.
  condition(const condition&) = default;
  condition& operator=(const condition&) = default;

  friend condition operator&&(const condition& a, const condition& b) {
    return condition(detail::join_conditions<detail::and_condition>(a.node_, b.node_));
  }
  friend condition operator||(const condition& a, const condition& b) {
    return condition(detail::join_conditions<detail::or_condition>(a.node_, b.node_));
  }
  friend condition operator!(const condition& a) {
    return condition(make_condition(detail::not_condition{{a.node_}}));
  }

  /// In the question language.
  friend std::string to_string(const condition& test) { return test.node_->write(); }

private:
  detail::condition_ptr node_;
};

namespace detail {
inline condition in_range(const count& counted, std::int64_t low,
                          std::int64_t high = range_condition::no_bound) {
  return condition(make_condition(range_condition{counted, (std::max)(low, std::int64_t{0}), high}));
}
} // namespace detail

/// Both ends count.
inline condition between(const count& counted, int low, int high) {
  detail::require_ascending(low, high);
  return detail::in_range(counted, low, high);
}

inline condition operator>=(const count& counted, int n) { return detail::in_range(counted, n); }
inline condition operator>(const count& counted, int n) {
  return detail::in_range(counted, std::int64_t{n} + 1);
}
inline condition operator<=(const count& counted, int n) { return detail::in_range(counted, 0, n); }
inline condition operator<(const count& counted, int n) {
  return detail::in_range(counted, 0, std::int64_t{n} - 1);
}
inline condition operator==(const count& counted, int n) { return detail::in_range(counted, n, n); }
inline condition operator!=(const count& counted, int n) { return !detail::in_range(counted, n, n); }

/// At least one.
inline condition has(std::string group, std::string zone = "hand") {
  return count{std::move(group), std::move(zone)} >= 1;
}

/// A different card in the zone for each group. With `&&`, one card may serve for two.
inline condition each(const std::vector<std::string>& groups, const std::string& zone = "hand") {
  if (groups.empty()) throw bad_input("each needs at least one group");
  detail::each_condition form;
  for (const std::string& group : groups) form.counts.push_back({group, zone});
  return condition(make_condition(std::move(form)));
}

// Without this, each({"a", "b"}) would also read as a range between two pointers.
inline condition each(std::initializer_list<std::string> groups, const std::string& zone = "hand") {
  return each(std::vector<std::string>(groups), zone);
}

/// Any test of some counts, which it is given in that order.
inline condition where(std::vector<count> counts, std::function<bool(std::span<const int>)> test) {
  if (!test) throw bad_input("where needs a test to call");
  return condition(make_condition(detail::callable_condition{std::move(counts), std::move(test)}));
}

} // namespace exodds::deck
