#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limbs.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace exodds::detail {

/// A vector of limbs that holds a few without allocating. So moving it moves those few.
class limb_buffer {
public:
  /// Of zeros.
  explicit limb_buffer(std::size_t size = 0) {
    if (size <= few)
      size_ = size;
    else
      resize(size);
  }
  limb_buffer(const limb_buffer& other) { copy(other); }
  limb_buffer(limb_buffer&& other) noexcept { take(other); }
  limb_buffer& operator=(const limb_buffer& other) {
    if (this != &other) copy(other);
    return *this;
  }
  limb_buffer& operator=(limb_buffer&& other) noexcept {
    if (this != &other) {
      release();
      take(other);
    }
    return *this;
  }
  ~limb_buffer() { release(); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] limb* data() { return data_; }
  [[nodiscard]] const limb* data() const { return data_; }
  [[nodiscard]] limb* begin() { return data_; }
  [[nodiscard]] limb* end() { return data_ + size_; }
  [[nodiscard]] const limb* begin() const { return data_; }
  [[nodiscard]] const limb* end() const { return data_ + size_; }
  limb& operator[](std::size_t index) { return data_[index]; }
  const limb& operator[](std::size_t index) const { return data_[index]; }

  /// New limbs are 0. It never gives memory back.
  void resize(std::size_t size) {
    if (size > capacity_) reserve(size);
    if (size > size_) std::fill(data_ + size_, data_ + size, limb{0});
    size_ = size;
  }

private:
  static constexpr std::size_t few = 10;

  void reserve(std::size_t least);
  void copy(const limb_buffer& other);

  void release() {
    if (capacity_ > few) delete[] data_;
  }

  void take(limb_buffer& other) {
    near_ = other.near_;
    data_ = other.capacity_ > few ? std::exchange(other.data_, other.near_.data()) : near_.data();
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, few);
  }

  std::array<limb, few> near_{};
  limb* data_ = near_.data();
  std::size_t size_ = 0, capacity_ = few;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/limb_buffer.ipp>
#endif
