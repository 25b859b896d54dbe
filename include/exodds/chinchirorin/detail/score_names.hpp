#pragma once

// Sets of scores, and their order of strength, as text.

#include <exodds/chinchirorin/rule_set.hpp>
#include <exodds/text/names.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::chinchirorin::detail {

/// `triple` is 222 to 666, and `none` includes the spill.
inline std::vector<score> scores_named(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> other_names{
      {{"pinzoro", "111"},
       {"ピンゾロ", "111"},
       {"zorome", "triple"},
       {"arashi", "triple"},
       {"ゾロ目", "triple"},
       {"shigoro", "456"},
       {"シゴロ", "456"},
       {"menashi", "none"},
       {"目なし", "none"},
       {"hifumi", "123"},
       {"ヒフミ", "123"},
       {"shonben", "spill"}}};
  std::string name = fold(text);
  std::vector<std::string> known{"all", "triple"};
  for (const auto& [other, id] : other_names) {
    if (name == other) name = id;
    known.emplace_back(other);
  }
  std::vector<score> named;
  for (const score result : all_scores) {
    if (name == "all" || name == to_string(result) || name == to_string(hand_of(result)))
      named.push_back(result);
    known.push_back(to_string(result));
  }
  if (named.empty()) throw unknown_name("hand", text, known);
  return named;
}

inline std::vector<std::string> shortest_names(const std::vector<score>& scores) {
  const auto count_of = [&](hand held) {
    return std::count_if(scores.begin(), scores.end(), [&](score result) { return hand_of(result) == held; });
  };
  std::vector<std::string> names;
  for (const score result : scores) {
    const hand held = hand_of(result);
    const bool whole =
        (held == hand::triple && count_of(held) == 5) || (held == hand::none && count_of(held) == 2);
    const std::string name = whole ? to_string(held) : to_string(result);
    if (names.empty() || names.back() != name) names.push_back(name);
  }
  return names;
}

/// The scores of each strength, strongest first.
inline std::vector<std::vector<score>> by_strength(const by_score<int>& strength) {
  std::map<int, std::vector<score>, std::greater<>> levels;
  for (const score result : all_scores) levels[strength[result]].push_back(result);
  std::vector<std::vector<score>> tiers;
  tiers.reserve(levels.size());
  for (auto& level : levels) tiers.push_back(std::move(level.second));
  return tiers;
}

inline std::string write_order(const by_score<int>& strength) {
  std::vector<std::string> tiers;
  for (const std::vector<score>& equals : by_strength(strength))
    tiers.push_back(join(shortest_names(equals), "="));
  return join(tiers, ">");
}

inline by_score<int> read_order(std::string_view text) {
  if (text.find_first_of(">=") == std::string_view::npos) {
    constexpr std::array<std::string_view, 3> names{"usual", "ranked-triples", "ceelo-pot"};
    const std::size_t which = find_name("order", text, names);
    if (which != 1) return which == 0 ? usual_strength() : ceelo_pot_strength();
    text = "111>666>555>444>333>222>456>6>5>4>3>2>1>none>123";
  }
  constexpr int not_listed = -1;
  by_score<int> strength(not_listed);
  const std::vector<std::string_view> tiers = split(text, ">");
  for (std::size_t i = 0; i < tiers.size(); ++i) {
    for (const std::string_view name : split(tiers[i], "=")) {
      std::vector<score> named = scores_named(name);
      if (named.front() == score::none) named.pop_back(); // the spill may have a place of its own
      for (const score result : named) {
        if (strength[result] != not_listed) throw bad_input(concat("the hand ", result, " is listed twice"));
        strength[result] = static_cast<int>(tiers.size() - 1 - i);
      }
    }
  }
  if (strength[score::spill] == not_listed) strength[score::spill] = strength[score::none];
  for (const score result : all_scores)
    if (strength[result] == not_listed) throw bad_input(concat("the hand ", result, " is missing"));
  return strength;
}

} // namespace exodds::chinchirorin::detail
