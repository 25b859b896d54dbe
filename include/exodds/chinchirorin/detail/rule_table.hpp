#pragma once

// Every rule, declared once. A new rule is a field of `rules` and a row of the table at the end.

#include <exodds/chinchirorin/rule_set.hpp>
#include <exodds/core/detail/fail.hpp>
#include <exodds/core/detail/rule_table.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace exodds::chinchirorin::detail {

struct throws_kind {
  static constexpr int most_throws = 1000;

  static constexpr void require_valid(std::string_view name, std::optional<int> throws) {
    require_range(name, throws.value_or(1), 1, most_throws);
  }
};

struct fraction_kind {};

struct chance_kind : fraction_kind {
  static constexpr void require_valid(std::string_view name, small_rational chance) {
    if (chance < 0 || chance > 1)
      fail(std::string(name) + " is " + to_string(chance) + ", but must be from 0 to 1");
  }
};

struct order_kind {};

/// A value for each score, most of which are `usual`.
template <class T, class Kind>
struct by_score_kind {
  T usual;
  Kind each;
};

struct multipliers_kind : by_score_kind<small_rational, fraction_kind> {
  static constexpr int largest_term = 46'340; // the product of two must fit a small_rational

  static constexpr void require_valid(std::string_view name, const by_score<small_rational>& multipliers) {
    for (const score result : all_scores) {
      const small_rational pay = multipliers[result];
      const auto stated = [&] {
        return std::string(name) + " of " + to_string(result) + " is " + to_string(pay);
      };
      if (pay <= 0) fail(stated() + ", but must be above 0");
      if ((std::max)(pay.numerator(), pay.denominator()) > largest_term)
        fail<too_large>(stated() + ", with a term past the limit of " + std::to_string(largest_term));
    }
  }
};

inline constexpr multipliers_kind multipliers{{1, {}}};
inline constexpr by_score_kind<at_once, enum_kind<3>> early_endings{at_once::no,
                                                                    one_of("no", "wins", "loses")};

inline constexpr std::tuple rule_table{
    rule({"game", "banker|pot", "The form of the game"}, one_of("banker", "pot"), field<&rules::game>()),
    rule({"throws", "N|unlimited", "Throws in a turn"}, throws_kind(),
         field<&rules::turn, &turn_rules::throws>()),
    rule({"spill", "P", "The chance that a throw leaves the bowl"}, chance_kind(),
         field<&rules::turn, &turn_rules::spill>()),
    rule({"order", "ORDER",
          "usual, ranked-triples, ceelo-pot, or every hand as in 111>triple>456>6>5>4>3>2>1>none>123"},
         order_kind(), field<&rules::strength>()),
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
