#pragma once

#include <string>
#include <utility>

// Going by what is already included is the only safe test when both versions are installed.
#if defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED)
#define EXODDS_DETAIL_MATCHER_BASE Catch::MatcherBase
#elif defined(CATCH_MATCHERS_HPP_INCLUDED) // as it is by the amalgamated header, which has no catch2 folder
#define EXODDS_DETAIL_MATCHER_BASE Catch::Matchers::MatcherBase
#elif defined(CATCH_TEST_CASE) || defined(TEST_CASE)
#include <catch2/matchers/catch_matchers.hpp>
#define EXODDS_DETAIL_MATCHER_BASE Catch::Matchers::MatcherBase
#else
#error "Include Catch2 before exodds/testing/catch2.hpp"
#endif

namespace exodds::testing::detail {

template <class Claim>
class catch2_matcher final : public EXODDS_DETAIL_MATCHER_BASE<typename Claim::value_type> {
public:
  explicit catch2_matcher(Claim claim) : claim_(std::move(claim)) {}

  bool match(const typename Claim::value_type& got) const override {
    found_.clear();
    return claim_.holds(got, found_);
  }

  [[nodiscard]] std::string describe() const override { return claim_.words() + found_; }

private:
  Claim claim_;
  mutable std::string found_;
};

} // namespace exodds::testing::detail

#undef EXODDS_DETAIL_MATCHER_BASE
