#pragma once

// Every rule, declared once. A new rule is a field of `rules` and a row of the table at the end.

#include <exodds/chinchirorin/detail/score_names.hpp>
#include <exodds/counting/dice.hpp>
#include <exodds/text/detail/rule_table.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace exodds::chinchirorin::detail {

struct throws_codec {
  static constexpr int most_throws = 1000;

  static void read(std::optional<int>& throws, std::string_view text) {
    throws = fold(text) == "unlimited" ? unlimited : narrow<int>(parse_integer(text));
  }
  static std::string write(std::optional<int> throws) {
    return throws ? std::to_string(*throws) : "unlimited";
  }
  static constexpr void check(std::string_view name, std::optional<int> throws) {
    require_range(name, throws.value_or(1), 1, most_throws);
  }
};

struct fraction_codec {
  static void read(small_rational& value, std::string_view text) {
    value = small_rational(parse_rational(text));
  }
  static std::string write(small_rational value) { return to_string(value); }
};

struct chance_codec : fraction_codec {
  static constexpr void check(std::string_view name, small_rational chance) {
    if (chance < 0 || chance > 1) require_probability(name, chance);
  }
};

struct order_codec {
  static void read(by_score<int>& strength, std::string_view text) { strength = read_order(text); }
  static std::string write(const by_score<int>& strength) { return write_order(strength); }
};

/// How many scores an entry such as `triple=3` sets.
inline std::size_t breadth_of(std::string_view entry) {
  const std::vector<std::string_view> sides = split(entry, "=");
  if (sides.size() != 2) throw bad_input(quote(entry) + " is not of the form HAND=VALUE");
  return scores_named(sides[0]).size();
}

/// `all=1,111=5,triple=3`. The narrower entry wins wherever it stands, and of two alike the later.
template <class T, class Codec>
struct by_score_codec {
  T usual;
  Codec each;

  void read(by_score<T>& values, std::string_view text) const {
    std::multimap<std::size_t, std::string_view, std::greater<>> widest_first;
    for (const std::string_view entry : split(text, ",")) widest_first.emplace(breadth_of(entry), entry);
    for (const auto& item : widest_first) {
      const std::vector<std::string_view> sides = split(item.second, "=");
      for (const score result : scores_named(sides[0])) each.read(values[result], sides[1]);
    }
  }

  [[nodiscard]] std::string write(const by_score<T>& values) const {
    std::string text = "all=" + each.write(usual);
    by_score<T> written(usual);
    for (const score result : all_scores) {
      if (written[result] == values[result]) continue;
      const std::vector<score> family = scores_named(to_string(hand_of(result)));
      const bool alike = std::all_of(family.begin(), family.end(),
                                     [&](score other) { return values[other] == values[result]; });
      const std::string name = alike ? to_string(hand_of(result)) : to_string(result);
      for (const score covered : scores_named(name)) written[covered] = values[result];
      text += concat(',', name, '=', each.write(values[result]));
    }
    return text;
  }
};

struct multipliers_codec : by_score_codec<small_rational, fraction_codec> {
  static constexpr int largest_term = 46'340; // the product of two must fit a small_rational

  static constexpr void check(std::string_view name, const by_score<small_rational>& multipliers) {
    for (const score result : all_scores) {
      const small_rational pay = multipliers[result];
      if (pay <= 0) throw bad_input(concat(name, " of ", result, " is ", pay, ", but must be above 0"));
      if ((std::max)(pay.numerator(), pay.denominator()) > largest_term)
        throw too_large(
            concat(name, " of ", result, " is ", pay, ", with a term past the limit of ", largest_term));
    }
  }
};

inline constexpr multipliers_codec multipliers{{1, {}}};
inline constexpr by_score_codec<at_once, enum_codec<3>> early_endings{at_once::no,
                                                                      one_of("no", "wins", "loses")};

inline constexpr std::tuple rule_table{
    rule({"game", "banker|pot", "The form of the game"}, one_of("banker", "pot"), field<&rules::game>()),
    rule({"throws", "N|unlimited", "Throws in a turn"}, throws_codec(),
         field<&rules::turn, &turn_rules::throws>()),
    rule({"spill", "P", "The chance that a throw leaves the bowl"}, chance_codec(),
         field<&rules::turn, &turn_rules::spill>()),
    rule({"order", "ORDER",
          "usual, ranked-triples, ceelo-pot, or every hand as in 111>triple>456>6>5>4>3>2>1>none>123"},
         order_codec(), field<&rules::strength>()),
    rule({"pay-win", "HAND=X", "A hand's multiplier when it wins", true}, multipliers,
         field<&rules::pay_win>()),
    rule({"pay-loss", "HAND=X", "A hand's multiplier when it loses", true}, multipliers,
         field<&rules::pay_loss>()),
    rule({"pay", "HAND=X", "A hand's multiplier, won or lost", true}, multipliers, field<&rules::pay_win>(),
         field<&rules::pay_loss>()),
    rule({"combine", "larger|product", "When the winner and the loser both have a multiplier"},
         one_of("larger", "product"), field<&rules::combine>()),
    rule({"banker-at-once", "HAND=wins|loses|no", "Hands with which the banker settles at once", true},
         early_endings, field<&rules::banker_at_once>()),
    rule({"player-at-once", "HAND=wins|loses|no", "Hands with which the player settles at once", true},
         early_endings, field<&rules::player_at_once>()),
    rule({"ties", "RULE", "push, banker or replay; in a pot, replay or split"},
         one_of("push", "banker", "replay", "split"), field<&rules::ties>())};

} // namespace exodds::chinchirorin::detail
