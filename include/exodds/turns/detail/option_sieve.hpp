#pragma once

#include <exodds/play/detail/rows.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// Finds the few options of a turn that the cards in hand and in play could offer, without looking at the
/// others.
class option_sieve {
public:
  enum class need { card_in_hand, card_in_play };

  option_sieve(std::size_t options, std::size_t kinds)
      : words_((options + 63) / 64), kinds_(kinds), bits_(words_ * (2 * kinds + 1)) {}

  void add(std::size_t option) { set(option, 2 * kinds_); }
  void add(std::size_t option, need what, std::size_t kind) {
    set(option, what == need::card_in_hand ? kind : kinds_ + kind);
  }

  /// Calls `visit(option)` in order, until it returns true. `for_each_in_play(note)` must call `note(kind)`.
  template <class InPlay, class Visit>
  void for_each(std::span<const cell> hand, const InPlay& for_each_in_play, const Visit& visit) const {
    for (std::size_t word = 0; word < words_; ++word) {
      const std::span<const std::uint64_t> of_word = std::span(bits_).subspan(word * (2 * kinds_ + 1));
      std::uint64_t found = of_word[2 * kinds_];
      for_each_held(hand, [&](std::size_t kind) { found |= of_word[kind]; });
      for_each_in_play([&](std::size_t kind) { found |= of_word[kinds_ + kind]; });
      for (; found != 0; found &= found - 1)
        if (visit(64 * word + static_cast<std::size_t>(std::countr_zero(found)))) return;
    }
  }

private:
  void set(std::size_t option, std::size_t reason) {
    bits_[option / 64 * (2 * kinds_ + 1) + reason] |= std::uint64_t{1} << option % 64;
  }

  std::size_t words_, kinds_;
  std::vector<std::uint64_t>
      bits_; // for each 64 options: by kind in hand, by kind in play, and those that need neither
};

} // namespace exodds::deck::detail
