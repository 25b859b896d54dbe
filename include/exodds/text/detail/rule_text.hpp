#pragma once

// A game's table of rules as text, and back. Beside each kind of value, the game defines
// `read_value(kind, value, text)` and `write_value(kind, value)`.

#include <exodds/core/detail/rule_table.hpp>
#include <exodds/text/context.hpp>
#include <exodds/text/names.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace exodds::detail {

template <std::size_t Count, class Enum>
void read_value(const enum_kind<Count>& kind, Enum& value, std::string_view text) {
  value = static_cast<Enum>(find_name("value", text, kind.names));
}

template <std::size_t Count, class Enum>
std::string write_value(const enum_kind<Count>& kind, Enum value) {
  return std::string(kind.names.at(static_cast<std::size_t>(value)));
}

template <class Table>
std::vector<rule_option> list_options(const Table& table) {
  return std::apply([](const auto&... rows) { return std::vector<rule_option>{rows.option...}; }, table);
}

template <class Table, class Rules>
std::vector<setting> write_rules(const Table& table, const Rules& rules) {
  std::vector<setting> settings;
  const auto write = [&]<class Kind, class... Fields>(const rule<Kind, Fields...>& row) {
    if constexpr (sizeof...(Fields) == 1)
      settings.push_back({std::string(row.option.name), write_value(row.kind, Fields::of(rules)...)});
  };
  std::apply([&](const auto&... rows) { (write(rows), ...); }, table);
  return settings;
}

template <class Table, class Rules>
void read_rule(const Table& table, Rules& rules, const setting& changed) {
  std::vector<std::string_view> names;
  for (const rule_option& option : list_options(table)) names.push_back(option.name);
  const std::string_view name = names[find_name("rule", changed.name, names)];
  const auto read_if_named = [&]<class Kind, class... Fields>(const rule<Kind, Fields...>& row) {
    if (row.option.name == name) (read_value(row.kind, Fields::of(rules), changed.value), ...);
  };
  in_context(name, [&] { std::apply([&](const auto&... rows) { (read_if_named(rows), ...); }, table); });
}

} // namespace exodds::detail
