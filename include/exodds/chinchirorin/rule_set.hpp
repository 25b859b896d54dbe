#pragma once

// A rule set as plain data. `rules.hpp` adds the presets and the checks.

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/small_rational.hpp>

#include <array>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <ostream>
#include <utility>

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

  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const by_score& values) {
    const char* before = "{";
    for (const score result : all_scores)
      out << std::exchange(before, ", ") << result << ": " << values[result];
    return out << '}';
  }

private:
  std::array<T, all_scores.size()> values_{};
};

struct turn_rules {
  std::optional<int> throws = 1; ///< Or `unlimited`.
  small_rational spill = 0;      ///< The chance on each throw.
  friend constexpr bool operator==(const turn_rules&, const turn_rules&) = default;
  EXODDS_PRINTS_FIELDS(turn_rules, throws, spill)
};

enum class game_form { banker, pot };
EXODDS_PRINTS_ENUMERATORS(game_form, banker, pot)
/// Whether a hand ends the round before hands are compared.
enum class at_once { no, wins, loses };
EXODDS_PRINTS_ENUMERATORS(at_once, no, wins, loses)
/// `split` is for pots; `push` and `banker` are for rounds against a banker.
enum class tie_rule { push, banker, replay, split };
EXODDS_PRINTS_ENUMERATORS(tie_rule, push, banker, replay, split)
/// How the winner's and the loser's multipliers combine when neither is 1.
enum class combine_rule { larger, product };
EXODDS_PRINTS_ENUMERATORS(combine_rule, larger, product)

namespace detail {

constexpr by_score<int> usual_strength() {
  by_score<int> strength(0);
  for (const score result : all_scores) strength[result] = static_cast<int>(hand_of(result));
  return strength;
}

/// Triples rank by their face, and 4-5-6 beats them all.
constexpr by_score<int> ceelo_pot_strength() {
  by_score<int> strength = usual_strength();
  int next = strength[score::point6];
  for (const score result : {score::pinzoro, score::triple2, score::triple3, score::triple4, score::triple5,
                             score::triple6, score::shigoro})
    strength[result] = ++next;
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
  EXODDS_PRINTS_FIELDS(rules, game, turn, strength, pay_win, pay_loss, combine, banker_at_once,
                       player_at_once, ties)
};

} // namespace exodds::chinchirorin
