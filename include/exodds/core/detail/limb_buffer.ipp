#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limb_buffer.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace exodds::detail {

EXODDS_INLINE void expect_to_fill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t large_page = 2U << 20U;
  if (bytes >= 2 * large_page && std::align(large_page, large_page, memory, bytes) != nullptr)
    madvise(memory, bytes / large_page * large_page, MADV_HUGEPAGE);
#endif
}

EXODDS_INLINE void limb_buffer::reserve(std::size_t least) {
  const std::size_t capacity = (std::max)(least, 2 * size_);
  limb* const larger = new limb[capacity];
  expect_to_fill(larger, least * sizeof(limb));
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
