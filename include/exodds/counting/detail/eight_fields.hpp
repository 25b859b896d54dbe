#pragma once

// Arithmetic modulo eight primes below 2^30 at once, one in each lane, and the number-theoretic transform.
//
// As in `prime_field.hpp`, `times(a, b)` is a b / R, but here R is 2^32. The lanes never mix.

#include <exodds/core/detail/wide_lanes.hpp>
#include <exodds/counting/detail/prime_field.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::detail {

#ifdef EXODDS_WIDE

/// How a vector is stored, since only a function for AVX2 may hold one.
struct alignas(32) eight_numbers {
  std::array<std::uint32_t, 8> lanes;
};

EXODDS_WIDE inline eight_halves load(const eight_numbers& from) {
  return reinterpret_cast<eight_halves>(load_words(&from));
}

EXODDS_WIDE inline void store(eight_numbers& to, eight_halves value) {
  store_words(&to, reinterpret_cast<four_words>(value));
}

/// Eight numbers of 64 bits.
struct eight_words {
  four_words even, odd;
};

EXODDS_WIDE inline eight_words whole_products(eight_halves a, eight_halves b) {
  const auto x = reinterpret_cast<four_words>(a), y = reinterpret_cast<four_words>(b);
  return {times_halves(x, y), times_halves(x >> 32U, y >> 32U)};
}

class eight_fields {
public:
  EXODDS_WIDE explicit eight_fields(std::span<const prime_field> fields) {
    for (std::size_t lane = 0; lane < 8; ++lane) {
      moduli_[lane] = static_cast<std::uint32_t>(fields[lane].modulus());
      inverses_[lane] = static_cast<std::uint32_t>(inverse_of(fields[lane].modulus()));
      one_[lane] = (0 - moduli_[lane]) % moduli_[lane];
    }
  }

  [[nodiscard]] EXODDS_WIDE eight_halves times(eight_halves a, eight_halves b) const {
    return over_r(whole_products(a, b));
  }

  /// Any words, divided by R.
  [[nodiscard]] EXODDS_WIDE eight_halves residues(eight_words words) const {
    const auto ones = reinterpret_cast<four_words>(one_);
    return over_r({times_halves(words.even >> 32U, ones) + (words.even & UINT32_MAX),
                   times_halves(words.odd >> 32U, ones >> 32U) + (words.odd & UINT32_MAX)});
  }

  /// The first half of the powers of a lifted root of unity of order `length`, with their bits reversed.
  [[nodiscard]] EXODDS_WIDE std::vector<eight_numbers> roots_for(std::size_t length,
                                                                 eight_halves root) const {
    std::vector<eight_numbers> roots(length / 2);
    store(roots[0], one_);
    for (std::size_t half = length / 4; half > 0; half /= 2, root = times(root, root))
      store(roots[half], root);
    for (std::size_t half = 2; half < roots.size(); half *= 2)
      for (std::size_t i = 1; i < half; ++i) store(roots[half + i], times(load(roots[half]), load(roots[i])));
    return roots;
  }

  /// The cyclic product, times the length over R, left in `a` with its powers negated. Going depth first
  /// keeps it in the cache.
  EXODDS_WIDE void multiply(eight_numbers* a, eight_numbers* b, std::size_t length,
                            const eight_numbers* roots, std::size_t block = 0) const {
    const eight_fields own = *this;
    const std::size_t half = length / 2;
    const eight_halves root = load(roots[block]);
    for (eight_numbers* values : {a, b}) {
      for (std::size_t i = 0; i < half; ++i) {
        const eight_halves x = load(values[i]), turned = own.times(load(values[half + i]), root);
        store(values[i], own.plus(x, turned));
        store(values[half + i], own.minus(x, turned));
      }
    }
    if (half == 1) {
      for (std::size_t i = 0; i < 2; ++i) store(a[i], own.times(load(a[i]), load(b[i])));
    } else {
      multiply(a, b, half, roots, 2 * block);
      multiply(a + half, b + half, half, roots, 2 * block + 1);
    }
    for (std::size_t i = 0; i < half; ++i) {
      const eight_halves x = load(a[i]), y = load(a[half + i]);
      store(a[i], own.plus(x, y));
      store(a[half + i], own.times(x - y + own.moduli_, root));
    }
  }

private:
  [[nodiscard]] EXODDS_WIDE eight_halves minus(eight_halves a, eight_halves b) const {
    const eight_halves difference = a - b, raised = difference + moduli_;
    return difference < raised ? difference : raised;
  }

  [[nodiscard]] EXODDS_WIDE eight_halves plus(eight_halves a, eight_halves b) const {
    return minus(a, moduli_ - b);
  }

  /// Each word is below its modulus times R.
  [[nodiscard]] EXODDS_WIDE eight_halves over_r(eight_words words) const {
    const auto moduli = reinterpret_cast<four_words>(moduli_),
               inverses = reinterpret_cast<four_words>(inverses_);
    const four_words even = words.even - times_halves(times_halves(words.even, inverses), moduli);
    const four_words odd = words.odd - times_halves(times_halves(words.odd, inverses >> 32U), moduli >> 32U);
    return minus(reinterpret_cast<eight_halves>(even >> 32U | odd), eight_halves{});
  }

  eight_halves moduli_{}, inverses_{}, one_{};
};

#endif

} // namespace exodds::detail
