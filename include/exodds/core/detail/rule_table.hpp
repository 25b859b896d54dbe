#pragma once

// A game declares each rule once, as a row of a constexpr tuple: its option, the kind of its value, and its
// field. If some values are not allowed, the kind has a constexpr `require_valid(name, value)`. Reading and
// writing the values is left to `text/detail/rule_text.hpp`, so that a game can ship without that.

#include <exodds/core/setting.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>

namespace exodds::detail {

/// A member, or a member of a member.
template <auto... Path>
struct field {
  template <class Rules>
  static constexpr auto& of(Rules& rules) {
    return (rules.*....*Path);
  }
};

/// A rule with several fields sets them all alike. It is a shorthand for their own rules, so it is only read.
template <class Kind, class... Fields>
struct rule {
  rule_option option;
  Kind kind;

  constexpr rule(rule_option offered, Kind value_kind, Fields... /*fields*/)
      : option(offered), kind(value_kind) {}

  template <class Rules>
  constexpr void require_valid(const Rules& rules) const {
    if constexpr (requires { kind.require_valid(option.name, Fields::of(rules)...); })
      kind.require_valid(option.name, Fields::of(rules)...);
  }
};

/// An enum, by the names of its values in order.
template <std::size_t Count>
struct enum_kind {
  std::array<std::string_view, Count> names;
};

template <class... Names>
constexpr enum_kind<sizeof...(Names)> one_of(Names... names) {
  return {{names...}};
}

template <class Table, class Rules>
constexpr void require_valid_rules(const Table& table, const Rules& rules) {
  std::apply([&](const auto&... rows) { (rows.require_valid(rules), ...); }, table);
}

} // namespace exodds::detail
