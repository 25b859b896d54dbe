#pragma once

// The Pokémon in play, and what else a turn remembers.

#include <exodds/deck/detail/tree/choice_forms.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::deck::detail::ptcg {

inline constexpr std::uint8_t no_card = UINT8_MAX;
inline constexpr std::size_t most_energy_kinds = 16;
inline constexpr int usual_bench = 5, largest_bench = 8, all_prizes = 6;

/// One Pokémon, with the cards that it owns. A card is its kind.
struct in_play {
  std::array<std::uint8_t, 4> line{no_card, no_card, no_card, no_card}; ///< Its top card first.
  std::uint8_t tool = no_card;
  std::array<std::uint8_t, most_energy_kinds>
      attached{};           ///< The copies of each of `rule_book::energy_kinds`.
  std::uint8_t damage = 0;  ///< In counters.
  std::uint8_t used = 0;    ///< A bit for each of its actions, and of its Tool's, that is spent this turn.
  std::uint8_t pending = 0; ///< A bit for each `timing` that has come, and has not been acted on.
  bool is_new = false;      ///< It came into play or evolved this turn.
  bool is_poisoned = false;
  bool is_picked = false; ///< By the `pick` that is running.

  friend std::strong_ordering operator<=>(const in_play&, const in_play&) = default;

  [[nodiscard]] std::uint8_t top() const { return line[0]; }
  [[nodiscard]] int energy_cards() const { return std::accumulate(attached.begin(), attached.end(), 0); }
};

/// In `pending`, the bits that no `timing` needs are for the turn-end effects of a Tool and of two kinds of
/// Energy.
inline constexpr std::uint8_t tool_bit = 0x80, energy_bits = 0x03;

inline std::uint8_t bit_of(timing when) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(when));
}

/// A place on the board. The Active Spot is 0.
using slot = std::uint8_t;
inline constexpr slot active_spot = 0, nobody = UINT8_MAX;

enum class turn_stage : std::uint8_t { playing, ending, ended };

struct board {
  std::array<in_play, largest_bench + 1> at{};
  slot size = 1;                       ///< The Active Spot counts even while it is empty.
  slot self = nobody, target = nobody; ///< `this` and `that`, during an effect.
  std::uint8_t turn = 0;
  turn_stage stage = turn_stage::playing;
  std::uint8_t could_attack = 0; ///< A bit for each attack that the question asks about.
  std::uint8_t prizes_left = all_prizes, opponent_prizes = all_prizes;
  std::uint8_t repeats = 0; ///< Left of the `for each` that is running.
  std::uint8_t picks = 0;   ///< So far, by the `pick` that is running.
  std::uint8_t shifts = 0;  ///< Uses this turn of Abilities that move Energy about.
  bool is_done = false;     ///< This effect has put something in play, or switched.
  bool are_attacks_forbidden = false;
  bool is_lost = false;

  friend bool operator==(const board&, const board&) = default;

  [[nodiscard]] bool has(slot one) const { return one < size && at[one].top() != no_card; }
  [[nodiscard]] int benched() const { return size - 1; }

  /// Whether nothing tells it from one before it on the Bench.
  [[nodiscard]] bool repeats_another(slot one) const {
    if (one == self || one == target) return false;
    for (slot other = active_spot + 1; other < one; ++other)
      if (other != self && other != target && at[other] == at[one]) return true;
    return false;
  }

  slot put(std::size_t kind, bool is_active) {
    const slot place = is_active ? active_spot : size++;
    at[place] = {.is_new = true};
    at[place].line[0] = static_cast<std::uint8_t>(kind);
    return place;
  }

  void evolve(slot one, std::size_t kind) {
    in_play& evolving = at[one];
    std::shift_right(evolving.line.begin(), evolving.line.end(), 1);
    evolving.line[0] = static_cast<std::uint8_t>(kind);
    evolving.used &= 0xF0U; // its Tool's actions stay spent
    evolving.pending = 0;
    evolving.is_new = true;
    evolving.is_poisoned = false;
  }

  void switch_in(slot one) {
    at[active_spot].is_poisoned = false;
    at[active_spot].pending |= bit_of(timing::withdrawn);
    at[one].pending |= bit_of(timing::promoted);
    std::swap(at[active_spot], at[one]);
    for (slot* named : {&self, &target})
      *named = *named == one ? active_spot : *named == active_spot ? one : *named;
    if (!has(one)) remove(one);
  }

  /// Its cards must have been put somewhere.
  void remove(slot one) {
    at[one] = {};
    for (slot* named : {&self, &target}) {
      if (*named == one)
        *named = nobody;
      else if (one != active_spot && *named != nobody && *named > one)
        --*named;
    }
    if (one != active_spot) std::rotate(at.begin() + one, at.begin() + one + 1, at.begin() + size--);
  }

  /// Bytes that are equal only for equal boards.
  void write_key(std::vector<std::uint8_t>& key, std::size_t energy_kinds) const {
    const auto flags = [](bool a, bool b, bool c) {
      return static_cast<std::uint8_t>((a ? 1 : 0) + (b ? 2 : 0) + (c ? 4 : 0));
    };
    key.insert(key.end(),
               {size, self, target, turn, static_cast<std::uint8_t>(stage), could_attack, prizes_left,
                opponent_prizes, repeats, picks, shifts, flags(is_done, are_attacks_forbidden, is_lost)});
    for (slot place = 0; place < size; ++place) {
      const in_play& one = at[place];
      key.insert(key.end(), one.line.begin(), one.line.end());
      key.insert(key.end(), one.attached.begin(),
                 one.attached.begin() + static_cast<std::ptrdiff_t>(energy_kinds));
      key.insert(key.end(), {one.tool, one.damage, one.used, one.pending,
                             flags(one.is_new, one.is_poisoned, one.is_picked)});
    }
  }

  /// Between effects, so that positions that are alike are equal.
  void tidy(slot first_sorted) {
    self = target = nobody;
    is_done = false;
    for (slot one = 0; one < size; ++one) at[one].pending = 0;
    if (!has(active_spot)) first_sorted = 1;
    for (slot one = first_sorted + 1; one < size; ++one)
      for (slot low = one; low > first_sorted && at[low] < at[low - 1U]; --low)
        std::swap(at[low], at[low - 1U]);
  }
};

} // namespace exodds::deck::detail::ptcg
