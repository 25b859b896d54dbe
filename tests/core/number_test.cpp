#include "support.hpp"

#include <cmath>

static_assert(!std::constructible_from<rational, double> && !std::constructible_from<rational, double, int>);
static_assert(!std::constructible_from<small_rational, double>);
static_assert(small_rational{2, -4} * small_rational{2} == -1 && small_rational{1, 3} < small_rational{1, 2});

TEST_CASE("numbers are read strictly and exactly") {
  for (const char* text : {"3/8", "0.375", "37.5%", ".375", " +003/08 ", "37.5 %"})
    REQUIRE(q(text) == rational{3, 8});
  REQUIRE(q("-0.10") == rational{1, -10});
  REQUIRE(parse_integer("010") == 10);
  for (const char* text : {"", "-", ".", "1.", "1/", "/2", "1/-2", "1e3", "0x10", "1,5", "1.2.3", "1/2/3",
                           "--1", "%", "1 2", "nan"})
    REQUIRE_REFUSED(bad_input, "not a number", q(text));
  REQUIRE_REFUSED(bad_input, "1/0", q("1/0"));
  REQUIRE_REFUSED(bad_input, "zero", rational(1) / 0);
  REQUIRE_REFUSED(bad_input, "whole", parse_integer(""));
  REQUIRE_REFUSED(too_large, "limit", parse_integer(std::string(100'001, '1')));
}

TEST_CASE("narrowing is checked") {
  REQUIRE(narrow<int>(INT32_MIN) == INT32_MIN);
  REQUIRE(narrow<std::uint64_t>(UINT64_MAX) == UINT64_MAX);
  REQUIRE_REFUSED(too_large, "2147483648", narrow<int>(integer(INT32_MAX) + 1));
  REQUIRE_REFUSED(too_large, "limit", narrow<unsigned>(-1));
  REQUIRE_REFUSED(too_large, "limit", small_rational{70'000} * small_rational{70'000});
  REQUIRE_REFUSED(too_large, "limit", small_rational(q("1/99999999999")));
}

TEST_CASE("rational arithmetic agrees with Boost's at every width") {
  seeded random(1);
  for (int round = 0; round < 1500; ++round) {
    const auto term = [&] { return random.of_bits(random.between(1, round % 5 == 0 ? 700 : 140)); };
    const integer shared = term();
    const auto make = [&] {
      const integer top = term() * shared * random.between(-1, 1);
      const integer bottom = term() * (round % 2 == 0 ? shared : integer(1));
      return std::pair(rational(top, bottom), exact(top.str()) / exact(bottom.str()));
    };
    const auto [a, x] = make();
    const auto [b, y] = make();
    REQUIRE(to_string(a) == x.str());
    REQUIRE(to_string(a + b) == (x + y).str());
    REQUIRE(to_string(a - b) == (x - y).str());
    REQUIRE(to_string(a * b) == (x * y).str());
    if (b != 0) REQUIRE(to_string(a / b) == (x / y).str());
    REQUIRE((a < b) == (x < y));
    REQUIRE(rational(to_cpp_rational(a)) == a);
  }
}

TEST_CASE("gcd survives its worst case, consecutive Fibonacci numbers") {
  integer a = 1, b = 2;
  for (int i = 0; i < 600; ++i) {
    a = std::exchange(b, a + b);
    REQUIRE(rational(a * 6, b * 6).numerator() == a);
  }
}

TEST_CASE("decimals are rounded once, from the exact value") {
  REQUIRE(to_decimal({3, 8}, 2) == "0.38");
  REQUIRE(to_decimal({-5, 2}, 0) == "-3");
  REQUIRE(to_decimal({-1, 1000}, 2) == "0.00");
  REQUIRE(to_decimal(q("0.99995"), 4) == "1.0000");
  REQUIRE(to_significant(q("0.099996"), 3) == "0.100");
  REQUIRE(to_significant(q("-999.6"), 3) == "-1.00e3");
  REQUIRE(to_significant({1, detail::power(10, 400) * 3}, 2) == "3.3e-401");
  REQUIRE(to_percent({1, 1'000'000}) == "<0.01%");
  REQUIRE(to_percent({999'999, 1'000'000}) == ">99.99%");
  REQUIRE(to_percent(0) == "0.00%");
  REQUIRE(to_percent(1, 0) == "100%");
  REQUIRE(to_percent({-37, 1944}) == "-1.90%");
}

TEST_CASE("to_double gives the nearest double") {
  const auto value_of = [](double number) {
    int exponent = 0;
    const rational mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(number, &exponent), 53));
    const rational scale = integer(1) << static_cast<unsigned>(std::abs(exponent - 53));
    return exponent < 53 ? mantissa / scale : mantissa * scale;
  };
  seeded random(2);
  for (int round = 0; round < 1000; ++round) {
    const integer top = random.of_bits(random.between(50, 130));
    const rational value{top, random.of_bits(random.between(50, 130)) << (round % 4 == 0 ? 1030U : 0U)};
    const double got = to_double(value);
    REQUIRE((value_of(got) + value_of(std::nextafter(got, -1.0))) / 2 <= value);
    REQUIRE((value_of(got) + value_of(std::nextafter(got, HUGE_VAL))) / 2 >= value);
  }
  const integer two_53 = integer(1) << 53U;
  REQUIRE(value_of(to_double(two_53 + 1)) == two_53);
  REQUIRE(value_of(to_double(-two_53 - 3)) == -two_53 - 4);
  REQUIRE(std::isinf(to_double(integer(1) << 1024U)));
}
