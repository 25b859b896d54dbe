#pragma once

#include <array>
#include <cstddef>

namespace exodds::detail {

/// Every value of an enum that counts up from 0, the greatest first.
template <class Enum, std::size_t Count>
constexpr std::array<Enum, Count> greatest_first() {
  std::array<Enum, Count> values{};
  for (std::size_t i = 0; i < Count; ++i) values[i] = static_cast<Enum>(Count - 1 - i);
  return values;
}

} // namespace exodds::detail
