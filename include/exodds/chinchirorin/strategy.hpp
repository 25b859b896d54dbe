#pragma once

// Free rethrows: the player sees the banker's hand and, while throws remain, may throw again after anything
// but 1-2-3 or a spill.

#include <exodds/chinchirorin/round.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/counting/decision.hpp>

#include <compare>
#include <vector>

namespace exodds::chinchirorin {

/// What to keep against one hand of the banker's. Anything else that may be thrown again should be.
struct advice {
  score banker;
  int throws_left;
  std::vector<score> keep; ///< Strongest first.
};

struct strategy {
  std::vector<advice> policy; ///< For each hand of the banker's that does not settle at once.
  round_result result;        ///< For a player who follows it.
};

namespace detail {

// A template only so that it is not compiled for those who never call it.
template <class Rules>
class rethrow_solver {
public:
  rethrow_solver(const Rules& in_force, const matchup& sides, const budget& limits)
      : rules_(&in_force), banker_(turn_score(sides.banker, in_force.turn)),
        one_throw_(turn_score(sides.player, {.throws = 1, .spill = in_force.turn.spill})),
        throws_(*in_force.turn.throws), limits_(&limits) {}

  /// The best policy if a tie is worth `tie_value`.
  [[nodiscard]] strategy solve(const rational& tie_value) const {
    const auto first_throw = [&](score banker) { return throw_from({banker, throws_, score::none}); };
    const auto best = best_play(
        position{score::none, before_the_round, score::none},
        [&](const position& now) {
          if (now.throws_left == before_the_round)
            return std::vector<option>{{action::throw_again, 0, banker_.and_then(first_throw)}};
          const rational payoff = settle_valid(*rules_, now.banker, now.shown).payoff;
          std::vector<option> options{{action::keep, payoff == 0 ? tie_value : payoff}};
          if (may_choose(now)) options.push_back({action::throw_again, 0, throw_from(now)});
          return options;
        },
        *limits_);
    const auto keeps = [&](const position& now) { return best.decisions.at(now).action == action::keep; };

    std::vector<advice> policy;
    for (const score banker : all_scores) {
      if (banker_.weight(banker) == 0 || rules_->banker_at_once[banker] != at_once::no) continue;
      for (int left = throws_ - 1; left > 0; --left) {
        advice& row = policy.emplace_back(advice{banker, left, {}});
        for (const score shown : all_scores)
          if (one_throw_.weight(shown) != 0 && may_choose({banker, left, shown}) &&
              keeps({banker, left, shown}))
            row.keep.push_back(shown);
        if (!can_go_on(banker, left)) break;
      }
    }
    const auto payoff_against = [&](score banker) {
      distribution<score> last = one_throw_;
      for (int left = 1; left < throws_ && can_go_on(banker, left); ++left)
        last = one_throw_.and_then([&](score shown) {
          return keeps({banker, left, shown}) ? certain(shown) : last;
        });
      return last.transform(
          [&](score shown) { return rational(settle_valid(*rules_, banker, shown).payoff); });
    };
    return {std::move(policy), summarise(after_replays(*rules_, banker_.and_then(payoff_against)))};
  }

private:
  enum class action { keep, throw_again };
  struct position {
    score banker;
    int throws_left;
    score shown;
    auto operator<=>(const position&) const = default;
  };
  using option = choice<action, position>;
  static constexpr int before_the_round = -1;

  [[nodiscard]] bool may_choose(const position& now) const {
    return now.throws_left > 0 && now.shown != score::hifumi && now.shown != score::spill &&
           rules_->banker_at_once[now.banker] == at_once::no;
  }

  [[nodiscard]] bool can_go_on(score banker, int left) const {
    return one_throw_.chance([&](score shown) { return may_choose({banker, left, shown}); }) != 0;
  }

  [[nodiscard]] distribution<position> throw_from(const position& now) const {
    return one_throw_.transform([&](score shown) {
      return position{now.banker, now.throws_left - 1, shown};
    });
  }

  const Rules* rules_;
  distribution<score> banker_;
  distribution<score> one_throw_;
  int throws_;
  const budget* limits_;
};

} // namespace detail

/// Best play under free rethrows. When keeping and throwing are equally good, the advice is to keep.
template <std::same_as<rules> Rules = rules>
strategy best_strategy(const Rules& in_force, const matchup& sides = {}, const budget& limits = {}) {
  detail::require_banker(in_force);
  if (!in_force.turn.throws) throw bad_input("throws is unlimited, but free rethrows need a limit on throws");
  const detail::rethrow_solver solver(in_force, sides, limits);
  if (in_force.ties != tie_rule::replay) return solver.solve(0);
  // A replayed tie is worth a whole round. Valuing it at the last policy's mean never does worse, and there
  // are finitely many policies.
  rational tie_value = mean(player_round(in_force, sides).payoff);
  for (;;) {
    strategy best = solver.solve(tie_value);
    if (const rational value = mean(best.result.payoff); value != tie_value)
      tie_value = value;
    else
      return best;
  }
}

} // namespace exodds::chinchirorin
