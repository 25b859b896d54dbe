#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/detail/tree/condition_forms.hpp>
#include <exodds/deck/parts.hpp>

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
EXODDS_PRINTS_AS_STRING(condition)

namespace detail {
condition in_range(const count& counted, std::int64_t low, std::int64_t high = range_condition::no_bound);
} // namespace detail

/// Both ends count.
condition between(const count& counted, int low, int high);

condition operator>=(const count& counted, int n);
condition operator>(const count& counted, int n);
condition operator<=(const count& counted, int n);
condition operator<(const count& counted, int n);
condition operator==(const count& counted, int n);
condition operator!=(const count& counted, int n);

/// At least one.
condition has(std::string group, std::string zone = "hand");

/// A different card in the zone for each group. With `&&`, one card may serve for two.
condition each(const std::vector<std::string>& groups, const std::string& zone = "hand");

// Without this, each({"a", "b"}) would also read as a range between two pointers.
condition each(std::initializer_list<std::string> groups, const std::string& zone = "hand");

/// With whole turns of Pokémon: on the last turn one of the group is Active, and may use that attack, or with
/// no name any of its own.
condition can_attack(std::string group, std::string attack = "");

/// With whole turns of Magic: one of the group has been paid for and cast, on any turn so far.
condition cast(std::string group);

/// With whole turns of Magic: the mana that is left on the last turn can pay a cost such as `{3}{B}{G}`.
condition can_pay(std::string cost);

/// Any test of some counts, which it is given in that order.
condition where(std::vector<count> counts, std::function<bool(std::span<const int>)> test);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/condition.ipp>
#endif
