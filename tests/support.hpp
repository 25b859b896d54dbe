#pragma once

#include "catch.hpp"

#include <exodds/core.hpp>
#include <exodds/text.hpp>

#include <boost/version.hpp>

#include <map>
#include <random>
#include <string>
#include <utility>

#ifdef NDEBUG
#error "The suites run with the library's assertions on"
#endif

using namespace exodds;

inline rational q(std::string_view text) { return parse_rational(text); }

#if BOOST_VERSION >= 107500 && BOOST_VERSION < 107800
// Boost's gcd can loop for ever there. Only a type that the library does not use gets Euclid's in its place.
namespace boost::multiprecision::backends {
using exact_part = cpp_int_backend<0, 0, signed_magnitude, checked>;
inline void eval_gcd(exact_part& result, const exact_part& a, const exact_part& b) {
  number<exact_part, et_off> x(a), y(b);
  while (y != 0) x = std::exchange(y, x % y);
  result = abs(x).backend();
}
} // namespace boost::multiprecision::backends
using exact_backend = boost::multiprecision::rational_adaptor<boost::multiprecision::backends::exact_part>;
#else
using exact_backend = boost::multiprecision::cpp_rational_backend;
#endif

/// Brute forces count in Boost's own types, so that they share no arithmetic with the library.
using exact = boost::multiprecision::number<exact_backend, boost::multiprecision::et_off>;

inline rational from_exact(const exact& value) { return q(value.str()); }
inline exact to_exact(const rational& value) { return exact(to_string(value)); }

template <class T>
using chances = std::map<T, exact>;

template <class T>
chances<T> chances_of(const distribution<T>& values) {
  chances<T> all;
  for (const auto& [value, weight] : values) all[value] = exact(weight.str()) / exact(values.total().str());
  return all;
}

/// Compares with a brute force's weights, in any scale.
template <class T, class Weight>
void require_same(const distribution<T>& got, const std::map<T, Weight>& weights) {
  exact total = 0;
  for (const auto& item : weights) total += exact(item.second);
  chances<T> expected;
  for (const auto& [value, weight] : weights)
    if (weight != 0) expected[value] = exact(weight) / total;
  INFO(got);
  REQUIRE((chances_of(got) == expected));
}

/// The same numbers on every platform, which the standard distributions do not promise.
class seeded {
public:
  explicit seeded(unsigned seed) : engine_(seed) {}
  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
  }
  bool one_in(int n) { return between(1, n) == 1; }
  std::size_t index(std::size_t size) { return engine_() % size; }

  template <class Items>
  typename Items::value_type among(const Items& items) {
    return items[index(items.size())];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[index(i)]);
  }

  /// Often all ones or a lone bit, where carries go wrong.
  integer of_bits(int bits) {
    const auto shift = static_cast<unsigned>(bits);
    if (one_in(6)) return (integer(1) << shift) - (bits > 0 ? between(0, 1) : 0);
    integer value = 1;
    for (int i = 1; i < bits; ++i) value = value * 2 + between(0, 1);
    return value;
  }

  /// Weights on either side of 32, 64 and 128 bits, alone or once multiplied.
  distribution<int> die(int most_faces, int low = -3, int high = 6) {
    const int bits = among(std::array{1, 1, 2, 10, 15, 16, 21, 31, 32, 33, 63, 64, 65, 130});
    std::vector<std::pair<int, rational>> weights;
    for (int faces = between(1, most_faces); faces > 0; --faces) {
      const int face = between(low, high);
      weights.emplace_back(face, of_bits(bits));
    }
    return weighted(weights);
  }

private:
  std::mt19937 engine_;
};

template <class Error, class Work>
std::string refusal(Work work) {
  try {
    work();
  } catch (const Error& problem) {
    return problem.what();
  }
  return "nothing was thrown";
}

#define REQUIRE_REFUSED(Error, words, ...)                                                                   \
  do {                                                                                                       \
    const std::string message = refusal<Error>([&] { (void)(__VA_ARGS__); });                                \
    INFO(message);                                                                                           \
    REQUIRE(message.find(words) != std::string::npos);                                                       \
  } while (false)
