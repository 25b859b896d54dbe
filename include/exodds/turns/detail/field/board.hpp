#pragma once

// What is in play in Magic or Yu-Gi-Oh, and what else a turn remembers.

#include <exodds/play/detail/table.hpp>
#include <exodds/turns/detail/magic/mana.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

using mtg::colour_set;
using mtg::mana_run;
using mtg::price;

/// The number of a kind of card, a face or a token.
using kind_id = std::uint16_t;
inline constexpr kind_id no_kind = UINT16_MAX;

/// A place on the board. It stays the same until the board is tidied.
using slot = std::uint16_t;
inline constexpr slot nobody = UINT16_MAX;

/// Where a card goes in the End Phase.
enum class fate : std::uint8_t { stays, discarded, banished };

struct permanent {
  kind_id face; ///< What it is in play,
  kind_id card; ///< and anywhere else. A token and a commander are then nothing.
  std::uint8_t counters = 0;
  std::uint8_t chosen = 0; ///< Its colours, or the purpose for its creature type.
  std::uint8_t bond = 0;   ///< If not 0, it is shared by an Aura and what that enchants.
  std::uint8_t used = 0;   ///< A bit for each of its actions that is spent this turn.
  fate end = fate::stays;
  bool is_tapped = false; ///< In Yu-Gi-Oh, it is face down.
  bool is_new = false, is_exerted = false, is_negated = false;
  bool is_kept = false;   ///< It cannot be given up as a cost.
  bool is_absent = false; ///< It has left, or is one of several that are still entering together.
  bool has_left = false;

  friend auto operator<=>(const permanent&, const permanent&) = default;
};

/// An action that has been set off, and waits for the effect that is running.
struct pending {
  std::uint16_t trigger;
  slot self, target;

  friend bool operator==(const pending&, const pending&) = default;
};

enum class turn_stage : std::uint8_t { upkeep, playing, ending };
enum class combat_stage : std::uint8_t { ahead, attacking, past };

/// What lasts for one turn at most.
struct turn_state {
  slot self = nobody, target = nobody;         ///< `this` and `that`, during an effect.
  kind_id held = no_kind, held_face = no_kind; ///< The card that is being played, until it goes somewhere.
  kind_id last_picked = no_kind;
  std::uint8_t number = 0;
  turn_stage stage = turn_stage::upkeep;
  combat_stage combat = combat_stage::ahead;
  std::uint8_t lands_played = 0, more_lands = 0;
  std::uint8_t repeats = 0;   ///< Left of the `for each` that is running.
  std::uint8_t could_pay = 0; ///< A bit for each `can pay` of the question, once the turn has ended.
  bool is_done = false;       ///< The last step that moves cards moved all that it had to.
  bool has_moved = false, has_drawn = false, are_draws_forbidden = false;

  friend bool operator==(const turn_state&, const turn_state&) = default;
};

struct board {
  std::vector<permanent> at;
  std::vector<mana_run> pool;
  std::vector<pending> waiting;
  turn_state turn;
  std::uint8_t stock = 0; ///< Magic's energy, or the cards in the Extra Deck.
  bool is_lost = false;

  friend bool operator==(const board&, const board&) = default;

  [[nodiscard]] slot size() const { return static_cast<slot>(at.size()); }
  [[nodiscard]] bool has(slot one) const { return one < at.size() && !at[one].is_absent; }

  /// Whether nothing tells it from the one before it.
  [[nodiscard]] bool repeats_another(slot one) const {
    const auto is_named = [&](int place) { return place == turn.self || place == turn.target; };
    return one != 0 && at[one] == at[one - 1U] && !is_named(one) && !is_named(one - 1) && waiting.empty();
  }

  /// Between effects, so that positions that are alike are equal.
  void tidy() {
    turn.self = turn.target = nobody;
    turn.is_done = false;
    std::erase_if(at, [](const permanent& one) { return one.has_left; });
    for (std::size_t one = 1; one < at.size(); ++one)
      for (std::size_t low = one; low > 0 && at[low] < at[low - 1]; --low) std::swap(at[low], at[low - 1]);
  }

  /// Bytes that are equal only for equal boards.
  void write_key(std::vector<std::uint8_t>& key) const {
    const auto write = [&](std::initializer_list<unsigned> numbers) {
      for (const unsigned number : numbers) write_number(number, key);
    };
    const auto flags = [](std::initializer_list<bool> all) {
      unsigned bits = 0;
      for (const bool one : all) bits = 2 * bits + (one ? 1U : 0U);
      return bits;
    };
    const auto place = [](std::uint16_t number) {
      return (number + 1U) & 0xFFFFU;
    }; // so that nobody is short
    write({size(), static_cast<unsigned>(pool.size()), static_cast<unsigned>(waiting.size()),
           place(turn.self), place(turn.target), place(turn.held), place(turn.held_face),
           place(turn.last_picked), static_cast<unsigned>(turn.stage), static_cast<unsigned>(turn.combat),
           turn.number, turn.lands_played, turn.more_lands, turn.repeats, turn.could_pay, stock,
           flags({turn.is_done, turn.has_moved, turn.has_drawn, turn.are_draws_forbidden, is_lost})});
    for (const permanent& one : at)
      write({one.face, place(one.card), one.counters, one.chosen, one.bond, one.used,
             static_cast<unsigned>(one.end),
             flags({one.is_tapped, one.is_new, one.is_exerted, one.is_negated, one.is_kept, one.is_absent,
                    one.has_left})});
    for (const mana_run& run : pool) write({run.colours, run.purpose, static_cast<unsigned>(run.amount)});
    for (const pending& one : waiting) write({one.trigger, place(one.self), place(one.target)});
  }
};

/// Adds to a small count, which refuses to wrap.
inline void raise_count(std::uint8_t& counted, int more) {
  require_range("a count of counters, energy or lands", counted + more, 0, UINT8_MAX);
  counted = static_cast<std::uint8_t>(counted + more);
}

} // namespace exodds::deck::detail::field
