#pragma once

// Sums of long numbers with short weights, in a form that vector instructions suit.
//
// A number is digits of 31 bits, each kept in 32. The spare bit lets a carry stop at the next digit, so no
// digit waits for another. Invariant: every digit is below 2^32, which holds while the weights of one sum add
// up to at most `most_weight`. Cost: one multiplication for each digit of each term, four at a time.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limbs.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace exodds::detail {

inline constexpr unsigned digit_bits = 31;
inline constexpr std::uint64_t most_weight = 1U << 30U;

struct alignas(64) digit_block {
  static constexpr std::size_t size = 16;
  std::array<std::uint32_t, size> digits;
};

/// Blocks for any number of that many bits, with two digits of 0 above it.
inline std::uint64_t blocks_for(std::uint64_t bits) {
  return (bits / digit_bits + 2) / digit_block::size + 1;
}

/// A row is known by its first block.
struct digit_term {
  std::size_t row;
  std::uint64_t weight;
};

struct digit_sum {
  std::size_t row, first_term, last_term;
};

/// Does the sums in order, over `length` blocks of each row. The terms start with two digits of 0, and it
/// returns whether some result does not.
EXODDS_LAZY bool add_up(std::span<const digit_sum> sums, const digit_term* terms, const digit_block* from,
                        digit_block* to, std::size_t length, bool is_wide);

EXODDS_LAZY void to_digits(limb_view value, std::span<digit_block> row);

/// `value` is 0, and long enough.
EXODDS_LAZY void from_digits(std::span<const digit_block> row, limb_span value);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/digit_rows.ipp>
#endif
