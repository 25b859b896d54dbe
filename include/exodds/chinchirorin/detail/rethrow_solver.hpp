#pragma once

// Free rethrows as a decision problem for `best_play`.
//
// A position is the banker's hand, the throws left and the player's last throw. Backward induction gives the
// best choice in each, and the payoff under that policy is then built up from the last throw to the first.
// Cost: linear in the throws, on fractions whose length grows with them.

#include <exodds/chinchirorin/round.hpp>
#include <exodds/counting/decision.hpp>

#include <compare>
#include <utility>
#include <vector>

namespace exodds::chinchirorin::detail {

class rethrow_solver {
public:
  rethrow_solver(const rules& in_force, const matchup& sides, const work_meter& meter)
      : rules_(&in_force), banker_(turn_score(sides.banker, in_force.turn, meter)),
        one_throw_(turn_score(sides.player, {.throws = 1, .spill = in_force.turn.spill}, meter)),
        throws_(*in_force.turn.throws), meter_(meter) {}

  /// Finds the best policy if a tie is worth `tie_value`.
  void solve(const rational& tie_value) {
    const auto first_throw = [&](score banker) { return throw_from({banker, throws_, score::none}); };
    const auto options_at = [&](const position& now) {
      if (now.throws_left == before_the_round)
        return std::vector<option>{{action::throw_again, 0, banker_.and_then(first_throw, meter_)}};
      const rational payoff = settle_valid(*rules_, now.banker, now.thrown).payoff;
      std::vector<option> options{{action::keep, payoff == 0 ? tie_value : payoff}};
      if (may_choose(now)) options.push_back({action::throw_again, 0, throw_from(now)});
      return options;
    };
    best_ = best_play(position{score::none, before_the_round, score::none}, options_at, meter_);
  }

  /// Calls `visit(banker, throws_left, scores_to_keep)` wherever the player has a choice.
  template <class Visit>
  void for_each_choice(Visit visit) const {
    for (const score banker : all_scores) {
      if (banker_.weight(banker) == 0 || rules_->banker_at_once[banker] != at_once::no) continue;
      for (int left = throws_ - 1; left > 0; --left) {
        std::vector<score> kept;
        for (const score thrown : all_scores) {
          const position now{banker, left, thrown};
          if (one_throw_.weight(thrown) != 0 && may_choose(now) && keeps(now)) kept.push_back(thrown);
        }
        visit(banker, left, std::move(kept));
        if (!can_go_on(banker, left)) break;
      }
    }
  }

  /// For a player who follows the policy.
  [[nodiscard]] distribution<rational> payoff() const {
    const auto payoff_against = [&](score banker) {
      distribution<score> last = one_throw_;
      for (int left = 1; left < throws_ && can_go_on(banker, left); ++left)
        last = one_throw_.and_then(
            [&](score thrown) {
              return keeps({banker, left, thrown}) ? certain(thrown) : last;
            },
            meter_);
      return last.transform(
          [&](score thrown) { return rational(settle_valid(*rules_, banker, thrown).payoff); }, meter_);
    };
    return after_replays(*rules_, banker_.and_then(payoff_against, meter_));
  }

private:
  enum class action { keep, throw_again };
  struct position {
    score banker;
    int throws_left;
    score thrown;
    auto operator<=>(const position&) const = default;
  };
  using option = choice<action, position>;
  static constexpr int before_the_round = -1;

  [[nodiscard]] bool keeps(const position& now) const {
    return best_.decisions.at(now).action == action::keep;
  }

  [[nodiscard]] bool may_choose(const position& now) const {
    return now.throws_left > 0 && now.thrown != score::hifumi && now.thrown != score::spill &&
           rules_->banker_at_once[now.banker] == at_once::no;
  }

  [[nodiscard]] bool can_go_on(score banker, int left) const {
    return one_throw_.chance([&](score thrown) { return may_choose({banker, left, thrown}); }) != 0;
  }

  [[nodiscard]] distribution<position> throw_from(const position& now) const {
    return one_throw_.transform(
        [&](score thrown) {
          return position{now.banker, now.throws_left - 1, thrown};
        },
        meter_);
  }

  const rules* rules_;
  distribution<score> banker_;
  distribution<score> one_throw_;
  int throws_;
  work_meter meter_;
  best_policy<action, position> best_;
};

} // namespace exodds::chinchirorin::detail
