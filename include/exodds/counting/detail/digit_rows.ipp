#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/wide_lanes.hpp>
#include <exodds/counting/detail/digit_rows.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace exodds::detail {

inline constexpr std::uint64_t digit_mask = (std::uint64_t{1} << digit_bits) - 1;

inline bool add_up_portably(std::span<const digit_sum> sums, const digit_term* terms, const digit_block* from,
                            digit_block* to, std::size_t length) {
  std::uint32_t top = 0;
  for (const digit_sum& sum : sums) {
    std::uint64_t carry = 0;
    for (std::size_t block = 0; block < length; ++block) {
      std::array<std::uint64_t, digit_block::size> totals{};
      for (std::size_t term = sum.first_term; term < sum.last_term; ++term) {
        const digit_block& source = from[terms[term].row + block];
        const auto weight = static_cast<std::uint32_t>(terms[term].weight);
        for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += std::uint64_t{source.digits[i]} * weight;
      }
      for (std::size_t i = 0; i < totals.size(); ++i) {
        to[sum.row + block].digits[i] = static_cast<std::uint32_t>((totals[i] & digit_mask) + carry);
        carry = totals[i] >> digit_bits;
      }
    }
    const digit_block& last = to[sum.row + length - 1];
    top |= last.digits[digit_block::size - 1] | last.digits[digit_block::size - 2];
  }
  return top != 0;
}

#ifdef EXODDS_WIDE

/// Eight digits from the totals of the even ones and of the odd. `carries` are those of the odd totals
/// before.
EXODDS_WIDE inline four_words carried(four_words even, four_words odd, four_words& carries) {
  const four_words own = odd >> digit_bits;
  const four_words turned = __builtin_shufflevector(own, own, 3, 0, 1, 2);
  const four_words low = (even & digit_mask) + __builtin_shufflevector(carries, turned, 0, 5, 6, 7);
  carries = turned;
  return low | ((odd & digit_mask) + (even >> digit_bits)) << 32U;
}

/// The totals for one block, before any carry.
struct block_totals {
  four_words even{}, odd{}, next_even{}, next_odd{};

  EXODDS_WIDE BOOST_FORCEINLINE void add(const digit_block& block, four_words weight) {
    const four_words low = load_words(block.digits.data()), high = load_words(block.digits.data() + 8);
    even += times_halves(low, weight);
    odd += times_halves(low >> 32U, weight);
    next_even += times_halves(high, weight);
    next_odd += times_halves(high >> 32U, weight);
  }

  /// Returns the upper eight digits.
  EXODDS_WIDE BOOST_FORCEINLINE four_words store(digit_block& block, four_words& carries) const {
    store_words(block.digits.data(), carried(even, odd, carries));
    const four_words upper = carried(next_even, next_odd, carries);
    store_words(block.digits.data() + 8, upper);
    return upper;
  }
};

/// One sum, two blocks at a time. A count of terms that is known when compiling keeps them in registers.
template <std::size_t Count>
EXODDS_WIDE inline four_words add_widely(std::span<const digit_term, Count> terms, const digit_block* from,
                                         digit_block* target, std::size_t length) {
  four_words carries{}, upper{};
  if (length % 2 != 0) {
    block_totals only;
    for (const digit_term& term : terms) only.add(from[term.row], four_words{} + term.weight);
    upper = only.store(*target, carries);
  }
  for (std::size_t block = length % 2; block < length; block += 2) {
    block_totals first, second;
    for (const digit_term& term : terms) {
      first.add(from[term.row + block], four_words{} + term.weight);
      second.add(from[term.row + block + 1], four_words{} + term.weight);
    }
    first.store(target[block], carries);
    upper = second.store(target[block + 1], carries);
  }
  return upper;
}

EXODDS_WIDE inline bool add_up_widely(std::span<const digit_sum> sums, const digit_term* terms,
                                      const digit_block* from, digit_block* to, std::size_t length) {
  four_words top{};
  for (const digit_sum& sum : sums) {
    const std::span<const digit_term> own(terms + sum.first_term, terms + sum.last_term);
    if (own.size() == 1) {
      const std::array copied{own[0]};
      top |= add_widely(std::span(copied), from, to + sum.row, length);
    } else if (own.size() == 2) {
      const std::array copied{own[0], own[1]};
      top |= add_widely(std::span(copied), from, to + sum.row, length);
    } else {
      top |= add_widely(own, from, to + sum.row, length);
    }
  }
  return top[3] != 0;
}

#endif

EXODDS_LAZY bool add_up(std::span<const digit_sum> sums, const digit_term* terms, const digit_block* from,
                        digit_block* to, std::size_t length, [[maybe_unused]] bool is_wide) {
#ifdef EXODDS_WIDE
  if (is_wide) return add_up_widely(sums, terms, from, to, length);
#endif
  return add_up_portably(sums, terms, from, to, length);
}

EXODDS_LAZY void to_digits(limb_view value, std::span<digit_block> row) {
  double_limb held = 0;
  std::size_t bits = 0, next = 0;
  for (digit_block& block : row) {
    for (std::uint32_t& digit : block.digits) {
      if (bits < digit_bits) {
        if (next < value.size()) held |= double_limb{value[next++]} << bits;
        bits += limb_bits;
      }
      digit = static_cast<std::uint32_t>(held & digit_mask);
      held >>= digit_bits;
      bits -= digit_bits;
    }
  }
}

EXODDS_LAZY void from_digits(std::span<const digit_block> row, limb_span value) {
  double_limb held = 0;
  std::size_t bits = 0, next = 0;
  for (const digit_block& block : row) {
    for (const std::uint32_t digit : block.digits) {
      held += double_limb{digit} << bits;
      if ((bits += digit_bits) < limb_bits) continue;
      if (next == value.size()) return;
      value[next++] = static_cast<limb>(held);
      held >>= limb_bits;
      bits -= limb_bits;
    }
  }
  if (next < value.size()) value[next] = static_cast<limb>(held);
}

} // namespace exodds::detail
