#pragma once

// One concrete round against a banker, for a game to ship with. It needs no Boost, exceptions or RTTI.

#include <exodds/chinchirorin/rules.hpp>
#include <exodds/core/detail/printing.hpp>

#include <array>
#include <initializer_list>
#include <span>
#include <string>

namespace exodds::chinchirorin {

enum class reason {
  banker_wins_at_once,
  banker_loses_at_once,
  player_wins_at_once,
  player_loses_at_once,
  stronger_hand,
  weaker_hand,
  push,
  tie_to_banker,
  replay
};

inline std::string to_string(reason why) {
  static constexpr std::array<std::string_view, 9> phrases{
      "the banker wins at once",  "the banker loses at once",      "the player wins at once",
      "the player loses at once", "the player's hand is stronger", "the player's hand is weaker",
      "equal hands push",         "equal hands go to the banker",  "equal hands play again"};
  return std::string(phrases.at(static_cast<std::size_t>(why)));
}
EXODDS_PRINTS_AS_STRING(reason)

struct settlement {
  small_rational payoff; ///< The player's net gain per unit staked.
  reason why;
  friend constexpr bool operator==(const settlement&, const settlement&) = default;
  EXODDS_PRINTS_FIELDS(settlement, payoff, why)
};

namespace detail {

constexpr void require_banker(const rules& in_force) {
  validate(in_force);
  if (in_force.game != game_form::banker) fail("these rules are for a pot game, which has no banker");
}

constexpr small_rational stake_won(const rules& in_force, score winner, score loser) {
  const small_rational won = in_force.pay_win[winner];
  const small_rational lost = in_force.pay_loss[loser];
  return won == 1 || lost == 1 || in_force.combine == combine_rule::product ? won * lost
                                                                            : (std::max)(won, lost);
}

constexpr settlement settle_valid(const rules& in_force, score banker, score player) {
  if (in_force.banker_at_once[banker] == at_once::wins)
    return {-in_force.pay_win[banker], reason::banker_wins_at_once};
  if (in_force.banker_at_once[banker] == at_once::loses)
    return {in_force.pay_loss[banker], reason::banker_loses_at_once};
  if (in_force.player_at_once[player] == at_once::wins)
    return {in_force.pay_win[player], reason::player_wins_at_once};
  if (in_force.player_at_once[player] == at_once::loses)
    return {-in_force.pay_loss[player], reason::player_loses_at_once};
  if (in_force.strength[player] > in_force.strength[banker])
    return {stake_won(in_force, player, banker), reason::stronger_hand};
  if (in_force.strength[player] < in_force.strength[banker])
    return {-stake_won(in_force, banker, player), reason::weaker_hand};
  if (in_force.ties == tie_rule::banker) return {-1, reason::tie_to_banker};
  return {0, in_force.ties == tie_rule::push ? reason::push : reason::replay};
}

constexpr score score_of_turn(const turn_rules& in_force, std::span<const roll> throws,
                              std::string_view whose) {
  score last = score::none;
  int throws_made = 0;
  for (const roll thrown : throws) {
    if (last != score::none || throws_made == in_force.throws)
      fail(std::string(whose) + " throws " + to_string(thrown) + " after the turn has ended");
    last = score_of(thrown);
    ++throws_made;
  }
  if (last == score::none && throws_made != in_force.throws)
    fail(std::string(whose) + "'s turn is not over after " + std::to_string(throws_made) +
         (throws_made == 1 ? " throw" : " throws"));
  return last;
}

} // namespace detail

constexpr settlement settle(const rules& in_force, score banker, score player) {
  detail::require_banker(in_force);
  return detail::settle_valid(in_force, banker, player);
}

/// From each side's throws in order. The player's may be empty when the banker's hand settles at once.
constexpr settlement settle(const rules& in_force, std::span<const roll> banker,
                            std::span<const roll> player) {
  detail::require_banker(in_force);
  const score bankers = detail::score_of_turn(in_force.turn, banker, "the banker");
  const bool skipped = player.empty() && in_force.banker_at_once[bankers] != at_once::no;
  return detail::settle_valid(
      in_force, bankers, skipped ? score::none : detail::score_of_turn(in_force.turn, player, "the player"));
}

constexpr settlement settle(const rules& in_force, std::initializer_list<roll> banker,
                            std::initializer_list<roll> player) {
  return settle(in_force, std::span(banker.begin(), banker.size()), std::span(player.begin(), player.size()));
}

} // namespace exodds::chinchirorin
