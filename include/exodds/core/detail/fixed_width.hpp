#pragma once

// Short numbers cost more in loop control than in arithmetic. So an inner loop is compiled once for each of
// the least widths, and once for any.

#include <exodds/core/detail/limb_buffer.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace exodds::detail {

/// A width that is known when compiling, or 0 for any.
template <std::size_t Width>
using fixed_width = std::integral_constant<std::size_t, Width>;

template <class Work>
void with_width(std::size_t width, const Work& work) {
#ifndef __OPTIMIZE_SIZE__
  if (width == 1) return work(fixed_width<1>{});
  if (width == 2) return work(fixed_width<2>{});
  if (width == 3) return work(fixed_width<3>{});
  if (width == 4) return work(fixed_width<4>{});
#endif
  (void)width;
  work(fixed_width<0>{});
}

/// A number that many others are to be multiplied by. It must stay where it is.
template <std::size_t Width>
class multiplicand {
public:
  multiplicand(fixed_width<Width> /*width*/, limb_view value) {
    for (std::size_t i = 0; i < Width; ++i) value_[i] = i < value.size() ? value[i] : 0;
  }

  /// target += this * factor, for a factor of one limb or more.
  BOOST_FORCEINLINE void add_to(limb_span target, limb_view factor) const {
    add_from<0>(target.data(), factor);
  }

private:
  template <std::size_t Place>
  BOOST_FORCEINLINE void add_from(limb* target, limb_view factor) const {
    const limb digit = factor[Place];
    limb carry = 0;
    for (std::size_t i = Place; i + 1 < Width; ++i) {
      const double_limb sum = double_limb{value_[i - Place]} * digit + target[i] + carry;
      target[i] = static_cast<limb>(sum);
      carry = static_cast<limb>(sum >> limb_bits);
    }
    target[Width - 1] += value_[Width - 1 - Place] * digit + carry;
    if constexpr (Place + 1 < Width)
      if (factor.size() > Place + 1) add_from<Place + 1>(target, factor);
  }

  std::array<limb, Width> value_;
};

template <>
class multiplicand<0> {
public:
  multiplicand(fixed_width<0> /*width*/, limb_view value) : value_(significant(value)) {}

  void add_to(limb_span target, limb_view factor) const {
    if (factor.size() <= value_.size())
      add_product(target, value_, factor);
    else
      add_product(target, factor, value_);
  }

private:
  limb_view value_;
};

} // namespace exodds::detail
