#pragma once

#include <exodds/core/detail/bounded_draw.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace exodds::deck::detail {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions differ between libraries, and a seed
/// must repeat on any machine.
class random_stream {
public:
  /// Each `number` gives a stream of its own from one seed.
  random_stream(std::uint64_t seed, std::uint64_t number) : state_(mixed(mixed(seed) + number)) {}

  std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15U); }

  /// `bound` is from 1 to 2^32 - 1.
  std::size_t below(std::size_t bound) {
    return exodds::detail::draw_below(static_cast<std::uint32_t>(bound), [&] { return next() >> 32U; });
  }

  template <class Item>
  void shuffle(std::span<Item> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

private:
  static std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  std::uint64_t state_;
};

} // namespace exodds::deck::detail
