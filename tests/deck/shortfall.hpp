#pragma once

#include "support.hpp"

#include <exodds/deck.hpp>

/// How far estimates fall below the best play, on average.
class shortfall {
public:
  void add(const deck::scenario& played, const deck::question& asked, const rational& best) {
    if (best == 0 || best == 1) return;
    const deck::estimate sampled = estimate_of(played, asked, {30'000, ++games_, 2});
    INFO(sampled << " against " << to_double(best));
    REQUIRE(sampled.value <= to_double(best) + (sampled.high - sampled.low));
    sum_ += to_double(best) - sampled.value;
  }

  void require_within_half_a_point() const {
    REQUIRE(games_ >= 8);
    CHECK(sum_ / static_cast<double>(games_) < 0.005);
  }

private:
  double sum_ = 0;
  std::uint64_t games_ = 0;
};
