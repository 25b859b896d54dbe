#pragma once

// Counts the ways to deal unordered hands that a filter allows, by a memoised recursion over subsets of
// cards.
//
// For two-card hands this counts the matchings of a graph. The lowest card of a subset is either left undealt
// or put in a hand, so each deal is counted once and few of the 2^20 subsets ever arise. Invariant: the key
// of a subset is canonical, so subsets that differ only by twin cards share one row. Cost: one row for each
// subset met, and one look-up for each hand that its lowest card can join.

#include <exodds/core/detail/interner.hpp>
#include <exodds/sutda/detail/hand_values.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::sutda::detail {

/// A set of deals: those in which no hand is above `top` or is a banned special. Among them some hands are
/// counted as sharing the pot.
struct deal_filter {
  enum class sharing { nobody, top_strength, holders };

  int top;
  unsigned banned; ///< A bit for each `special`.
  sharing shared = sharing::nobody;
  special holder = special::none;

  [[nodiscard]] bool allows(hand_value value) const {
    return value.strength <= top && (banned >> static_cast<unsigned>(value.held) & 1U) == 0;
  }
  [[nodiscard]] bool shares(hand_value value) const {
    return shared == sharing::top_strength ? value.strength == top
                                           : shared == sharing::holders && value.held == holder;
  }
  auto operator<=>(const deal_filter&) const = default;
};

/// Deals by how many opponents share the pot. The most is 413,513,100, for 7 hands from 18 cards.
using deals_by_sharers = std::array<std::uint32_t, 10>;

/// Its rows are kept, so queries share them.
class deal_counter {
public:
  deal_counter(const hand_values& values, const deal_filter& filter)
      : completions_(values.hand_size() == 2 ? 20 : 400) {
    for (const dealt_hand& one : values.all()) {
      if (!filter.allows(one.value)) continue;
      const std::uint32_t last = std::bit_floor(one.dealt.bits());
      std::size_t place = 0;
      for (const card earlier : cards::from_bits(one.dealt.bits() ^ last))
        place = place * 20 + static_cast<std::size_t>(earlier.index());
      (filter.shares(one.value) ? completions_[place].sharing : completions_[place].other) |= last;
    }
  }

  [[nodiscard]] std::size_t stored() const { return counts_.size(); }

  deals_by_sharers count(const hand_values& values, std::uint32_t available, int hands) {
    return counts_[row_of(values, available, hands)];
  }

private:
  /// The cards that complete a hand, given its lower ones.
  struct last_cards {
    std::uint32_t sharing = 0, other = 0;
  };

  std::uint32_t row_of(const hand_values& values, std::uint32_t available, int hands) {
    available = hands == 0 ? 0 : values.canonical(available);
    const std::uint32_t row = keys_.intern(available | static_cast<std::uint32_t>(hands) << 20U);
    if (row < counts_.size()) return row;
    counts_.emplace_back();
    const deals_by_sharers deals = hands == 0 ? deals_by_sharers{1} : work_out(values, available, hands);
    counts_[row] = deals;
    return row;
  }

  deals_by_sharers work_out(const hand_values& values, std::uint32_t available, int hands) {
    require_invariant(std::popcount(available) >= hands * values.hand_size(),
                      "there are cards for every hand");
    const auto lowest = static_cast<std::size_t>(std::countr_zero(available));
    const std::uint32_t rest = available & (available - 1);
    deals_by_sharers deals{};
    if (std::popcount(rest) >= hands * values.hand_size()) deals = count(values, rest, hands);
    const auto complete = [&](last_cards last, std::uint32_t from) {
      const std::uint32_t usable = (last.sharing | last.other) & from;
      const std::uint32_t doubles =
          values.second_twins() & usable & usable << 1U; // either twin leaves the same
      for (std::uint32_t left = usable ^ doubles; left != 0; left &= left - 1) {
        const std::uint32_t taken = left & (0U - left);
        const std::uint32_t ways = (doubles & taken << 1U) == 0 ? 1 : 2;
        const deals_by_sharers& others = counts_[row_of(values, from ^ taken, hands - 1)];
        if ((last.sharing & taken) == 0)
          for (std::size_t k = 0; k < deals.size(); ++k) deals[k] += ways * others[k];
        else
          for (std::size_t k = 1; k < deals.size(); ++k) deals[k] += ways * others[k - 1];
      }
    };
    if (values.hand_size() == 2) complete(completions_[lowest], rest);
    for (std::uint32_t left = rest; values.hand_size() == 3 && left != 0; left &= left - 1)
      complete(completions_[lowest * 20 + static_cast<std::size_t>(std::countr_zero(left))],
               rest ^ (left & (0U - left)));
    return deals;
  }

  std::vector<last_cards> completions_;
  interner<std::uint32_t> keys_;
  std::vector<deals_by_sharers> counts_;
};

} // namespace exodds::sutda::detail
