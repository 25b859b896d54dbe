#pragma once

#include <boost/config.hpp>

#include <cstddef>
#include <cstdint>

namespace exodds::detail {

/// A number below `bound`, with no bias, by Lemire's multiply and reject. `next_word()` gives 32 random bits.
template <class NextWord>
BOOST_FORCEINLINE std::size_t draw_below(std::uint32_t bound, NextWord next_word) {
  for (;;) {
    const std::uint64_t product = std::uint64_t{next_word()} * bound;
    const auto low = static_cast<std::uint32_t>(product);
    if (low >= bound || low >= (0U - bound) % bound) return static_cast<std::size_t>(product >> 32U);
  }
}

} // namespace exodds::detail
