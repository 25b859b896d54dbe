#pragma once

#include <exodds/core/rational.hpp>
#include <exodds/deck/detail/spelling.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

/// The number of a group's cards in a zone. Compare it with a number to get a condition.
struct count {
  std::string group;
  std::string zone = "hand";
};

inline std::string to_string(const count& shown) {
  return detail::spell(shown.group) +
         (detail::fold(shown.zone) == "hand" ? "" : " in " + detail::spell(shown.zone));
}

class condition;

namespace detail {

inline constexpr std::int64_t no_bound = INT32_MAX;

struct condition_node {
  enum class kind { range, all, any, negation, each, callable };
  kind form;
  std::vector<count> counts = {};
  std::int64_t low = 0, high = 0;
  std::vector<std::shared_ptr<const condition_node>> parts = {};
  std::function<bool(std::span<const int>)> test = nullptr;
  int depth = 0;
  std::size_t size = 1; // in nodes, were shared parts written out
};

inline constexpr std::size_t largest_condition = 10'000;

inline std::string describe_range(const condition_node& node) {
  std::string subject = to_string(node.counts.front());
  if (node.high >= no_bound) return node.low == 1 ? subject : concat(subject, " >= ", node.low);
  if (node.high < 0) return subject + " < 0";
  if (node.low == node.high) return concat(subject, " = ", node.low);
  return node.low == 0 ? concat(subject, " <= ", node.high)
                       : concat(subject, " = ", node.low, "..", node.high);
}

inline std::string describe(const condition_node& node) {
  using kind = condition_node::kind;
  if (node.form == kind::range) return describe_range(node);
  if (node.form == kind::each || node.form == kind::callable)
    return concat(node.form == kind::each ? "each(" : "<callable>(", join(node.counts, ", "), ')');
  std::vector<std::string> parts;
  for (const auto& part : node.parts)
    parts.push_back(part->form == kind::all || part->form == kind::any ? concat('(', describe(*part), ')')
                                                                       : describe(*part));
  return node.form == kind::negation ? "not " + parts.front()
                                     : join(parts, node.form == kind::all ? " and " : " or ");
}

} // namespace detail

/// Something that is true or false of where the cards are. Combine with `&&`, `||` and `!`.
class condition {
public:
  /// For the library's own use. Users start from `has`, `count`, `each` or `where`.
  explicit condition(detail::condition_node node) {
    node.size = 1 + node.counts.size();
    for (const auto& part : node.parts) {
      node.depth = (std::max)(node.depth, part->depth + 1);
      node.size += part->size;
    }
    detail::require_range("the nesting of a condition", node.depth, 0, detail::deepest_nesting);
    detail::require_range("the size of a condition", static_cast<std::int64_t>(node.size), 0,
                          detail::largest_condition);
    node_ = std::make_shared<const detail::condition_node>(std::move(node));
  }

  // Declaring the copies rules out a move, which would leave an empty condition behind.
  condition(const condition&) = default;
  condition& operator=(const condition&) = default;

  friend condition operator&&(const condition& a, const condition& b) { return joined(kind::all, a, b); }
  friend condition operator||(const condition& a, const condition& b) { return joined(kind::any, a, b); }
  friend condition operator!(const condition& a) {
    return condition({.form = kind::negation, .parts = {a.node_}});
  }

  /// In the question language.
  friend std::string to_string(const condition& shown) { return detail::describe(*shown.node_); }

  /// For the library's own use.
  [[nodiscard]] const detail::condition_node& node() const { return *node_; }

private:
  using kind = detail::condition_node::kind;

  static condition joined(kind form, const condition& a, const condition& b) {
    detail::condition_node node{form};
    for (const auto& side : {a.node_, b.node_}) {
      if (side->form == form)
        node.parts.insert(node.parts.end(), side->parts.begin(), side->parts.end());
      else
        node.parts.push_back(side);
    }
    return condition(std::move(node));
  }

  std::shared_ptr<const detail::condition_node> node_;
};

namespace detail {
inline void require_ascending(int low, int high) {
  if (low > high) throw bad_input(concat("the range ", low, "..", high, " runs backwards"));
}

inline condition in_range(const count& counted, std::int64_t low, std::int64_t high) {
  return condition({condition_node::kind::range, {counted}, (std::max)(low, std::int64_t{0}), high});
}
} // namespace detail

/// Both ends count.
inline condition between(const count& counted, int low, int high) {
  detail::require_ascending(low, high);
  return detail::in_range(counted, low, high);
}

inline condition operator>=(const count& counted, int n) {
  return detail::in_range(counted, n, detail::no_bound);
}
inline condition operator>(const count& counted, int n) {
  return detail::in_range(counted, std::int64_t{n} + 1, detail::no_bound);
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

/// A different card in hand for each group. With `&&`, one card may serve for two.
inline condition each(const std::vector<std::string>& groups) {
  if (groups.empty()) throw bad_input("each needs at least one group");
  detail::condition_node node{detail::condition_node::kind::each};
  for (const std::string& group : groups) node.counts.push_back({group});
  return condition(std::move(node));
}

// Without this, each({"a", "b"}) would also read as a range between two pointers.
inline condition each(std::initializer_list<std::string> groups) {
  return each(std::vector<std::string>(groups));
}

/// Any test of some counts, which it is given in that order.
inline condition where(std::vector<count> counts, std::function<bool(std::span<const int>)> test) {
  if (!test) throw bad_input("where needs a test to call");
  return condition(
      {.form = detail::condition_node::kind::callable, .counts = std::move(counts), .test = std::move(test)});
}

} // namespace exodds::deck
