#pragma once

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/core/small_rational.hpp>
#include <exodds/counting/dice.hpp>

#include <array>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace exodds::chinchirorin {

/// One value for each score.
template <std::regular T>
class by_score {
public:
  constexpr explicit by_score(T each) { values_.fill(each); }
  constexpr T& operator[](score result) { return values_.at(static_cast<std::size_t>(result)); }
  constexpr const T& operator[](score result) const { return values_.at(static_cast<std::size_t>(result)); }

  /// Sets every score that counts as one of `hands`.
  constexpr void set(std::initializer_list<hand> hands, T value) {
    for (const hand held : hands)
      for (const score result : all_scores)
        if (hand_of(result) == held) (*this)[result] = value;
  }

  friend constexpr bool operator==(const by_score&, const by_score&) = default;

private:
  std::array<T, all_scores.size()> values_{};
};

struct turn_rules {
  std::optional<int> throws = 1; ///< Or `unlimited`.
  small_rational spill = 0;      ///< The chance on each throw.
  friend constexpr bool operator==(const turn_rules&, const turn_rules&) = default;
};

enum class game_form { banker, pot };
/// Whether a hand ends the round before hands are compared.
enum class at_once { no, wins, loses };
/// `split` is for pots; `push` and `banker` are for rounds against a banker.
enum class tie_rule { push, banker, replay, split };
/// How the winner's and the loser's multipliers combine when neither is 1.
enum class combine_rule { larger, product };

namespace detail {

inline constexpr int most_throws = 1000;
inline constexpr int most_seats = 20;
inline constexpr int largest_multiplier_term = 46'340; // the product of two must fit a small_rational

constexpr by_score<int> usual_strength() {
  by_score<int> strength(0);
  for (const score result : all_scores) strength[result] = static_cast<int>(hand_of(result));
  return strength;
}

} // namespace detail

/// The defaults are the `basic` rules.
struct rules {
  game_form game = game_form::banker;
  turn_rules turn = {};
  by_score<int> strength = detail::usual_strength(); ///< The greater wins, and equals tie.
  by_score<small_rational> pay_win{1};               ///< What a hand gains when it wins.
  by_score<small_rational> pay_loss{1};              ///< What a hand pays when it loses.
  combine_rule combine = combine_rule::larger;
  by_score<at_once> banker_at_once{at_once::no};
  by_score<at_once> player_at_once{at_once::no};
  tie_rule ties = tie_rule::push;

  friend constexpr bool operator==(const rules&, const rules&) = default;
};

inline constexpr rules basic{};

inline constexpr rules kaiji = [] {
  rules made{.turn = {.throws = 3}};
  made.pay_win.set({hand::pinzoro}, 5);
  made.pay_win.set({hand::triple}, 3);
  made.pay_win.set({hand::shigoro}, 2);
  made.pay_loss.set({hand::hifumi}, 2);
  return made;
}();

inline constexpr rules japanese = [] {
  rules made = kaiji;
  made.banker_at_once.set({hand::pinzoro, hand::triple, hand::shigoro, hand::point6}, at_once::wins);
  made.banker_at_once.set({hand::point1, hand::none, hand::hifumi}, at_once::loses);
  return made;
}();

inline constexpr rules suikoden = [] {
  rules made = kaiji;
  made.pay_win.set({hand::pinzoro}, 1);
  made.pay_loss.set({hand::pinzoro}, 3);
  made.banker_at_once.set({hand::triple, hand::shigoro}, at_once::wins);
  made.banker_at_once.set({hand::pinzoro, hand::hifumi}, at_once::loses);
  made.banker_at_once[score::spill] = at_once::loses;
  made.player_at_once = made.banker_at_once;
  return made;
}();

inline constexpr rules ceelo = [] {
  rules made{.turn = {.throws = unlimited}};
  made.banker_at_once.set({hand::pinzoro, hand::triple, hand::shigoro, hand::point6}, at_once::wins);
  made.banker_at_once.set({hand::point1, hand::hifumi}, at_once::loses);
  made.player_at_once = made.banker_at_once;
  return made;
}();

inline constexpr rules ceelo_pot = [] {
  rules made{.game = game_form::pot, .turn = {.throws = unlimited}, .ties = tie_rule::replay};
  int next = made.strength[score::point6];
  for (const score result : {score::pinzoro, score::triple2, score::triple3, score::triple4, score::triple5,
                             score::triple6, score::shigoro})
    made.strength[result] = ++next;
  return made;
}();

inline constexpr std::array<std::string_view, 6> preset_names{"basic",    "japanese", "kaiji",
                                                              "suikoden", "ceelo",    "ceelo-pot"};

inline rules preset(std::string_view name) {
  return std::array{basic, japanese, kaiji, suikoden, ceelo, ceelo_pot}.at(
      detail::find_name("rules", name, preset_names));
}

constexpr void validate(const turn_rules& checked) {
  detail::require_range("throws", checked.throws.value_or(1), 1, detail::most_throws);
  if (checked.spill < 0 || checked.spill > 1) detail::require_probability("spill", checked.spill);
}

/// Throws `bad_input` or `too_large`, naming the field at fault.
constexpr void validate(const rules& checked) {
  validate(checked.turn);
  const auto check = [](std::string_view field, score result, small_rational pay) {
    if (pay <= 0)
      throw bad_input(detail::concat(field, " of ", result, " is ", pay, ", but must be above 0"));
    if ((std::max)(pay.numerator(), pay.denominator()) > detail::largest_multiplier_term)
      throw too_large(detail::concat(field, " of ", result, " is ", pay, ", with a term past the limit of ",
                                     detail::largest_multiplier_term));
  };
  for (const score result : all_scores) {
    check("pay-win", result, checked.pay_win[result]);
    check("pay-loss", result, checked.pay_loss[result]);
  }
  if (checked.game == game_form::banker && checked.ties == tie_rule::split)
    throw bad_input("ties is split, which needs a pot game; against a banker use push, banker or replay");
  if (checked.game == game_form::pot && checked.ties != tie_rule::replay && checked.ties != tie_rule::split)
    throw bad_input("ties must be replay or split in a pot game");
}

} // namespace exodds::chinchirorin
