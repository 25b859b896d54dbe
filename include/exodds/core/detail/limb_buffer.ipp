#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limb_buffer.hpp>

#include <algorithm>
#include <cstddef>

namespace exodds::detail {

EXODDS_INLINE void limb_buffer::reserve(std::size_t least) {
  const std::size_t capacity = (std::max)(least, 2 * size_);
  limb* const larger = new limb[capacity];
  std::copy_n(data_, size_, larger);
  release();
  data_ = larger;
  capacity_ = capacity;
}

EXODDS_INLINE void limb_buffer::copy(const limb_buffer& other) {
  size_ = 0;
  if (other.size_ > capacity_) reserve(other.size_);
  std::copy_n(other.data_, other.size_, data_);
  size_ = other.size_;
}

} // namespace exodds::detail
