#pragma once

// A two-player zero-sum game in sequence form (Koller, Megiddo and von Stengel, 1996).
//
// A spot is all that a seat knows when it moves. A sequence is a seat's own moves so far, named by the last
// of them. A plan gives each sequence the chance that the seat makes those moves, and the expected payoff is
// linear in each seat's plan. So a best reply takes one pass over the leaves and one over the spots.
// Invariant: a spot comes after the spot of its parent sequence.

#include <exodds/core/budget.hpp>
#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/common_denominator.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/work.hpp>
#include <exodds/core/rational.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::detail::games {

inline constexpr std::uint32_t no_moves_yet = 0; ///< The empty sequence.

struct spot {
  std::uint32_t parent;     ///< The sequence that leads here.
  std::uint32_t first, end; ///< The sequences that its moves make.
};

struct leaf {
  std::uint32_t other; ///< The other seat's sequence.
  std::uint32_t kind;  ///< Leaves with the same chance and payoff are of one kind.
};

struct seat_form {
  std::vector<spot> spots = {};
  std::vector<std::vector<leaf>> leaves = {{}}; ///< For each sequence.

  [[nodiscard]] std::size_t sequences() const { return leaves.size(); }
};

/// Fractions as whole numbers over one denominator.
struct scaled_values {
  std::vector<integer> wholes = {};
  integer scale = 1;
};

EXODDS_LAZY scaled_values over_least_denominator(const std::vector<rational>& values,
                                                 const work_meter& meter);

struct sequence_form {
  std::array<seat_form, 2> seats = {};
  scaled_values chances = {}; ///< For each kind of leaf.
  scaled_values gains = {};   ///< The chance times the first seat's payoff.
  std::uint64_t leaf_count = 0;

  EXODDS_LAZY void add_leaf(std::uint32_t first, std::uint32_t second, std::uint32_t kind);
};

/// A weight for each sequence. That of `no_moves_yet` is the denominator.
using plan = std::vector<integer>;

/// The first of a spot's moves with the greatest value.
template <class Number>
std::uint32_t best_move(const spot& at, const std::vector<Number>& values) {
  const auto* best = std::max_element(values.data() + at.first, values.data() + at.end);
  return static_cast<std::uint32_t>(best - values.data());
}

/// Adds to each sequence the best that can follow it.
template <class Number>
std::vector<Number> with_best_sequel(const seat_form& seat, std::vector<Number> values) {
  for (auto at = seat.spots.rbegin(); at != seat.spots.rend(); ++at)
    values[at->parent] += values[best_move(*at, values)];
  return values;
}

/// For each of a seat's sequences, the greatest sum of `amounts` that it can lead to against a plan.
EXODDS_LAZY scaled_values best_totals(const sequence_form& game, std::size_t seat, const plan& opposing,
                                      const scaled_values& amounts, const work_meter& meter);

/// What each of a seat's sequences wins for it against a plan, if it goes on as well as it can.
EXODDS_LAZY scaled_values reply_values(const sequence_form& game, std::size_t seat, const plan& opposing,
                                       const work_meter& meter);

/// What the best reply wins in the whole game.
EXODDS_LAZY rational whole_game(const scaled_values& values);

/// `mix` is the chance of each move at its own spot.
template <class Number>
std::vector<Number> chances_of_sequences(const seat_form& seat, std::vector<Number> mix) {
  mix[no_moves_yet] = 1;
  for (const spot& at : seat.spots)
    for (std::uint32_t move = at.first; move < at.end; ++move) mix[move] *= mix[at.parent];
  return mix;
}

/// Near enough to guide a search, however long the two are.
EXODDS_LAZY double rough_ratio(const integer& part, const integer& whole);

} // namespace exodds::detail::games

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/games/sequence_form.ipp>
#endif
