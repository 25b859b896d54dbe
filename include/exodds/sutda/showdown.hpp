#pragma once

// One concrete table, for a game to ship with. It needs no Boost, exceptions or RTTI.

#include <exodds/core/detail/printing.hpp>
#include <exodds/sutda/rules.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>
#include <span>
#include <string>

namespace exodds::sutda {

/// The special hands, in the order in which they are tried.
enum class special { none, amhaeng_eosa, mung_gusa, ttaengjabi, gusa };

/// How a deal ends for one seat. A draw is one of several tied winners.
enum class ending { lose, redeal, draw, win };

inline std::string to_string(special held, language in = language::english) {
  static constexpr std::array<std::string_view, 5> ids{"none", "amhaeng-eosa", "mung-gusa", "ttaengjabi",
                                                       "gusa"};
  static constexpr std::array<std::string_view, 5> korean{"없음", "암행어사", "멍텅구리 구사", "땡잡이",
                                                          "구사"};
  return std::string((in == language::english ? ids : korean).at(static_cast<std::size_t>(held)));
}
EXODDS_PRINTS_AS_STRING(special)

inline std::string to_string(ending result) {
  static constexpr std::array<std::string_view, 4> names{"lose", "redeal", "draw", "win"};
  return std::string(names.at(static_cast<std::size_t>(result)));
}
EXODDS_PRINTS_AS_STRING(ending)

/// The special hand that two cards make under these rules, if any.
constexpr special special_of(const rules& in_force, cards held) {
  const auto [low, high] = detail::two_cards(held);
  const int months = 100 * low.month() + high.month();
  if (in_force.amhaeng_eosa && months == 407 && (in_force.any_amhaeng_eosa || held == "4Y 7Y"_cards))
    return special::amhaeng_eosa;
  if (in_force.mung_gusa && held == "4Y 9Y"_cards) return special::mung_gusa;
  if (in_force.ttaengjabi && months == 307 && (in_force.any_ttaengjabi || held == "3G 7Y"_cards))
    return special::ttaengjabi;
  return in_force.gusa && months == 409 ? special::gusa : special::none;
}

struct showdown_result {
  special decided_by; ///< `none` when the best plain hand wins.
  unsigned winners;   ///< Bit i is seat i. No bits for a redeal.

  [[nodiscard]] constexpr bool redeal() const { return winners == 0; }

  [[nodiscard]] constexpr ending of(std::size_t seat) const {
    if (redeal()) return ending::redeal;
    if (seat >= 10 || (winners >> seat & 1U) == 0) return ending::lose;
    return std::has_single_bit(winners) ? ending::win : ending::draw;
  }

  friend constexpr bool operator==(const showdown_result&, const showdown_result&) = default;
};

/// `a win for seat 2 by ttaengjabi`, where seats count from 0.
inline std::string to_string(const showdown_result& result) {
  std::string text = result.redeal()                       ? "a redeal"
                     : std::has_single_bit(result.winners) ? "a win for seat"
                                                           : "a draw for seats";
  for (unsigned left = result.winners; left != 0; left &= left - 1)
    text += (left == result.winners ? " " : ", ") + std::to_string(std::countr_zero(left));
  return result.decided_by == special::none ? text : text + " by " + to_string(result.decided_by);
}
EXODDS_PRINTS_AS_STRING(showdown_result)

namespace detail {

/// Strengths go in twos, which leaves room for 1G 8G above 1G 3G.
constexpr int strength_of(hand held) { return 2 * static_cast<int>(held); }

constexpr hand hand_at(int strength) { return static_cast<hand>(strength / 2); }

constexpr int strength_of(const rules& in_force, cards held) {
  return strength_of(classify(held)) + (in_force.rank_gwang && held == "1G 8G"_cards ? 1 : 0);
}

/// A special hand applies when the best plain strength at the table is from `low` to `high`.
struct special_rule {
  special held;
  hand plain;
  int low, high;
  bool redeals;
};

constexpr std::array<special_rule, 4> special_rules(const rules& in_force) {
  return {
      {{special::amhaeng_eosa, hand::kkeut1, strength_of(hand::gwang_ttaeng),
        strength_of(hand::gwang_ttaeng) + 1, false},
       {special::mung_gusa, hand::kkeut3, 0, strength_of(ttaeng_of(in_force.mung_gusa_limit)), true},
       {special::ttaengjabi, hand::mangtong, strength_of(hand::ttaeng1), strength_of(hand::ttaeng9), false},
       {special::gusa, hand::kkeut3, 0, strength_of(hand::alli), true}}};
}

} // namespace detail

/// Settles a whole table of 2 to 10 seats, given the two cards that each plays.
constexpr showdown_result showdown(const rules& in_force, std::span<const cards> seats) {
  validate(in_force);
  detail::require_range("the number of seats", static_cast<std::int64_t>(seats.size()), 2, 10);
  cards seen;
  int top = 0;
  for (const cards held : seats) {
    seen = seen + held;
    top = (std::max)(top, detail::strength_of(in_force, held));
  }
  const auto seats_where = [&](auto holds) {
    unsigned found = 0;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) found |= (holds(seats[seat]) ? 1U : 0U) << seat;
    return found;
  };
  for (const detail::special_rule& rule : detail::special_rules(in_force)) {
    if (top < rule.low || top > rule.high) continue;
    const unsigned holders = seats_where([&](cards held) { return special_of(in_force, held) == rule.held; });
    if (holders != 0) return {rule.held, rule.redeals ? 0 : holders};
  }
  return {special::none, seats_where([&](cards held) { return detail::strength_of(in_force, held) == top; })};
}

constexpr showdown_result showdown(const rules& in_force, std::initializer_list<cards> seats) {
  return showdown(in_force, std::span(seats.begin(), seats.size()));
}

/// What each other seat pays the winner on top of the pot. A draw or a redeal pays nothing.
constexpr small_rational bonus_owed(const rules& in_force, std::span<const cards> seats) {
  const unsigned winners = showdown(in_force, seats).winners;
  if (!std::has_single_bit(winners)) return 0;
  return in_force.bonus[classify(seats[static_cast<std::size_t>(std::countr_zero(winners))])];
}

} // namespace exodds::sutda
