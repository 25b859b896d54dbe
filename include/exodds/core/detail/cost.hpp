#pragma once

#include <concepts>
#include <cstdint>

namespace exodds::detail {

/// A size or an amount of work that sticks at its ceiling where it would overflow.
class cost {
public:
  template <std::integral Count>
  constexpr cost(Count count) : value_(static_cast<std::uint64_t>(count)) {}
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

  friend constexpr cost operator+(cost a, cost b) {
    return a.value_ > ceiling - b.value_ ? ceiling : a.value_ + b.value_;
  }
  friend constexpr cost operator*(cost a, cost b) {
    const bool safe = (a.value_ | b.value_) >> 32U == 0 || b.value_ == 0 || a.value_ <= ceiling / b.value_;
    return safe ? a.value_ * b.value_ : ceiling;
  }
  friend constexpr cost operator/(cost a, std::uint64_t b) {
    return a.value_ == ceiling ? ceiling : a.value_ / b;
  }

private:
  static constexpr std::uint64_t ceiling = UINT64_MAX;
  std::uint64_t value_;
};

} // namespace exodds::detail
