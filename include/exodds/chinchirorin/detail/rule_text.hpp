#pragma once

// Each kind of rule as text, and back.

#include <exodds/chinchirorin/detail/rule_table.hpp>
#include <exodds/chinchirorin/detail/score_names.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/core/unlimited.hpp>
#include <exodds/text/detail/rule_text.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::chinchirorin::detail {

inline void read_value(throws_kind /*kind*/, std::optional<int>& throws, std::string_view text) {
  throws = fold(text) == "unlimited" ? unlimited : narrow<int>(parse_integer(text));
}
inline std::string write_value(throws_kind /*kind*/, std::optional<int> throws) {
  return throws ? std::to_string(*throws) : "unlimited";
}

inline void read_value(fraction_kind /*kind*/, small_rational& value, std::string_view text) {
  value = small_rational(parse_rational(text));
}
inline std::string write_value(fraction_kind /*kind*/, small_rational value) { return to_string(value); }

inline void read_value(order_kind /*kind*/, by_score<int>& strength, std::string_view text) {
  strength = read_order(text);
}
inline std::string write_value(order_kind /*kind*/, const by_score<int>& strength) {
  return write_order(strength);
}

/// How many scores an entry such as `triple=3` sets.
inline std::size_t breadth_of(std::string_view entry) {
  const std::vector<std::string_view> sides = split(entry, "=");
  if (sides.size() != 2) throw bad_input(quote(entry) + " is not of the form HAND=VALUE");
  return scores_named(sides[0]).size();
}

/// `all=1,111=5,triple=3`. The narrower entry wins wherever it stands, and of two alike the later.
template <class T, class Kind>
void read_value(const by_score_kind<T, Kind>& kind, by_score<T>& values, std::string_view text) {
  std::multimap<std::size_t, std::string_view, std::greater<>> widest_first;
  for (const std::string_view entry : split(text, ",")) widest_first.emplace(breadth_of(entry), entry);
  for (const auto& item : widest_first) {
    const std::vector<std::string_view> sides = split(item.second, "=");
    for (const score result : scores_named(sides[0])) read_value(kind.each, values[result], sides[1]);
  }
}

template <class T, class Kind>
std::string write_value(const by_score_kind<T, Kind>& kind, const by_score<T>& values) {
  std::string text = "all=" + write_value(kind.each, kind.usual);
  by_score<T> written(kind.usual);
  for (const score result : all_scores) {
    if (written[result] == values[result]) continue;
    const std::vector<score> family = scores_named(to_string(hand_of(result)));
    const bool alike = std::all_of(family.begin(), family.end(),
                                   [&](score other) { return values[other] == values[result]; });
    const std::string name = alike ? to_string(hand_of(result)) : to_string(result);
    for (const score covered : scores_named(name)) written[covered] = values[result];
    text += concat(',', name, '=', write_value(kind.each, values[result]));
  }
  return text;
}

} // namespace exodds::chinchirorin::detail
