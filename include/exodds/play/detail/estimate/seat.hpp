#pragma once

#include <exodds/play/detail/estimate/deck_slots.hpp>
#include <exodds/play/detail/estimate/random_stream.hpp>
#include <exodds/play/detail/game.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace exodds::deck::detail {

/// A seat at one game after another. It is all that practice and measuring know of a game, so they are
/// compiled once.
class seat {
public:
  virtual ~seat() = default;

  /// For another thread.
  [[nodiscard]] virtual std::unique_ptr<seat> another() const = 0;
  [[nodiscard]] virtual const game_layout& layout() const = 0;
  [[nodiscard]] virtual fact_counts all_facts() const = 0;

  /// The slots must outlive the game.
  virtual void start(const deck_slots& slots, const random_stream& random) = 0;
  /// The same, but slower, since it keeps what `why_lost` needs.
  virtual void start_to_explain(const deck_slots& slots, const random_stream& random) = 0;
  /// Goes on to the next decision, and gives a list of facts for the position and then one for each move.
  /// Returns false once the game is over.
  virtual bool next_decision(fact_lists& lists) = 0;
  virtual void make(std::size_t move) = 0;

  // Once it is over.

  [[nodiscard]] virtual int score() const = 0;
  /// The part of that much that a lost game has earned.
  [[nodiscard]] virtual int progress(int whole) const = 0;
  /// The game must have been started with `start_to_explain`.
  [[nodiscard]] virtual std::vector<std::string> why_lost() const = 0;
  [[nodiscard]] virtual const table& cards() const = 0;
  /// If not, the game would have gone the same way with those cards changed.
  [[nodiscard]] virtual bool has_met(const slot_changes& changed) const = 0;

  /// Since the last call, in a budget's steps.
  virtual std::uint64_t take_work() = 0;
};

} // namespace exodds::deck::detail
