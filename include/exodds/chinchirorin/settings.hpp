#pragma once

// Rules as text, and back.

#include <exodds/chinchirorin/rules.hpp>
#include <exodds/core/setting.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace exodds::chinchirorin {

/// Scores that are equal in strength.
struct tier {
  std::string name;
  std::vector<score> scores;
};

namespace detail {

inline constexpr std::array<std::string_view, 2> game_names{"banker", "pot"};
inline constexpr std::array<std::string_view, 2> combine_names{"larger", "product"};
inline constexpr std::array<std::string_view, 3> at_once_names{"no", "wins", "loses"};
inline constexpr std::array<std::string_view, 4> tie_names{"push", "banker", "replay", "split"};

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

/// `all=1,111=5,triple=3`: later entries win.
template <class T, class Write>
std::string write_by_score(const by_score<T>& values, T usual, Write write) {
  std::string text = "all=" + write(usual);
  by_score<T> so_far(usual);
  for (const score result : all_scores) {
    if (so_far[result] == values[result]) continue;
    const std::vector<score> family = scores_named(to_string(hand_of(result)));
    const bool alike = std::all_of(family.begin(), family.end(),
                                   [&](score other) { return values[other] == values[result]; });
    const std::string name = alike ? to_string(hand_of(result)) : to_string(result);
    for (const score covered : scores_named(name)) so_far[covered] = values[result];
    text += concat(',', name, '=', write(values[result]));
  }
  return text;
}

template <class T, class Read>
void read_by_score(by_score<T>& values, std::string_view text, Read read) {
  for (const std::string_view entry : split(text, ",")) {
    const std::vector<std::string_view> sides = split(entry, "=");
    if (sides.size() != 2) throw bad_input(quote(entry) + " is not of the form HAND=VALUE");
    for (const score result : scores_named(sides[0])) values[result] = read(sides[1]);
  }
}

inline by_score<int> read_order(std::string_view text) {
  if (text.find_first_of(">=") == std::string_view::npos) {
    constexpr std::array<std::string_view, 3> names{"usual", "ranked-triples", "ceelo-pot"};
    const std::size_t which = find_name("order", text, names);
    if (which != 1) return which == 0 ? basic.strength : ceelo_pot.strength;
    text = "111>666>555>444>333>222>456>6>5>4>3>2>1>none>123";
  }
  by_score<int> strength(-1);
  const std::vector<std::string_view> tiers = split(text, ">");
  for (std::size_t i = 0; i < tiers.size(); ++i) {
    for (const std::string_view name : split(tiers[i], "=")) {
      std::vector<score> named = scores_named(name);
      if (named.front() == score::none) named.pop_back();
      for (const score result : named) {
        if (strength[result] >= 0) throw bad_input(concat("the hand ", result, " is listed twice"));
        strength[result] = static_cast<int>(tiers.size() - 1 - i);
      }
    }
  }
  if (strength[score::spill] < 0) strength[score::spill] = strength[score::none];
  for (const score result : all_scores)
    if (strength[result] < 0) throw bad_input(concat("the hand ", result, " is missing"));
  return strength;
}

} // namespace detail

/// The scores in order of strength under `in_force`, strongest first.
inline std::vector<tier> ranking(const rules& in_force) {
  std::map<int, std::vector<score>, std::greater<>> by_strength;
  for (const score result : all_scores) by_strength[in_force.strength[result]].push_back(result);
  std::vector<tier> tiers;
  tiers.reserve(by_strength.size());
  for (const auto& [strength, scores] : by_strength)
    tiers.push_back({detail::join(detail::shortest_names(scores), "="), scores});
  return tiers;
}

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
inline std::vector<setting> settings(const rules& shown) {
  const auto name_of = [](const auto& names, auto value) {
    return std::string(names.at(static_cast<std::size_t>(value)));
  };
  const auto pay = [](small_rational value) { return to_string(value); };
  const auto early = [&](at_once value) { return name_of(detail::at_once_names, value); };
  std::vector<std::string> order;
  for (const tier& equals : ranking(shown)) order.push_back(equals.name);
  return {{"game", name_of(detail::game_names, shown.game)},
          {"throws", shown.turn.throws ? std::to_string(*shown.turn.throws) : "unlimited"},
          {"spill", to_string(shown.turn.spill)},
          {"order", detail::join(order, ">")},
          {"pay-win", detail::write_by_score(shown.pay_win, small_rational{1}, pay)},
          {"pay-loss", detail::write_by_score(shown.pay_loss, small_rational{1}, pay)},
          {"combine", name_of(detail::combine_names, shown.combine)},
          {"banker-at-once", detail::write_by_score(shown.banker_at_once, at_once::no, early)},
          {"player-at-once", detail::write_by_score(shown.player_at_once, at_once::no, early)},
          {"ties", name_of(detail::tie_names, shown.ties)}};
}

/// `start` with one rule changed. The names are those of `settings`, and `pay` for both multipliers.
[[nodiscard]] inline rules change(rules start, const setting& made) {
  const std::string& name = made.name;
  const std::string_view text = made.value;
  std::vector<std::string> names{"pay"};
  for (const setting& known : settings(basic)) names.push_back(known.name);
  if (std::find(names.begin(), names.end(), name) == names.end())
    throw detail::unknown_name("rule", name, names);

  const auto number = [](std::string_view value) { return small_rational(parse_rational(value)); };
  const auto early = [](std::string_view value) {
    return static_cast<at_once>(detail::find_name("value", value, detail::at_once_names));
  };
  detail::in_context(name, [&] {
    if (name == "game")
      start.game = static_cast<game_form>(detail::find_name("value", text, detail::game_names));
    if (name == "throws")
      start.turn.throws = detail::fold(text) == "unlimited" ? unlimited : narrow<int>(parse_integer(text));
    if (name == "spill") start.turn.spill = number(text);
    if (name == "order") start.strength = detail::read_order(text);
    if (name == "pay" || name == "pay-win") detail::read_by_score(start.pay_win, text, number);
    if (name == "pay" || name == "pay-loss") detail::read_by_score(start.pay_loss, text, number);
    if (name == "combine")
      start.combine = static_cast<combine_rule>(detail::find_name("value", text, detail::combine_names));
    if (name == "banker-at-once") detail::read_by_score(start.banker_at_once, text, early);
    if (name == "player-at-once") detail::read_by_score(start.player_at_once, text, early);
    if (name == "ties")
      start.ties = static_cast<tie_rule>(detail::find_name("value", text, detail::tie_names));
  });
  return start;
}

/// A rules file that the program loads with `--config`.
inline std::string to_string(const rules& shown) { return detail::to_toml(settings(shown)); }

} // namespace exodds::chinchirorin
