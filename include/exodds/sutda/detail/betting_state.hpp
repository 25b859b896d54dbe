#pragma once

// What both seats know of the betting, and the moves that it allows.

#include <exodds/core/rational.hpp>
#include <exodds/sutda/betting_rules.hpp>

#include <algorithm>
#include <optional>

namespace exodds::sutda::detail {

struct betting_state {
  std::array<rational, 2> paid{1, 1};
  std::size_t seat = 0; ///< To move, or the one that died.
  int round = 1;
  int bets = 0;
  bool first_checked = false;
  enum class stage { betting, died, showdown } now = stage::betting;

  [[nodiscard]] rational owed() const { return paid[1 - seat] - paid[seat]; }

  /// What a size adds on top of the call, if it can be bet here.
  [[nodiscard]] std::optional<rational> amount_of(const betting_rules& in_force, bet_move size) const {
    std::optional<rational> whole = uncut_amount_of(in_force, size);
    if (!whole || !in_force.stack) return whole;
    const rational left = *in_force.stack - paid[1 - seat];
    return left == 0 ? std::nullopt : std::optional((std::min)(*whole, left));
  }

  [[nodiscard]] std::optional<rational> uncut_amount_of(const betting_rules& in_force, bet_move size) const {
    if (bets == in_force.cap || (first_checked && seat == 0 && !in_force.check_raise) ||
        std::find(in_force.sizes.begin(), in_force.sizes.end(), size) == in_force.sizes.end())
      return std::nullopt;
    const rational called_pot = 2 * paid[1 - seat];
    switch (size) {
    case bet_move::pping: return bets == 0 ? std::optional<rational>(1) : std::nullopt;
    case bet_move::ttadang: return bets == 0 ? std::nullopt : std::optional(owed());
    case bet_move::quarter: return called_pot / 4;
    case bet_move::half: return called_pot / 2;
    default: return called_pot;
    }
  }

  /// Sizes that come to one amount are one move, named by the first of them.
  [[nodiscard]] bet_move name_for(const betting_rules& in_force, bet_move move) const {
    const std::optional<rational> amount = amount_of(in_force, move);
    for (const bet_move size : all_sizes)
      if (amount && amount_of(in_force, size) == amount) return size;
    return move;
  }

  [[nodiscard]] std::vector<bet_move> moves(const betting_rules& in_force) const {
    if (now != stage::betting) return {};
    std::vector<bet_move> legal =
        bets == 0 ? std::vector{bet_move::check} : std::vector{bet_move::die, bet_move::call};
    for (const bet_move size : all_sizes)
      if (amount_of(in_force, size) && name_for(in_force, size) == size) legal.push_back(size);
    return legal;
  }

  /// `move` is one of `moves`.
  [[nodiscard]] betting_state after(const betting_rules& in_force, bet_move move) const {
    betting_state next = *this;
    if (move == bet_move::die) {
      next.now = stage::died;
      return next;
    }
    next.paid[seat] = paid[1 - seat] + amount_of(in_force, move).value_or(0);
    if (move == bet_move::call || (move == bet_move::check && first_checked))
      return {.paid = next.paid,
              .round = (std::min)(round + 1, in_force.rounds),
              .now = round == in_force.rounds ? stage::showdown : stage::betting};
    next.seat = 1 - seat;
    next.first_checked = first_checked || move == bet_move::check;
    next.bets += move == bet_move::check ? 0 : 1;
    return next;
  }

  /// The move that takes the last of the seat's stack, if there is one.
  [[nodiscard]] std::optional<bet_move> all_in(const betting_rules& in_force) const {
    for (const bet_move move : moves(in_force))
      if (paid[seat] != in_force.stack && after(in_force, move).paid[seat] == in_force.stack) return move;
    return std::nullopt;
  }

  static constexpr std::array all_sizes{bet_move::pping, bet_move::ttadang, bet_move::quarter, bet_move::half,
                                        bet_move::full};
};

} // namespace exodds::sutda::detail
