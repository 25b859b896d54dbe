#pragma once

// A game declares each rule once, as a row of a constexpr tuple: its option, its field, and a codec. A codec
// has `read(field, text)`, `write(field)` and, if some values are not allowed, a constexpr `check(name,
// field)`.

#include <exodds/core/detail/require.hpp>
#include <exodds/core/setting.hpp>
#include <exodds/text/context.hpp>
#include <exodds/text/names.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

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
template <class Codec, class... Fields>
struct rule {
  rule_option option;
  Codec codec;

  constexpr rule(rule_option offered, Codec text_form, Fields... /*fields*/)
      : option(offered), codec(text_form) {}

  template <class Rules>
  void read(Rules& rules, std::string_view text) const {
    (codec.read(Fields::of(rules), text), ...);
  }

  template <class Rules>
  void write(const Rules& rules, std::vector<setting>& settings) const {
    if constexpr (sizeof...(Fields) == 1)
      settings.push_back({std::string(option.name), codec.write(Fields::of(rules)...)});
  }

  template <class Rules>
  constexpr void check(const Rules& rules) const {
    if constexpr (requires { codec.check(option.name, Fields::of(rules)...); })
      codec.check(option.name, Fields::of(rules)...);
  }
};

/// An enum, by the names of its values in order.
template <std::size_t Count>
struct enum_codec {
  std::array<std::string_view, Count> names;

  template <class Enum>
  void read(Enum& value, std::string_view text) const {
    value = static_cast<Enum>(find_name("value", text, names));
  }
  template <class Enum>
  [[nodiscard]] std::string write(Enum value) const {
    return std::string(names.at(static_cast<std::size_t>(value)));
  }
};

template <class... Names>
constexpr enum_codec<sizeof...(Names)> one_of(Names... names) {
  return {{names...}};
}

template <class Table>
std::vector<rule_option> list_options(const Table& table) {
  return std::apply([](const auto&... rows) { return std::vector<rule_option>{rows.option...}; }, table);
}

template <class Table, class Rules>
std::vector<setting> write_rules(const Table& table, const Rules& rules) {
  std::vector<setting> settings;
  std::apply([&](const auto&... rows) { (rows.write(rules, settings), ...); }, table);
  return settings;
}

template <class Table, class Rules>
void read_rule(const Table& table, Rules& rules, const setting& changed) {
  std::vector<std::string_view> names;
  for (const rule_option& option : list_options(table)) names.push_back(option.name);
  const std::string_view name = names[find_name("rule", changed.name, names)];
  const auto read_if_named = [&](const auto& row) {
    if (row.option.name == name) in_context(name, [&] { row.read(rules, changed.value); });
  };
  std::apply([&](const auto&... rows) { (read_if_named(rows), ...); }, table);
}

template <class Table, class Rules>
constexpr void check_rules(const Table& table, const Rules& rules) {
  std::apply([&](const auto&... rows) { (rows.check(rules), ...); }, table);
}

} // namespace exodds::detail
